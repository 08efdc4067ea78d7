"""Saves and records on disk. Each game and each record has its own file, so none needs a lock."""
