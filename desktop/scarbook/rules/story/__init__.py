"""Game nights, and what is told of them: a recap, and a character's life."""
