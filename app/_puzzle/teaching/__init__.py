"""Teach me: the lesson beside the board, and its marks on the board."""
