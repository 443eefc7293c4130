"""The panels for hoards, shares, buying and selling."""
