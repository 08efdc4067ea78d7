"""The small network that estimates the points still to come. See scripts/train_stones.py."""

import io
import lzma
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from triptych.core._stones.rules import Rules
from triptych.core._stones.solver.features import Description
from triptych.resources._files import resource_path

Floats = NDArray[np.float32]

STAKES = 4
# Under rules that refill, a column that a plan leaves standing forgoes about this many points.
COLUMN_WORTH = 100
# A product of this few positions stays under the size at which BLAS starts threads.
_BLOCK = 48


@dataclass(frozen=True, slots=True)
class Network:
    """Rectified layers, each a matrix whose last column is its bias."""

    layers: tuple[Floats, ...]

    def shares(self, features: Floats) -> Floats:
        """How much of each stake a position should win."""
        inputs, positions = features.shape
        blocks = -(-positions // _BLOCK)
        signal = np.zeros((inputs, blocks * _BLOCK), np.float32)
        signal[:, :positions] = features
        for layer in self.layers:
            result = np.empty((len(layer), blocks * _BLOCK), np.float32)
            np.matmul(layer[:, :-1], _in_blocks(signal), out=_in_blocks(result))
            result += layer[:, -1:]
            if layer is not self.layers[-1]:
                np.maximum(result, np.zeros_like(result[0]), out=result)
            signal = result
        return signal[:, :positions]

    def save(self, path: Path) -> None:
        archive = io.BytesIO()
        np.savez(archive, *self.layers)
        path.write_bytes(lzma.compress(archive.getvalue()))


def _in_blocks(signal: Floats) -> Floats:
    return signal.reshape(len(signal), -1, _BLOCK).swapaxes(0, 1)


def network_path(rules: Rules) -> Path:
    return resource_path("tables", f"stones-{rules.name}.xz")


@cache
def network_for(rules: Rules) -> Network:
    with np.load(io.BytesIO(lzma.decompress(network_path(rules).read_bytes()))) as archive:
        return Network(tuple(archive.values()))


def stakes_of(description: Description, rules: Rules) -> Floats:
    """What there is to win, so that one network serves boards of every size."""
    counts = description.counts.astype(np.float32)
    stakes = np.empty((STAKES, counts.shape[1]), np.float32)
    stakes[0] = counts.max(axis=0) ** 2
    stakes[1] = ((counts * counts).sum(axis=0) - stakes[0]) / 4
    stakes[2] = counts.sum(axis=0) * 4
    stakes[3] = COLUMN_WORTH * description.columns if rules.refills else rules.clear_bonus + 10
    return stakes
