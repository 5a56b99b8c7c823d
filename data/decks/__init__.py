"""Players' decks, and the lists that they come in."""
