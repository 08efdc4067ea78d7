"""The puzzle's "Custom game": a size and a picture."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QImageReader, QPixmap
from PySide6.QtWidgets import QComboBox, QFileDialog, QWidget

from triptych.app._game.custom_dialog import CustomDialog
from triptych.app._look.widgets import announce, button, label
from triptych.app._puzzle.pictures import Pictures, built_in_pictures
from triptych.app._runtime.worker import Worker
from triptych.app._settings.language import explain
from triptych.core._games import Board
from triptych.core._problems import ProblemError
from triptych.core._puzzle.board import MAX_SIDE, MIN_SIDE

_THUMBNAIL = QSize(26, 26)


class PuzzleDialog(CustomDialog):
    def __init__(self, board: Board, picture: str, pictures: Pictures, parent: QWidget) -> None:
        super().__init__(range(MIN_SIDE, MAX_SIDE + 1), board.width, board.height, parent)
        self._pictures = pictures
        self._worker = Worker(self)
        self._worker.failed.connect(self._refuse)
        self.finished.connect(self._worker.close)
        self._choice = QComboBox(iconSize=_THUMBNAIL)
        self._choice.setObjectName("picture")
        self._choice.addItem(self.tr("Numbers only"), "")
        for name, title in built_in_pictures().items():
            self._offer(name, title)
        for photo in (picture, pictures.newest_photo()):
            if photo and pictures.path(photo).exists():
                self._offer(photo, self.tr("Your photo"))
        self._choice.setCurrentIndex(max(0, self._choice.findData(picture)))
        self._browse = button(self.tr("Choose a photo…"))
        self._browse.setAutoDefault(False)
        self._browse.clicked.connect(self._choose_photo)
        self._refusal = label(role="notice", wrap=True)
        self._refusal.hide()
        self.form.addRow(self.tr("Picture"), self._choice)
        self.form.addRow("", self._browse)
        self.body.addWidget(self._refusal)

    @property
    def picture(self) -> str:
        return str(self._choice.currentData())

    def _offer(self, name: str, title: str) -> None:
        if self._choice.findData(name) < 0:
            reader = QImageReader(str(self._pictures.path(name)))
            fitted = reader.size().scaled(_THUMBNAIL * 2, Qt.AspectRatioMode.KeepAspectRatio)
            reader.setScaledSize(fitted)
            self._choice.addItem(QIcon(QPixmap.fromImage(reader.read())), title, name)

    def _choose_photo(self) -> None:
        dialog = QFileDialog(self, self.tr("Choose a photo"))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        patterns = "(*.jpg *.jpeg *.png *.webp *.bmp *.gif *.tif *.tiff)"
        pictures, anything = self.tr("Pictures"), self.tr("All files")
        dialog.setNameFilters([f"{pictures} {patterns}", f"{anything} (*)"])
        dialog.fileSelected.connect(self._import_photo)
        dialog.open()

    def _import_photo(self, name: str) -> None:
        self._refusal.hide()
        self.action_button.setEnabled(False)
        self._worker.run(partial(self._pictures.add_photo, Path(name)), self._select_photo)

    def _select_photo(self, name: str) -> None:
        self._offer(name, self.tr("Your photo"))
        self._choice.setCurrentIndex(self._choice.findData(name))
        self.action_button.setEnabled(True)

    def _refuse(self, error: ProblemError) -> None:
        self._refusal.setText(explain(error))
        self._refusal.show()
        self.adjustSize()
        announce(self, self._refusal.text())
        self.action_button.setEnabled(True)
