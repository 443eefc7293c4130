"""The window around the page: menus, the roster, the journal and the result."""
