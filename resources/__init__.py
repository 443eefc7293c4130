"""Icons, theme, help pages, the HTML template and samples."""
