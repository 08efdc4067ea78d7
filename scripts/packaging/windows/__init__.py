"""The installer and the portable zip."""
