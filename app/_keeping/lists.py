"""The dialogs that list recent games and records."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QCoreApplication, QDate, QDateTime, QLocale, Qt, Signal
from PySide6.QtWidgets import QComboBox, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from triptych.app._game.wording import clock_text
from triptych.app._look.dialog import Dialog
from triptych.app._look.widgets import label
from triptych.core._game.playthrough import AnyPlaythrough
from triptych.core._games import game_of
from triptych.core._storage.records import Record, category
from triptych.core._storage.saves import SavedGame

_SHORT = QLocale.FormatType.ShortFormat


class _ListDialog(Dialog):
    picked = Signal(object)

    def __init__(self, title: str, parent: QWidget, action: str, empty: str) -> None:
        super().__init__(title, parent, action)
        self._choices: Sequence[object] = ()
        self.table = QTreeWidget()
        self.table.setRootIsDecorated(False)
        self.table.setAccessibleName(title)
        self.table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.table.itemDoubleClicked.connect(self.accept)
        self._empty = label(empty, "muted", wrap=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.body.addWidget(self.table, 1)
        self.body.addWidget(self._empty, 1)
        self.accepted.connect(self._pick)

    def fill(self, rows: list[list[str]], choices: Sequence[object], current: int = 0) -> None:
        self._choices = choices
        self.table.clear()
        items = [QTreeWidgetItem(self.table, row) for row in rows]
        self.table.setVisible(bool(rows))
        self._empty.setVisible(not rows)
        self.action_button.setEnabled(bool(rows))
        if items:
            self.table.setCurrentItem(items[current])
            if not self.isVisible():
                self.table.setFocus()

    def _pick(self) -> None:
        if self._choices:
            self.picked.emit(self._choices[self.table.currentIndex().row()])


class RecentDialog(_ListDialog):
    def __init__(
        self, games: list[SavedGame], board_title: Callable[[Any], str], parent: QWidget
    ) -> None:
        super().__init__(
            QCoreApplication.translate("RecentDialog", "Recent games"),
            parent,
            QCoreApplication.translate("RecentDialog", "Reopen"),
            QCoreApplication.translate(
                "RecentDialog", "When a new game replaces an unfinished one, you will find it here."
            ),
        )
        self.resize(580, 290)
        self.table.setHeaderLabels(
            [self.tr("Last played"), self.tr("Board"), self.tr("Moves"), self.tr("Time")]
        )
        rows = [
            [
                QLocale().toString(QDateTime.fromSecsSinceEpoch(int(saved.saved)), _SHORT),
                board_title(saved.playthrough.start),
                str(saved.playthrough.position),
                clock_text(saved.playthrough.notes.seconds),
            ]
            for saved in games
        ]
        self.fill(rows, [saved.playthrough for saved in games])


class RecordsDialog(_ListDialog):
    def __init__(
        self,
        tables: dict[str, list[Record]],
        game: AnyPlaythrough,
        board_title: Callable[[Any], str],
        parent: QWidget,
    ) -> None:
        super().__init__(
            QCoreApplication.translate("RecordsDialog", "Records"),
            parent,
            QCoreApplication.translate("RecordsDialog", "Play this board again"),
            QCoreApplication.translate(
                "RecordsDialog", "No records here yet. Finish a freshly dealt game to set one."
            ),
        )
        self.resize(560, 450)
        self._tables = tables
        self._identity = game.notes.identity
        self._scored = game_of(game.start) == "stones"
        result = self.tr("Score") if self._scored else self.tr("Moves")
        self.table.setHeaderLabels(
            [self.tr("Place"), result, self.tr("Time"), self.tr("Date"), self.tr("Help")]
        )
        boards = {name: table[0].start for name, table in tables.items()}
        boards[category(game.start)] = game.start
        self._categories = QComboBox()
        self._categories.setAccessibleName(self.tr("Board"))
        for name in sorted(
            boards, key=lambda name: (boards[name].width, boards[name].height, name)
        ):
            self._categories.addItem(board_title(boards[name]), name)
        self._categories.setCurrentIndex(self._categories.findData(category(game.start)))
        self._categories.currentIndexChanged.connect(self._show_table)
        self.body.insertWidget(0, self._categories)
        self._show_table()

    def _show_table(self) -> None:
        records = self._tables.get(self._categories.currentData(), [])
        rows = [
            [
                str(place),
                str(record.score if self._scored else record.moves),
                clock_text(record.seconds),
                QLocale().toString(
                    QDate(record.day.year, record.day.month, record.day.day), _SHORT
                ),
                self.tr("undo or coach") if record.assisted else "",
            ]
            for place, record in enumerate(records, 1)
        ]
        own = (row for row, record in enumerate(records) if record.identity == self._identity)
        self.fill(rows, [record.start for record in records], next(own, 0))
