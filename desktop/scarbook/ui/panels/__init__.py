"""Panels that every game shares."""
