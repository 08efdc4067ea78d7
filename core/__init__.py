"""Rules, formats and solvers, with no GUI code. Every module here is private."""
