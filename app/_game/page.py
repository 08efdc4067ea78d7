"""A game's tab: wires its session to the board, the toolbar, the coach and the side panel."""

from abc import abstractmethod
from datetime import date
from functools import partial
from typing import cast

from PySide6.QtCore import QDate, QLocale, Qt
from PySide6.QtGui import QFocusEvent, QHideEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QWidget

from triptych.app._game.board_exchange import BoardExchange
from triptych.app._game.board_view import BoardView, FocusFrame
from triptych.app._game.coaching import Coaching
from triptych.app._game.figures import Figures
from triptych.app._game.par import ParFinder
from triptych.app._game.services import Services
from triptych.app._game.side_panel import SidePanel
from triptych.app._game.status_line import StatusLine
from triptych.app._game.toolbar import GameToolbar
from triptych.app._look.widgets import announce
from triptych.app._runtime.worker import Worker
from triptych.app._settings.language import explain
from triptych.core._game.playthrough import Notes, Playthrough
from triptych.core._games import Board, Game
from triptych.core._problems import ProblemError
from triptych.core._storage.saves import SavedGame


class GamePage(QWidget):
    """A subclass fills `top_row` and `side.controls`, and then calls `show_game`."""

    def __init__(self, game: Game, view: BoardView, services: Services) -> None:
        super().__init__()
        self._game = game
        self.view = view
        self.services = services
        self.settings = services.settings
        self.session, self._files = services.take_up(game, self.first_deal)
        self.worker = Worker(self)
        self.figures = Figures(self.session, self.settings)
        self.status = StatusLine()
        self.side = SidePanel()
        self.commands = GameToolbar()
        self._coaching = Coaching(self.session, services.coach, self)
        self._par = ParFinder(self.session, services.coach, self.settings, self)
        self._library = BoardExchange(self.session, self._files, self.worker, self)
        self._lay_out()
        self._connect_session()
        self._connect_commands()

    @abstractmethod
    def first_deal(self) -> Playthrough:
        """The game to play when none was saved."""

    @abstractmethod
    def picture_for_new_game(self) -> str: ...

    @abstractmethod
    def choose_custom_game(self) -> None: ...

    @abstractmethod
    def move_report(self, before: Board, move: int) -> str:
        """What a screen reader says of a move."""

    @abstractmethod
    def result_text(self) -> str: ...

    def play_board(self, board: Board, ranked: bool = False, daily: str = "") -> None:
        notes = Notes(ranked=ranked, picture=self.picture_for_new_game(), daily=daily)
        self.session.begin(Playthrough(self.session.game.kind, board, notes))

    def play_move(self, move: int) -> None:
        if self.side.review is None:
            self.session.play(move)
        else:
            self.status.say(self.tr("To go on from this position, choose “Play from here”."))

    def show_game(self) -> None:
        game = self.session.game
        self._leave_review()
        self.view.deal(game.board, game.notes.picture)
        self._enable_commands()
        self._show_standing()
        if not game.board.finished:
            announce(self, self.tr("A new board is ready."))

    def shut_down(self) -> None:
        self._coaching.stop()
        self._par.stop()
        self.side.drop_review()
        self.worker.close()

    def focusInEvent(self, event: QFocusEvent) -> None:
        # As a focus proxy the board would make the Tab key skip the toolbar.
        cast(QWidget, self.view).setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        self._coaching.stop()

    def _lay_out(self) -> None:
        board = cast(QWidget, self.view)
        self.top_row = QHBoxLayout()
        self.top_row.setContentsMargins(3, 0, 0, 0)
        self.top_row.addWidget(self.commands, 1)
        grid = QGridLayout(self)
        grid.setContentsMargins(9, 6, 12, 3)
        grid.setHorizontalSpacing(9)
        grid.setVerticalSpacing(3)
        grid.addLayout(self.top_row, 0, 0, 1, 2)
        grid.addWidget(FocusFrame(board), 1, 0)
        margins = QHBoxLayout()
        margins.setContentsMargins(0, 3, 0, 3)
        margins.addWidget(self.side)
        grid.addLayout(margins, 1, 1)
        grid.addWidget(self.status, 2, 0, 1, 2)
        grid.setColumnStretch(0, 1)
        grid.setRowStretch(1, 1)

    def _connect_session(self) -> None:
        self.view.chosen.connect(self.play_move)
        self.session.began.connect(self.show_game)
        self.session.stepped.connect(self._show_step)
        self.session.jumped.connect(self._show_jump)
        self.session.changed.connect(self._enable_commands)
        self._files.placed.connect(self._show_place)
        self.worker.failed.connect(self._refuse)
        self._coaching.hinted.connect(self.view.mark)
        self._coaching.said.connect(self.status.say)
        self._coaching.showing.connect(self.commands.show_me.setChecked)
        self._library.said.connect(self.status.say)
        self._library.opened.connect(self.services.opened)

    def _connect_commands(self) -> None:
        commands, library = self.commands, self._library
        self._coaching.stop_only = [cast(QWidget, self.view), commands.buttons[commands.show_me]]
        for action, slot in (
            (commands.undo, self.session.undo),
            (commands.redo, self.session.redo),
            (commands.restart, self.session.restart),
            (commands.hint, self._coaching.hint),
            (commands.show_me, self._coaching.show_solution),
            (commands.review, self._open_review),
            (commands.custom, self.choose_custom_game),
            (commands.daily, self._play_daily),
            (commands.recent, library.show_recent),
            (commands.records, library.show_records),
            (commands.copy, library.copy_code),
            (commands.paste, library.open_clipboard),
            (commands.open, library.open_file),
        ):
            action.triggered.connect(slot)

    def _enable_commands(self) -> None:
        game, commands = self.session.game, self.commands
        finished = game.board.finished
        commands.undo.setEnabled(game.can_undo)
        commands.restart.setEnabled(game.can_undo)
        commands.redo.setEnabled(game.can_redo)
        commands.hint.setEnabled(not finished)
        commands.show_me.setEnabled(not finished)
        commands.review.setEnabled(finished and game.can_undo)

    def _show_step(self, previous: int) -> None:
        if self.side.review is not None:
            self._show_jump()
            return
        game = self.session.game
        earlier, forwards = min(previous, game.position), game.position > previous
        before, move = game.boards[earlier], game.moves[earlier]
        self.view.step(before, move, game.boards[earlier + 1], forwards)
        announce(self, self.move_report(before, move) if forwards else self.tr("Move undone."))
        self._show_standing()

    def _show_jump(self) -> None:
        self._leave_review()
        self.view.jump(self.session.game.board)
        announce(self, self.tr("At move {number}.").format(number=self.session.game.position))
        self._show_standing()

    def _show_standing(self) -> None:
        game = self.session.game
        if game.board.finished:
            self.status.say(self.result_text(), "good")
        elif game.notes.daily and not game.position:
            day = QLocale().toString(QDate.fromString(game.notes.daily, Qt.DateFormat.ISODate))
            self.status.say(self.tr("The daily board of {day}.").format(day=day))
        else:
            self.status.say("")

    def _show_place(self, identity: str, place: int) -> None:
        game = self.session.game
        if identity == game.notes.identity and game.board.finished:
            placing = self.tr("Place {place} in the records.").format(place=place)
            self.status.say(f"{self.result_text()} {placing}", "good")

    def _refuse(self, error: ProblemError) -> None:
        self.services.refused.emit(explain(error))

    def _play_daily(self) -> None:
        self._files.fetch_recent(partial(self._take_up_daily, date.today()))

    def _take_up_daily(self, day: date, recent: list[SavedGame]) -> None:
        """Goes on with today's board if it is under way. Only the first try at it counts."""
        name, key = day.isoformat(), f"{self._game}/daily"
        current = self.session.game
        if current.notes.daily == name and not current.board.finished:
            self.status.say(self.tr("This is today's board."))
        elif begun := [saved for saved in recent if saved.playthrough.notes.daily == name]:
            self.session.begin(begun[0].playthrough)
        else:
            first_try = self.settings.get(key, "") != name
            self.settings.set(key, name)
            self.play_board(self.session.game.kind.daily_board(day), first_try, name)

    def _open_review(self) -> None:
        from triptych.app._game.review_panel import ReviewPanel

        self._close_review()
        review = ReviewPanel(self.session.game, self.view, self.services.coach)
        review.said.connect(self.status.say)
        review.resumed.connect(self.session.go_to)
        review.dismissed.connect(self._close_review)
        self.side.show_review(review)
        review.take_focus()

    def _close_review(self) -> None:
        if self.side.review is not None:
            self._show_jump()

    def _leave_review(self) -> None:
        if self.side.review is not None:
            self.setFocus()
            self.side.drop_review()
