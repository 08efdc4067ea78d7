"""The look of the main window."""

from PySide6.QtGui import QPalette


def system_palette() -> QPalette:
    """The desktop's own colours, whatever theme the main window wears."""
    return QPalette()
