"""Picture puzzles."""

import struct
import zlib

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLabel

from tests.app.driving import click, find_button, pick_file


def choose_photo(player, path):
    player.choose("Custom game…")
    dialog = player.dialog()
    click(find_button(dialog, "Choose a photo…"))
    player.wait(lambda: len(player.dialogs()) == 2)
    pick_file(player.dialog(), path)
    player.wait(lambda: find_button(dialog, "Deal").isEnabled())
    return dialog


def colour_of(tile):
    return QColor(tile.grab().toImage().pixel(QPoint(15, tile.height() - 20)))


def test_a_built_in_picture_is_cut_among_the_tiles(launch):
    player = launch("puzzle")
    plain = len({colour_of(tile).rgb() for tile in player.tiles().values()})
    player.choose("Custom game…")
    QTest.keyClick(player.dialog().findChild(QComboBox, "picture"), Qt.Key.Key_Down)
    player.answer("Deal")
    player.push("Another like this")
    assert len({colour_of(tile).rgb() for tile in player.tiles().values()}) == 15 > plain


def test_a_photo_is_turned_by_its_tag_and_outlives_the_original(launch, tmp_path):
    """Red on the left as stored, which is the top once it is turned."""
    image, path = QImage(3000, 1500, QImage.Format.Format_RGB32), tmp_path / "photo.jpg"
    image.fill(QColor("blue"))
    with QPainter(image) as painter:
        painter.fillRect(0, 0, 1500, 1500, QColor("red"))
    QImageWriter(str(path)).write(image)
    turn = struct.pack(">6s2sHIHHHIHHI", b"Exif", b"MM", 42, 8, 1, 0x112, 3, 1, 6, 0, 0)
    data = path.read_bytes()
    path.write_bytes(data[:2] + struct.pack(">HH", 0xFFE1, len(turn) + 2) + turn + data[2:])

    first = launch("puzzle")
    choose_photo(first, path)
    first.answer("Deal")
    first.window.close()
    path.unlink()
    tiles = launch("puzzle").tiles()
    assert [colour_of(tiles[number]).red() > 200 for number in (1, 4, 13, 15)] == [1, 1, 0, 0]


def enormous_png():
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + zlib.crc32(kind + data).to_bytes(4)

    header = struct.pack(">IIBBBBB", 30_000, 30_000, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(b"\0"))


@pytest.mark.parametrize(
    ("content", "told"),
    [(b"plain words", "not a picture"), (enormous_png(), "too large")],
    ids=["unreadable", "enormous"],
)
def test_a_bad_photo_gets_a_clear_message(launch, tmp_path, content, told):
    path = tmp_path / "photo.png"
    path.write_bytes(content)
    dialog = choose_photo(launch("puzzle"), path)
    assert any(told in label.text() for label in dialog.findChildren(QLabel) if label.isVisible())
    assert dialog.picture == ""
