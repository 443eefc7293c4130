"""Sheets laid out on pages, for a PDF, a picture or a printer."""
