"""Deals the boards that the player asks for, the slow ones off the GUI thread."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from triptych.app._runtime.worker import Worker
from triptych.app._stones.deal_choices import DealChoices
from triptych.core._stones.board import StonesBoard


class Dealer(QObject):
    """However often it is asked, at most one deal is under way, and the last request wins."""

    dealt = Signal(object)  # a StonesBoard

    def __init__(self, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = worker
        self._wanted: DealChoices | None = None
        self._busy = False

    def deal(self, choices: DealChoices) -> None:
        self._wanted = choices
        if not choices.sure_to_clear:
            self._hand_over(choices.deal())
        elif not self._busy:
            self._busy = self._worker.run(choices.deal, partial(self._receive, choices))

    def call_off(self) -> None:
        self._wanted = None

    def _receive(self, choices: DealChoices, board: StonesBoard) -> None:
        self._busy = False
        if choices == self._wanted:
            self._hand_over(board)
        elif self._wanted is not None:
            self.deal(self._wanted)

    def _hand_over(self, board: StonesBoard) -> None:
        self._wanted = None
        self.dealt.emit(board)
