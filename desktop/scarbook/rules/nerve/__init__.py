"""Nerve, the d20 game."""
