"""The games' rules as pure functions: no Qt, SQL, files, clock or randomness."""
