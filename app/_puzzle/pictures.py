"""The pictures that tiles can show: the built-in ones, and the user's photos."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QCoreApplication, QCryptographicHash, QSaveFile, QSize, Qt
from PySide6.QtGui import QColorSpace, QImage, QImageReader, QPainter

from triptych.app._puzzle.photo_problems import PhotoProblem
from triptych.core._problems import ProblemError
from triptych.resources._files import resource_path

MOST_MEGAPIXELS = 64
_KEPT_SIZE = QSize(2048, 2048)
_PHOTO = "photo-"


def built_in_pictures() -> dict[str, str]:
    return {
        "balloons": QCoreApplication.translate("Pictures", "Balloons"),
        "harbour": QCoreApplication.translate("Pictures", "Harbour"),
        "planets": QCoreApplication.translate("Pictures", "Planets"),
        "rosette": QCoreApplication.translate("Pictures", "Stained glass"),
    }


class Pictures:
    def __init__(self, data_dir: Path) -> None:
        self._folder = data_dir / "photos"

    def path(self, name: str) -> Path:
        folder = self._folder if name.startswith(_PHOTO) else resource_path("images", "pictures")
        return folder / f"{name}.jpg"

    def find(self, name: str) -> QImage:
        """A null image for no name, and for a photo that is gone."""
        return QImage(str(self.path(name))) if name else QImage()

    def newest_photo(self) -> str | None:
        photos = self._folder.glob(f"{_PHOTO}*.jpg")
        newest = max(photos, key=lambda path: path.stat().st_mtime, default=None)
        return newest.stem if newest else None

    def add_photo(self, source: Path) -> str:
        """Keeps an upright copy of modest size, and gives its name. Slow."""
        image = _read_upright(source)
        flat = QImage(image.size(), QImage.Format.Format_RGB32)
        flat.fill(Qt.GlobalColor.white)
        with QPainter(flat) as painter:
            painter.drawImage(flat.rect(), image)
        encoded = QBuffer()
        flat.save(encoded, "JPG", 92)  # type: ignore[call-overload]
        digest = QCryptographicHash.hash(encoded.data(), QCryptographicHash.Algorithm.Sha256)
        name = _PHOTO + digest.data().hex()[:16]
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise ProblemError(PhotoProblem.CANNOT_KEEP_PHOTO, reason=error.strerror) from error
        file = QSaveFile(str(self.path(name)))
        opened = file.open(QSaveFile.OpenModeFlag.WriteOnly)
        if not (opened and file.write(encoded.data()) >= 0 and file.commit()):
            raise ProblemError(PhotoProblem.CANNOT_KEEP_PHOTO, reason=file.errorString())
        return name


def _read_upright(source: Path) -> QImage:
    reader = QImageReader(str(source))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    size = reader.size()
    if size.width() * size.height() > MOST_MEGAPIXELS * 10**6:
        raise ProblemError(PhotoProblem.HUGE_PHOTO, name=source.name, megapixels=MOST_MEGAPIXELS)
    if size.boundedTo(_KEPT_SIZE) != size:
        fitted = size.scaled(_KEPT_SIZE, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(fitted.expandedTo(QSize(1, 1)))
    image = reader.read()
    if image.isNull():
        raise ProblemError(PhotoProblem.BAD_PHOTO, name=source.name)
    if image.colorSpace().isValid():
        image.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    return image
