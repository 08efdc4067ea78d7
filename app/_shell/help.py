"""F1: a list of topics, and the chosen one beside it."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QSize
from PySide6.QtWidgets import QDialogButtonBox, QHBoxLayout, QListWidget, QListWidgetItem, QWidget

from triptych.app._look.dialog import Dialog
from triptych.app._look.widgets import button
from triptych.app._shell.about import AboutDialog
from triptych.app._shell.help_page import HelpPage
from triptych.app._shell.help_topics import HelpTopics

_SIZE = QSize(860, 560)
_ROW_ROOM = QSize(28, 32)
_TABS = ("puzzle", "curtain", "stones")


class HelpDialog(Dialog):
    def __init__(self, tab: int, parent: QWidget, data_folder: Path = Path()) -> None:
        """Opens on the topic of that tab."""
        super().__init__(QCoreApplication.translate("HelpDialog", "Help"), parent)
        self._data_folder = data_folder
        topics = HelpTopics(self).all()
        self._topics = list(topics.values())
        self._page = HelpPage()
        contents = QListWidget()
        contents.setAccessibleName(self.tr("Topics"))
        for topic in self._topics:
            width = contents.fontMetrics().horizontalAdvance(topic.title)
            QListWidgetItem(topic.title, contents).setSizeHint(QSize(width, 0) + _ROW_ROOM)
        contents.currentRowChanged.connect(self._show_topic)
        row = QHBoxLayout()
        row.setSpacing(12)
        row.addWidget(contents)
        row.addWidget(self._page, 1)
        self.body.addLayout(row)
        contents.setFixedWidth(contents.sizeHintForColumn(0) + 4)

        about = button(self.tr("About Triptych"))
        about.clicked.connect(self._show_about)
        self.buttons.addButton(about, QDialogButtonBox.ButtonRole.ResetRole)
        self.buttons.button(QDialogButtonBox.StandardButton.Close).setDefault(True)
        self.resize(_SIZE.boundedTo(parent.size()))
        contents.setCurrentRow(list(topics).index(_TABS[tab]))
        contents.setFocus()

    def _show_topic(self, row: int) -> None:
        self._page.show_topic(self._topics[row])

    def _show_about(self) -> None:
        AboutDialog(self._data_folder, self).open()
