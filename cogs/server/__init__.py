"""Settings, records and people's data."""
