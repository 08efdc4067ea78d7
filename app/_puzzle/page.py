"""The Puzzle tab."""

from functools import lru_cache, partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QMenuBar, QMessageBox, QSizePolicy

from triptych.app._game.page import GamePage
from triptych.app._game.services import Services
from triptych.app._look.widgets import button, label
from triptych.app._puzzle.area import PuzzleArea
from triptych.app._puzzle.goal import Goal
from triptych.app._puzzle.pictures import Pictures
from triptych.app._puzzle.texts import PuzzleTexts
from triptych.core._game.kind import DealRequest
from triptych.core._game.playthrough import Notes, Playthrough
from triptych.core._puzzle.board import PuzzleBoard
from triptych.core._puzzle.deal import deal_puzzle
from triptych.core._puzzle.kind import PUZZLE
from triptych.core._randomness import Random, fresh_seed

_FIFTEEN = "puzzle/fifteen"


def _deal(width: int, height: int, picture: str = "") -> Playthrough[PuzzleBoard]:
    board = deal_puzzle(width, height, Random(fresh_seed()))
    return Playthrough(PUZZLE, board, Notes(ranked=True, picture=picture))


class PuzzlePage(GamePage[PuzzleBoard]):
    show_step_ms = 230

    def __init__(self, services: Services) -> None:
        pictures = Pictures(services.data_dir)
        find_picture = lru_cache(maxsize=1)(pictures.find)
        area = PuzzleArea(services.settings, find_picture)
        super().__init__(PUZZLE, area, PuzzleTexts, services)
        self._pictures = pictures
        self._find_picture = find_picture
        self._owes_congratulations = False
        self._goal = Goal(area)
        self._home = label(role="muted")
        self._build_menu()
        self._build_controls()
        self.session.changed.connect(self._show_goal)
        self.session.ended.connect(self._win)
        area.rested.connect(self._congratulate, Qt.ConnectionType.QueuedConnection)
        self.show_game()

    def first_deal(self) -> Playthrough[PuzzleBoard]:
        side = 4 if self.settings.get(_FIFTEEN, True) else 3
        return _deal(side, side)

    def deal_next(self) -> None:
        game = self.session.game
        self.session.begin(_deal(game.start.width, game.start.height, game.notes.picture))

    def deal_level(self, request: DealRequest) -> None:
        self.play_board(PUZZLE.deal(request, Random(fresh_seed())), ranked=True)

    def choose_custom_game(self) -> None:
        from triptych.app._puzzle.custom_dialog import PuzzleDialog

        game = self.session.game
        dialog = PuzzleDialog(game.start, game.notes.picture, self._pictures, self)
        dialog.accepted.connect(
            lambda: self.session.begin(
                _deal(dialog.columns.value(), dialog.rows.value(), dialog.picture)
            )
        )
        dialog.open()

    def play_move(self, *moves: int) -> None:
        # One click too many must not undo the win before it has been told.
        if not (self._owes_congratulations and self.session.game.board.finished):
            super().play_move(*moves)

    def show_game(self) -> None:
        self._owes_congratulations = False
        super().show_game()
        self._goal.show_picture(self._find_picture(self.session.game.notes.picture))
        self._show_goal()

    def _build_menu(self) -> None:
        bar = QMenuBar(nativeMenuBar=False)
        bar.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        menu = bar.addMenu(self.tr("&Game"))
        fifteen = menu.addAction(self.tr("15 windows"))
        fifteen.setCheckable(True)
        fifteen.setChecked(self.settings.get(_FIFTEEN, True))
        fifteen.toggled.connect(partial(self.settings.set, _FIFTEEN))
        new_game = menu.addAction(self.tr("New game"))
        new_game.setShortcuts([QKeySequence("Ctrl+N"), QKeySequence("F2")])
        new_game.triggered.connect(self._new_game)
        self.top_row.insertWidget(0, bar)

    def _build_controls(self) -> None:
        again = button(self.tr("Another like this"), "primary")
        again.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        again.clicked.connect(self.deal_next)
        heading = QHBoxLayout()
        heading.addWidget(label(self.tr("Goal"), "heading"), 1)
        heading.addWidget(self._home)
        controls = self.side.controls
        controls.addSpacing(6)
        controls.addWidget(self.figures)
        controls.addSpacing(12)
        controls.addWidget(self.ending)
        controls.addLayout(heading)
        controls.addWidget(self._goal, 1)
        controls.addWidget(self.levels)
        controls.addWidget(again)
        self.side.only_in_play = [again]

    def _new_game(self) -> None:
        self.session.begin(self.first_deal())

    def _show_goal(self) -> None:
        board = self.session.game.board
        assert isinstance(board, PuzzleBoard)
        self._goal.show_board(board)
        text = self.tr("In place: {home} of {all}")
        self._home.setText(text.format(home=board.tiles_home, all=len(board.cells) - 1))

    def _win(self) -> None:
        self._owes_congratulations = not self.session.game.played_by_coach

    def _congratulate(self) -> None:
        if not self._owes_congratulations or self.view.moving:
            return
        self._owes_congratulations = False
        if self.session.game.board.finished:
            title = self.tr("Congratulations!")
            box = QMessageBox(QMessageBox.Icon.NoIcon, title, "", parent=self)
            box.setTextFormat(Qt.TextFormat.PlainText)
            box.setText(f"{title}\n\n{self.texts.result_text(self.session.game)}")
            box.setIconPixmap(self.windowIcon().pixmap(64))
            box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            box.open()
