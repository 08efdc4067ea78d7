"""Builds the downloads. `scripts/package` runs it; it needs only the standard library."""
