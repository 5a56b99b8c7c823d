"""Looking up cards and rules."""
