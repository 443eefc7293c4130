"""The Stores tab, and moving things between stores and people."""
