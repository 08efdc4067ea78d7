"""What Stones says in its own words."""

from triptych.app._game.texts import GameTexts
from triptych.app._game.wording import place_text
from triptych.app._stones.wording import rule_titles
from triptych.core._game.playthrough import Playthrough
from triptych.core._game.search import Line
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

    def hint_reason(self, board: StonesBoard, line: Line) -> str:
        from triptych.core._stones.reasons import Point, reason_for

        reason = reason_for(board, line.moves)
        sentence = {
            Point.CLEARS: self.tr("It clears the board."),
            Point.ONLY_MOVE: self.tr("It is the only move you have."),
            Point.BIGGEST: self.tr("It takes {stones}, and no later move of the plan takes more."),
            Point.JOINS: self.tr("It brings {stones} together."),
            Point.SAVES: self.tr("It saves {stones} for one big move later."),
            Point.BUILDS: self.tr("It is a step towards taking {stones} at once."),
            Point.LEADS_TO_CLEAR: self.tr("It is a step towards clearing the board."),
            Point.SCORES: self.tr("It takes {stones}."),
        }[reason.point]
        return sentence.format(stones=self._stones_text(reason.colour, len(reason.stones)))

    def headline(self, game: Playthrough[StonesBoard]) -> str:
        return self.tr("No moves left") if game.board.stones else self.tr("Board cleared!")

    def result_text(self, game: Playthrough[StonesBoard]) -> str:
        """Where the ending changes the score, it says by how much and why."""
        board = game.board
        extra = board.score - board.points
        if board.stones:
            sentences = [self.tr("No moves left.")]
        else:
            sentences = [self.tr("The board is clear.")]
        if extra > 0:
            sentences.append(self.tr("That earns %n extra point(s).", "", extra))
        elif extra < 0:
            sentences.append(self.tr("The stones that are left cost %n point(s).", "", -extra))
        sentences.append(self.tr("Final score: {score}.").format(score=board.score))
        return " ".join(sentences)

    def _stones_text(self, colour: int, count: int) -> str:
        """As the object of a verb."""
        return (
            self.tr("%n red stone(s)", "", count),
            self.tr("%n blue stone(s)", "", count),
            self.tr("%n green stone(s)", "", count),
            self.tr("%n yellow stone(s)", "", count),
            self.tr("%n violet stone(s)", "", count),
            self.tr("%n white stone(s)", "", count),
            self.tr("%n turquoise stone(s)", "", count),
            self.tr("%n pink stone(s)", "", count),
            self.tr("%n orange stone(s)", "", count),
        )[colour - 1]
