"""A character's page, and the parts of it that both games share."""
