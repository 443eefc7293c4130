"""Hoards, shares, buying and selling."""
