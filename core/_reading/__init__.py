"""Game codes, typed grids and lists of moves."""
