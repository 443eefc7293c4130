"""The tabs that every game's sheet has."""
