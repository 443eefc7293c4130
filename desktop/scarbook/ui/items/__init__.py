"""Making and changing an item, in any game."""
