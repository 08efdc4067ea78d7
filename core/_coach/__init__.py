"""The coach: advice on a position and the review of a game. It runs in its own process."""
