"""Character files and the sheets that players share."""
