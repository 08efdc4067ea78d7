"""What the help says."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence

from triptych.app._shell.help_page import Topic
from triptych.app._shell.help_pictures import curtain_picture, puzzle_picture, stones_picture

_Keys = list[tuple[str, str]]


def _native(*keys: str) -> str:
    native = QKeySequence.SequenceFormat.NativeText
    return ", ".join(QKeySequence(key).toString(native) for key in keys)


class HelpTopics(QObject):
    def all(self) -> dict[str, Topic]:
        return {
            "puzzle": Topic(self.tr("Puzzle"), self._puzzle(), puzzle_picture),
            "curtain": Topic(self.tr("Curtain"), self._curtain(), curtain_picture),
            "stones": Topic(self.tr("Stones"), self._stones(), stones_picture),
        }

    def _table(self, keys: _Keys) -> str:
        rows = "".join(f"| **{key}** | {meaning} |\n" for key, meaning in keys)
        return f"\n\n| | |\n|---|---|\n{rows}"

    def _puzzle(self) -> str:
        rules = self.tr(
            "Put the windows in order, row by row from the top left, with the gap last. "
            "Click a window beside the gap to slide it there. A title bar's colour tells "
            "which row the window belongs in.\n\n"
            "Every move is saved. A game with undo or the coach's help ranks below those without."
        )
        keys = [("← ↑ ↓ →", self.tr("Slide a tile")), ("Alt+G", self.tr("The Game menu"))]
        return rules + self._table(keys + self._game_keys())

    def _stones(self) -> str:
        rules = self.tr(
            "Click a stone to take it, with the stones of its colour that reach it in an unbroken "
            "run along its row or column. A lone stone stays. The rest fall, and the game ends "
            "when no move is left.\n\n"
            "k stones score k² points, so build long runs. Other rule sets take whole connected "
            "groups; the line beside the board states the rule in force."
        )
        keys = [
            ("← ↑ ↓ →", self.tr("Move the cursor")),
            (_native("Space", "Enter"), self.tr("Take stones")),
        ]
        return rules + self._table(keys + self._game_keys())

    def _curtain(self) -> str:
        rules = self.tr(
            "The curtain is a shade over your real desktop, with a rail at each side. Drag on a "
            "rail to move its edge, or double-click a rail to send the edge there.\n\n"
            "This window hides while the curtain is up. Right-click a rail to lift or close the "
            "curtain. The tab lists every key, and lets you change them."
        )
        keys = [
            (_native("Ctrl+Shift+Up"), self.tr("More transparent")),
            (_native("Ctrl+Shift+Down"), self.tr("Less transparent")),
            (_native("Alt+Space"), self.tr("The curtain's system menu")),
        ]
        return rules + self._table(keys + self._window_keys())

    def _game_keys(self) -> _Keys:
        return [
            (_native("Ctrl+N"), self.tr("New game")),
            (_native("Ctrl+Shift+N"), self.tr("Custom game")),
            (_native("Ctrl+Z", "Ctrl+Y"), self.tr("Undo, redo")),
            (_native("Ctrl+R"), self.tr("Restart")),
            (_native("H", "Ctrl+G"), self.tr("Hint, show me")),
            (_native("Ctrl+E"), self.tr("Review")),
            (_native("Ctrl+C", "Ctrl+V"), self.tr("Copy or open a code")),
            (_native("Ctrl+D"), self.tr("Daily board")),
            *self._window_keys(),
        ]

    def _window_keys(self) -> _Keys:
        return [
            (_native("Alt+1") + ", 2, 3", self.tr("Tabs")),
            (_native("Ctrl+,"), self.tr("Settings")),
        ]
