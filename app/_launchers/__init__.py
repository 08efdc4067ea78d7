"""The ways in which the desktop starts Triptych: from its menu, and at log-in."""
