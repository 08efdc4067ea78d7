"""From the command's arguments to a running application."""
