"""The Stones tab."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QRadioButton

from triptych.app._game.page import GamePage
from triptych.app._game.services import Services
from triptych.app._look.widgets import button, label, set_role
from triptych.app._stones.deal_choices import DealChoices
from triptych.app._stones.rule_box import RuleBox
from triptych.app._stones.score import GRADIENTS, Score
from triptych.app._stones.tally import Tally
from triptych.app._stones.texts import StonesTexts
from triptych.app._stones.view import StonesView
from triptych.app._stones.wording import rule_summaries
from triptych.core._game.kind import DealRequest
from triptych.core._game.playthrough import Notes, Playthrough
from triptych.core._randomness import Random, fresh_seed
from triptych.core._stones.board import StonesBoard
from triptych.core._stones.kind import STONES
from triptych.resources._files import picture_names

_GRADIENT = "stones/gradient"


def _random_background(unlike: str = "") -> str:
    names = [name for name in picture_names("backgrounds") if name != unlike]
    return names[Random(fresh_seed()).below(len(names))]


class StonesPage(GamePage[StonesBoard]):
    show_step_ms = 620

    def __init__(self, services: Services) -> None:
        view = StonesView(services.settings)
        super().__init__(STONES, view, StonesTexts, services)
        self._awaited: object = None  # stands for the slow deal that is on its way
        self._score = Score()
        self._caption = label(role="muted")
        self._tally = Tally()
        self._rules = RuleBox()
        self._summary = label(role="muted", wrap=True)
        self._build_controls()
        view.previewed.connect(self.status.say_for_now)
        self.session.changed.connect(self._show_score)
        self.show_game()

    def first_deal(self) -> Playthrough[StonesBoard]:
        return Playthrough(
            STONES, DealChoices().deal(), Notes(ranked=True, picture=_random_background())
        )

    def picture_for_new_game(self) -> str:
        return _random_background(unlike=self.session.game.notes.picture)

    def choose_custom_game(self) -> None:
        from triptych.app._stones.custom_dialog import StonesDialog

        dialog = StonesDialog(DealChoices.stored(self.settings, self._rules.rules), self)
        dialog.accepted.connect(lambda: self._deal(dialog.choices))
        dialog.open()

    def deal_next(self) -> None:
        self._new_game()

    def deal_level(self, request: DealRequest) -> None:
        board = STONES.deal(request, Random(0))
        self._deal(DealChoices(board.width, board.height, board.colours, board.rules))

    def show_game(self) -> None:
        self._awaited = None
        super().show_game()
        rules = self._board().rules
        with QSignalBlocker(self._rules):
            self._rules.select(rules)
        self._summary.setText(rule_summaries()[rules.name])
        self._show_score()

    def _board(self) -> StonesBoard:
        board = self.session.game.board
        assert isinstance(board, StonesBoard)
        return board

    def _build_controls(self) -> None:
        self._caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._summary.setObjectName("rule")
        self._summary.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._rules.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._rules.currentIndexChanged.connect(self._new_game)
        new_game = button(self.tr("New game"), "primary")
        new_game.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        new_game.clicked.connect(self._new_game)
        keys = QShortcut(self)
        keys.setKeys([QKeySequence("Ctrl+N"), QKeySequence("F2")])
        keys.activated.connect(self._new_game)

        rules = QHBoxLayout()
        caption = label(self.tr("Rules"), "heading")
        caption.setBuddy(self._rules)
        rules.addWidget(caption)
        rules.addSpacing(6)
        rules.addWidget(self._rules, 1)
        controls = self.side.controls
        controls.addWidget(self._caption)
        controls.addWidget(self._score)
        controls.addWidget(self.figures)
        controls.addStretch(1)
        controls.addWidget(self.ending)
        controls.addWidget(self._tally)
        self.side.only_in_play = [self._tally, self._summary]
        controls.addStretch(1)
        controls.addLayout(rules)
        controls.addWidget(self._summary)
        controls.addStretch(1)
        controls.addWidget(label(self.tr("Score gradient"), "heading"))
        controls.addLayout(self._gradient_choice())
        controls.addStretch(3)
        controls.addWidget(self.levels)
        controls.addWidget(new_game)

    def _gradient_choice(self) -> QHBoxLayout:
        row, group = QHBoxLayout(), QButtonGroup(self)
        row.setSpacing(0)
        current = self.settings.get(_GRADIENT, "linear", GRADIENTS)
        self._score.show_gradient(current)
        titles = self.tr("None"), self.tr("Linear"), self.tr("Radial")
        for index, title in enumerate(titles):
            radio = QRadioButton(title)
            group.addButton(radio, index)
            radio.setChecked(GRADIENTS[index] == current)
            row.addWidget(radio)
        group.idToggled.connect(self._choose_gradient)
        return row

    def _choose_gradient(self, index: int, checked: bool) -> None:
        if checked:
            self._score.show_gradient(GRADIENTS[index])
            self.settings.set(_GRADIENT, GRADIENTS[index])

    def _new_game(self) -> None:
        self._deal(DealChoices.stored(self.settings, self._rules.rules))

    def _deal(self, choices: DealChoices) -> None:
        if choices != DealChoices.stored(self.settings, choices.rules):
            choices.store(self.settings)
        if choices.sure_to_clear:
            self._awaited = token = object()
            self.worker.run(choices.deal, partial(self._receive_deal, token))
        else:
            self.play_board(choices.deal(), ranked=True)

    def _receive_deal(self, token: object, board: StonesBoard) -> None:
        if token is self._awaited:
            self.play_board(board, ranked=True)

    def _show_score(self) -> None:
        board = self._board()
        self._score.show_value(board.score)
        self._tally.show_counts(board.counts())
        self._caption.setText(self.tr("No moves left") if board.finished else self.tr("Score"))
        set_role(self._caption, "good" if board.finished else "muted")
