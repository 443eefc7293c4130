"""The Hit Dice page."""
