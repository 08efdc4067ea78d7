"""Fit the Stones solver's network for one rule set, by playing random deals against itself.

The network plays the move that it rates best, and learns the TD(lambda) return of each position.
"""

import argparse
import time
from collections import deque
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from triptych.core._stones.rules import RULE_SETS, Rules
from triptych.core._stones.solver.evaluation import prospects
from triptych.core._stones.solver.features import FEATURES, describe
from triptych.core._stones.solver.network import (
    STAKES,
    Floats,
    Network,
    network_for,
    network_path,
    stakes_of,
)
from triptych.core._stones.solver.planes import Integers, Words, children_of, fingerprints, trimmed

LAYER_SIZES = (FEATURES, 64, 32, STAKES)
STONES_A_ROUND = 9_000
ROUNDS_REMEMBERED = 60
STEPS_A_ROUND = 25
BATCH = 512
import os
TRACE_DECAY = float(os.environ.get("L", 0.8))
BEAM_WIDTH = int(os.environ.get("W", 8))
OPTIMISM = float(os.environ.get("O", 0.5))
USUAL_SHARE = float(os.environ.get("U", 0.6))


@dataclass(frozen=True)
class Samples:
    """Stakes and returns are divided by the position's scale, so that every size counts alike."""

    features: Floats
    stakes: Floats
    returns: Floats


def usual_shape(rules: Rules) -> tuple[int, int, int]:
    return (15, 15, 5) if rules.name == "samegame" else (8, 8, 4)


def random_shape(rules: Rules, random: np.random.Generator) -> tuple[int, int, int]:
    if random.random() < USUAL_SHARE:
        return usual_shape(rules)
    width, height = random.triangular(3, 12, 21, size=2).astype(int)
    return width, height, random.choice([2, 3, 3, 4, 4, 4, 5, 5, 6, 7, 8, 9])


