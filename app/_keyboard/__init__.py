"""Keys under layouts that have no Latin letters."""
