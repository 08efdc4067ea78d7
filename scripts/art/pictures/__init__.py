"""Pictures for picture puzzles, with something to recognise on every tile."""

from . import balloons, harbour, planets, rosette

FILES = {
    "balloons.jpg": balloons.render,
    "harbour.jpg": harbour.render,
    "planets.jpg": planets.render,
    "rosette.jpg": rosette.render,
}
