"""Traits, and the forms and panels that items and spells share with them."""
