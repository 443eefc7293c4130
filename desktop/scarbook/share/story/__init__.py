"""A game night's recap and a character's life, in each format."""
