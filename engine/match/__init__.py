"""A match: its games, clocks, offers and rulings."""
