"""Luck & Logic: members guard six gates, and battles are won by bidding logic cards."""
