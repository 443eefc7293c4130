"""The library's page: its list, its entries, and their way to characters and files."""
