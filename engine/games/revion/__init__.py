"""Revion: creatures paid for by Tearing Pages from a Script."""
