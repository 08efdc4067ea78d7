"""Improve one row of the Stones solver's weights on random deals, and print it.

The candidates are blends of the present row with a fit by value iteration, and the result of an
evolution strategy. The row that scores most on fresh deals is printed.
"""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from triptych.core._stones.rules import RULE_SETS, Rules
from triptych.core._stones.solver.evaluation import final_values, scaled, tuned_weights
from triptych.core._stones.solver.measures import Floats, has_move, measure
from triptych.core._stones.solver.moves import children_of
from triptych.core._stones.solver.planes import Integers, Words, best_of_each, board_counts
from triptych.core._stones.solver.selection import leaders

PARENTS_AT_ONCE = 256
FITTED_STONES = 25_000
FIT_WIDTH = 8
OPTIMISM = 1.0  # a wide beam keeps the lucky lines, so an uncertain position is worth more to it
PAIRS_A_ROUND = 64
LOST = -(10**6)


@dataclass(frozen=True)
class Layer:
    """The children of many games' beams at one move."""

    planes: Words
    games: Integers
    measures: Floats
    going: np.ndarray
    points: Integers  # with the ending, where the game is over
    kept: Integers


@dataclass(frozen=True)
class Trials:
    rules: Rules
    side: int
    colours: int
    random: np.random.Generator

    def deals(self, count: int) -> Words:
        """With the commonest colour first."""
        grid = self.random.integers(self.colours, size=(self.side, count, self.side))
        words = (grid == np.arange(self.colours)[:, None, None, None]) @ (1 << np.arange(self.side))
        planes = words.astype(np.min_scalar_type((1 << self.side) - 1))
        return np.take_along_axis(planes, board_counts(planes).argsort(axis=0)[::-1, None], axis=0)

    def in_points(self, weights: Floats, deals: Words) -> Floats:
        """[measure, deal], from one row of weights or from a row for each deal."""
        hoards = board_counts(deals[0])
        rows = np.broadcast_to(weights, (len(hoards), weights.shape[-1]))
        return np.array([scaled(*game, self.rules) for game in zip(rows, hoards, strict=True)]).T

    def measured(self, planes: Words) -> tuple[Floats, np.ndarray, Integers]:
        """The measures, where there is a move, and the endings where there is none."""
        measures = measure(planes, board_counts(planes), self.rules)
        going = has_move(measures, self.rules)
        return measures, going, final_values(planes, self.rules, self.side) * ~going

    def play(self, planes: Words, weights: Floats, width: int) -> Iterator[Layer]:
        games = np.arange(planes.shape[2])
        points = np.zeros_like(games)
        while len(games) and len((children := children_of(planes, self.rules)).parents):
            games, points = games[children.parents], points[children.parents] + children.points
            unique = best_of_each(children.planes, points, games)
            planes, games = children.planes.take(unique, axis=2), games[unique]
            measures, going, endings = self.measured(planes)
            points = points[unique] + endings
            values = points + np.einsum("mn,mn->n", weights.take(games, axis=1), measures)
            kept = going.nonzero()[0][leaders(values[going], games[going], width)]
            yield Layer(planes, games, measures, going, points, kept)
            planes, games, points = planes.take(kept, axis=2), games[kept], points[kept]

    def scores(self, deals: Words, weights: Floats, width: int) -> Integers:
        weights = self.in_points(weights, deals)
        scores = np.full(deals.shape[2], LOST)
        for lot in np.array_split(
            np.arange(len(scores)), -(-len(scores) * width // PARENTS_AT_ONCE)
        ):
            for layer in self.play(deals.take(lot, axis=2), weights[:, lot], width):
                np.maximum.at(scores, lot[layer.games[~layer.going]], layer.points[~layer.going])
        return scores * (scores != LOST)


def fitted(trials: Trials, weights: Floats) -> Floats:
    """Least squares, repeated: a position is worth its best move and what that leads to."""
    deals = trials.deals(FITTED_STONES // trials.side**2)
    layers = list(trials.play(deals, trials.in_points(weights, deals), FIT_WIDTH))
    planes = np.concatenate([layer.planes.take(layer.kept, axis=2) for layer in layers], axis=2)
    games = np.concatenate([layer.games[layer.kept] for layer in layers])
    units = trials.in_points(np.ones_like(weights), deals)[:, games]
    children = children_of(planes, trials.rules)
    measures, going, endings = trials.measured(children.planes)
    after = np.vstack([measures * units[:, children.parents] * going, going])
    before = np.vstack([trials.measured(planes)[0] * units, np.ones(len(games))])
    projection = np.linalg.solve(before @ before.T + 1e-3 * np.eye(len(before)), before)
    firsts = children.parents.searchsorted(np.arange(len(games)))
    fit = np.zeros(len(before))
    for sweep in range(2 * len(layers)):
        worth = np.maximum.reduceat(children.points + endings + fit @ after, firsts)
        luck = OPTIMISM * abs(worth - fit @ before) * (sweep > len(layers))
        fit = projection @ (worth + luck)
    return fit[:-1].astype(np.float32)


def evolved(trials: Trials, weights: Floats, width: int, rounds: int, spread: float) -> Floats:
    """Two beams with opposite changes play each deal, and the weights follow the better."""
    deals = trials.deals(30)
    layers = trials.play(deals, trials.in_points(weights, deals), 1)
    siblings = np.hstack(
        [np.diff(layer.measures)[:, np.diff(layer.games) == 0] for layer in layers]
    )
    units = trials.in_points(np.ones_like(weights), deals).mean(axis=1)
    # Each weight changes by about as much as upsets the order of moves by `spread` points.
    steps = spread / ((siblings.std(axis=1) + 0.1) * units)
    for done in range(rounds):
        changes = trials.random.normal(size=(PAIRS_A_ROUND, len(weights))) * steps
        rows = (weights + np.vstack([changes, -changes])).astype(np.float32)
        scores = trials.scores(np.tile(trials.deals(PAIRS_A_ROUND), 2), rows, width)
        gains = scores[:PAIRS_A_ROUND] - scores[PAIRS_A_ROUND:]
        step = (gains @ changes) / (gains.std() + 1) / PAIRS_A_ROUND
        weights = weights + 1.5 * (1 - done / rounds) * step
    return weights.astype(np.float32)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", choices=RULE_SETS)
    parser.add_argument("colours", type=int)
    parser.add_argument("--side", type=int, default=8, help="of the square deals")
    parser.add_argument("--rounds", type=int, default=30, help="of evolution; 0 for none")
    parser.add_argument("--spread", type=float, default=4, help="of its changes, in points")
    parser.add_argument("--width", type=int, default=30, help="of the beams that judge")
    parser.add_argument("--deals", type=int, default=200, help="on which they judge")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    random = np.random.default_rng(options.seed)
    trials = Trials(RULE_SETS[options.rules], options.side, options.colours, random)

    present = tuned_weights(trials.rules, trials.colours)
    fit = fitted(trials, present)
    candidates = {"present": present, "a third fit": (2 * present + fit) / 3}
    candidates["two thirds fit"] = (present + 2 * fit) / 3
    if options.rounds:
        candidates["evolved"] = evolved(trials, present, 4, options.rounds, options.spread)
    deals = trials.deals(options.deals)
    means = {
        name: trials.scores(deals, row, options.width).mean() for name, row in candidates.items()
    }
    print(", ".join(f"{name}: {mean:.1f}" for name, mean in means.items()))
    best = candidates[max(means, key=means.__getitem__)]
    print(f"{trials.colours}: {tuple(round(weight) for weight in best.tolist())},")


if __name__ == "__main__":
    main()
