"""Widgets and models that every page is built from."""
