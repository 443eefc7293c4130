"""The Nerve page."""
