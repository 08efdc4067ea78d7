"""Saves, records and progress, as the window keeps and shows them."""
