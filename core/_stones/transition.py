"""What a move does to each stone, for a view to play forwards or backwards."""

from dataclasses import dataclass

from triptych.core._stones.board import StonesBoard


@dataclass(frozen=True, slots=True)
class Transition:
    taken: frozenset[int]  # cells before the move
    kept: dict[int, int]  # every other stone's cell, before and after
    entered: frozenset[int]  # cells after the move
    points: int


def transition(board: StonesBoard, move: int) -> Transition:
    """`move` must be legal."""
    taken = board.group(move)
    stacks = [
        [cell for level in range(len(stones)) if (cell := board.cell(column, level)) not in taken]
        for column, stones in enumerate(board.columns)
    ]
    stacks = board.rules.close(stacks, list)
    kept = {
        cell: board.cell(column, level)
        for column, stack in enumerate(stacks)
        for level, cell in enumerate(stack)
    }
    refilled = [column for column, stack in enumerate(stacks) if board.rules.refills and not stack]
    entered = (board.cell(column, level) for column in refilled for level in range(board.height))
    return Transition(taken, kept, frozenset(entered), board.rules.points(len(taken)))
