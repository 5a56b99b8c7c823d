"""A server's own card sets, formats and art."""
