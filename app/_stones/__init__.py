"""The Stones tab."""
