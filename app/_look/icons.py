"""Line icons in the theme's colours."""

from functools import cache

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QImage, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from triptych.app._look.theme import Colours, colours
from triptych.resources._files import resource_path

ICON_SIZE = QSize(18, 18)


def line_icon(name: str, scale: float) -> QIcon:
    """Ask again when the theme or the screen's scale changes."""
    return _drawn(name, scale, colours())


@cache
def _drawn(name: str, scale: float, theme: Colours) -> QIcon:
    drawing = resource_path("icons", f"{name}.svg").read_bytes()
    icon = QIcon()
    for mode, colour in ((QIcon.Mode.Normal, theme.accent), (QIcon.Mode.Disabled, theme.disabled)):
        image = QImage(ICON_SIZE * scale, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            QSvgRenderer(drawing.replace(b"currentColor", colour.encode())).render(painter)
        image.setDevicePixelRatio(scale)
        icon.addPixmap(QPixmap.fromImage(image), mode)
    return icon
