"""What both games share: the session, its keeping, the commands and the coach."""
