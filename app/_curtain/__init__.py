"""The curtain on the real desktop, and the tab that sets it up."""
