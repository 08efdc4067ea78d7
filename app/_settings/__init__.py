"""The user's settings and language, and where their files live."""
