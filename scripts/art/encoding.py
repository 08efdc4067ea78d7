"""Encode an image as well as a size limit allows."""

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageWriter


def encode(image: QImage, suffix: str, limit: int) -> bytes:
    # For a PNG, quality 0 is the hardest compression, and loses nothing.
    for quality in [0] if suffix == "png" else range(94, 50, -1):
        buffer = QBuffer()
        writer = QImageWriter(buffer, suffix.encode())
        writer.setQuality(quality)
        writer.setOptimizedWrite(True)
        if writer.write(image) and buffer.size() <= limit:
            return bytes(buffer.data().data())
    raise ValueError(f"The image does not fit in {limit} bytes as {suffix}")