def random_deals(shape: tuple[int, int, int], random: np.random.Generator) -> Words:
    width, height, colours = shape
    games = max(1, STONES_A_ROUND // max(64, width * height) // BEAM_WIDTH)
    grid = random.integers(colours, size=(width, games, height))
    words = (grid == np.arange(colours)[:, None, None, None]) @ (1 << np.arange(height))
    return words.astype(np.min_scalar_type((1 << height) - 1))


@dataclass(frozen=True)
class Turn:
    """One step of the beams. Moves that lead to the same position share its number."""

    parents: Integers  # by move
    points: Integers  # by move
    positions: Integers  # by move
    values: Floats  # by position
    kept: Integers  # the positions that the beams go on from
    features: Floats  # by kept position
    stakes: Floats  # by kept position


def play(planes: Words, rules: Rules, network: Network) -> tuple[list[Turn], float]:
    """A narrow beam on each deal, and the mean score."""
    games = np.arange(planes.shape[2])
    scores, points = np.full(len(games), -np.inf), np.zeros_like(games)
    turns = []
    while len(games) and len((children := children_of(planes, rules)).parents):
        games, points = games[children.parents], points[children.parents] + children.points
        hashes = fingerprints(children.planes) + games.astype(np.uint64)
        _, distinct, positions = np.unique(hashes, return_index=True, return_inverse=True)
        most = np.zeros_like(distinct)
        np.maximum.at(most, positions, points)
        planes, games, points = children.planes.take(distinct, axis=2), games[distinct], most
        description = describe(planes)
        values = prospects(description, rules, network)
        over = description.finished
        np.maximum.at(scores, games[over], (points + values)[over])
        order = (games * 1e7 - points - values).argsort()
        order = order[~over[order]]
        kept = order[np.arange(len(order)) - games[order].searchsorted(games[order]) < BEAM_WIDTH]
        seen = description.features[:, kept], stakes_of(description, rules)[:, kept]
        turns.append(Turn(children.parents, children.points, positions, values, kept, *seen))
        planes, games, points = trimmed(planes.take(kept, axis=2)), games[kept], points[kept]
    return turns, scores[np.isfinite(scores)].mean()


def lessons(turns: list[Turn]) -> Samples:
    """Each position is worth its best move, by the estimates and by what the beam then found."""
    parts = []
    returns = np.zeros(0, np.float32)
    for before, turn in reversed(list(pairwise(turns))):
        values = turn.values.copy()
        values[turn.kept] += TRACE_DECAY * (returns - values[turn.kept])
        firsts = turn.parents.searchsorted(np.arange(len(before.kept)))
        returns = np.maximum.reduceat(turn.points + values[turn.positions], firsts)
        scale = before.stakes.sum(axis=0) + 100
        parts.append((before.features, before.stakes / scale, returns / scale))
    joined = (np.concatenate(part, axis=-1) for part in zip(*parts, strict=True))
    return Samples(*(part.T.astype(np.float32, "C") for part in joined))


class Learner:
    """Adam on the squared error. It learns on whitened features, which are highly correlated."""

    def __init__(self, network: Network, features: Floats) -> None:
        mean = features.mean(axis=0)
        variances, axes = np.linalg.eigh(np.cov(features.T))
        whiten = (axes / np.sqrt(variances + 0.02)).T
        self._whiten = np.eye(FEATURES + 1, dtype="f4")
        self._whiten[:-1] = np.column_stack([whiten, -whiten @ mean])
        first, *others = network.layers
        self._layers = [first @ np.linalg.inv(self._whiten), *(layer.copy() for layer in others)]
        self._means = [np.zeros_like(layer) for layer in self._layers]
        self._squares = [np.zeros_like(layer) for layer in self._layers]
        self._steps = 0

    @property
    def network(self) -> Network:
        first, *others = self._layers
        return Network((first @ self._whiten, *(layer.copy() for layer in others)))

    def randomise(self, random: np.random.Generator) -> None:
        for layer in self._layers[:-1]:
            layer[:] = random.normal(size=layer.shape) / np.sqrt(layer.shape[1])

    def step(self, features: Floats, stakes: Floats, returns: Floats, rate: float) -> None:
        signals = [features @ self._whiten[:-1, :-1].T + self._whiten[:-1, -1]]
        for layer in self._layers:
            result = signals[-1] @ layer[:, :-1].T + layer[:, -1]
            signals.append(result if layer is self._layers[-1] else result * (result > 0))
        errors = (signals.pop() * stakes).sum(axis=1) - returns
        slope = (errors * np.abs(np.float32(OPTIMISM) - (errors > 0)))[:, None] * stakes
        self._steps += 1
        rate *= min(1, self._steps / 300) * (1 - 0.999**self._steps) ** 0.5
        state = zip(self._layers, signals, self._means, self._squares, strict=True)
        for layer, signal, mean, square in reversed(list(state)):
            gradient = np.column_stack([slope.T @ signal, slope.sum(axis=0)])
            slope = (slope @ layer[:, :-1]) * (signal > 0)
            mean += 0.1 * (gradient + 1e-12 - mean)  # the offsets keep denormal numbers out
            square += 0.001 * (gradient * gradient + 1e-16 - square)
            layer -= rate * mean / np.sqrt(square)


def blank_network() -> Network:
    """It expects to take most of the commonest colour at once, and so begins by hoarding."""
    layers = [np.zeros((after, before + 1), "f4") for before, after in pairwise(LAYER_SIZES)]
    layers[-1][0, -1] = 0.5
    return Network(tuple(layers))


def train(rules: Rules, start: Rules | None, rounds: int, rate: float, seed: int) -> Network:
    random = np.random.default_rng(seed)
    network = network_for(start) if start else blank_network()
    memory: deque[Samples] = deque(maxlen=ROUNDS_REMEMBERED)
    scores: deque[float] = deque(maxlen=50)

    def play_round(network: Network) -> None:
        shape = random_shape(rules, random)
        turns, score = play(random_deals(shape, random), rules, network)
        if len(turns) > 1:
            memory.append(lessons(turns))
        if shape == usual_shape(rules):
            scores.append(score)

    for _ in range(ROUNDS_REMEMBERED // 2):
        play_round(network)
    learner = Learner(network, np.concatenate([samples.features for samples in memory]))
    if not start:
        learner.randomise(random)
    for done in range(1, rounds + 1):
        play_round(learner.network)
        draws = STEPS_A_ROUND * BATCH // len(memory)
        drawn = [(kept, random.integers(len(kept.returns), size=draws)) for kept in memory]
        features = np.concatenate([kept.features[rows] for kept, rows in drawn])
        stakes = np.concatenate([kept.stakes[rows] for kept, rows in drawn])
        returns = np.concatenate([kept.returns[rows] for kept, rows in drawn])
        for step in range(STEPS_A_ROUND):
            rows = slice(step, None, STEPS_A_ROUND)
            learner.step(features[rows], stakes[rows], returns[rows], rate * (1.02 - done / rounds))
        if done % 50 == 0:
            print(f"{done} rounds, {time.process_time():.0f} s: {np.mean(scores):.0f}", flush=True)
    return learner.network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", choices=RULE_SETS)
    parser.add_argument("--start", choices=RULE_SETS, help="go on from this rule set's network")
    parser.add_argument("--rounds", type=int, default=1000)
    parser.add_argument("--rate", type=float, default=0.002, help="the first learning rate")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    rules, start = RULE_SETS[options.rules], RULE_SETS.get(options.start)
    train(rules, start, options.rounds, options.rate, options.seed).save(network_path(rules))


if __name__ == "__main__":
    main()
