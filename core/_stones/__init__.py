"""The game of removing matching stones."""
