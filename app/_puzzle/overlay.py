"""What lies over the tiles."""

from PySide6.QtWidgets import QWidget

from triptych.app._puzzle.area import PuzzleArea


class Overlay(QWidget):
    """Covers the area's viewport, and is hidden at first."""

    def __init__(self, area: PuzzleArea) -> None:
        super().__init__(area)
        self.area = area
        self.hide()
        area.laid_out.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self.setGeometry(self.area.viewport().geometry())
        self.update()
