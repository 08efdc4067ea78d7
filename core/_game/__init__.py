"""What every game has. Nothing here knows any one game."""
