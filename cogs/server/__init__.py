"""Settings, profiles and leaderboards."""
