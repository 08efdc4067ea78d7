"""Calm pictures to play on, with their interest at the sides."""

from . import aurora, autumn, dunes, moonlight, mountains, nebula, reef

FILES = {
    "aurora.jpg": aurora.render,
    "autumn.jpg": autumn.render,
    "dunes.jpg": dunes.render,
    "moonlight.jpg": moonlight.render,
    "mountains.jpg": mountains.render,
    "nebula.jpg": nebula.render,
    "reef.jpg": reef.render,
}
