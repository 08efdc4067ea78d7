"""The curtain's presets, geometry and state."""
