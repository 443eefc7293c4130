"""Hit Dice, the game of d6s."""
