"""Matches: the manager, the public board, the private panel and their commands."""
