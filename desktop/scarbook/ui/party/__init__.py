"""A party's page."""
