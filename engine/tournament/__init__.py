"""Tournaments: standings, pairing, brackets and the course of an event."""
