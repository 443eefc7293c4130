"""What a party eats, drinks and burns, in both games."""
