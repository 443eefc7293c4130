"""Game nights in the window: their panel, Last time, and a character's Story tab."""
