"""Threads, child processes, and what happens when they fail."""
