"""A server's own cards: sheets, sets, formats and art."""
