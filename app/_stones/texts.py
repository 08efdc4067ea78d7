"""What Stones says in its own words."""

from triptych.app._game.texts import GameTexts
from triptych.app._game.wording import place_text
from triptych.app._stones.wording import rule_titles
from triptych.core._game.playthrough import Playthrough
from triptych.core._stones.board import StonesBoard


class StonesTexts(GameTexts[StonesBoard]):
    def game_title(self) -> str:
        return self.tr("Stones")

    def board_title(self, board: StonesBoard) -> str:
        colours = self.tr("%n colour(s)", "", board.colours)
        return f"{super().board_title(board)}, {colours}, {rule_titles()[board.rules.name]}"

    def move_name(self, board: StonesBoard, move: int) -> str:
        return place_text(move, board.width)

    def move_report(self, game: Playthrough[StonesBoard], previous: int) -> str:
        taken = game.boards[previous].group(game.moves[previous])
        text = self.tr("Took %n stone(s). Score: {score}.", "", len(taken))
        return text.format(score=game.result)

    def headline(self, game: Playthrough[StonesBoard]) -> str:
        return self.tr("No moves left") if game.board.stones else self.tr("Board cleared!")

    def result_text(self, game: Playthrough[StonesBoard]) -> str:
        if game.board.stones:
            text = self.tr("No moves left. Final score: {score}.")
        else:
            text = self.tr("The board is clear. Final score: {score}.")
        return text.format(score=game.result)
