"""Share, print and import, from the window."""
