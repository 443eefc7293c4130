"""The fight board that both games share, and its panels."""
