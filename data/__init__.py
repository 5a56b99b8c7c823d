"""Cards, decks and the database."""
