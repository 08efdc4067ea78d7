"""Pictures, icons, translations and pattern tables."""
