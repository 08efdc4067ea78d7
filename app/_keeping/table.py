"""A list of games in columns."""

from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem


class GameTable(QTreeWidget):
    def __init__(self, name: str, headings: list[str]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setHeaderLabels(headings)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.header().setSectionsMovable(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)

    @property
    def row(self) -> int:
        return self.currentIndex().row()

    def fill(self, rows: list[list[str]]) -> None:
        self.clear()
        self.addTopLevelItems([QTreeWidgetItem(row) for row in rows])

    def go_to(self, row: int) -> None:
        self.setCurrentIndex(self.model().index(row, 0))
