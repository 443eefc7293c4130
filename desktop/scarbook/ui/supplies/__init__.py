"""The food and light cards, and what a rest or a turn needs of the window."""
