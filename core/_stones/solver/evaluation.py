"""The points that positions should still bring."""

import numpy as np

from triptych.core._stones.rules import Rules
from triptych.core._stones.solver.features import Description
from triptych.core._stones.solver.network import COLUMN_WORTH, Floats, Network, stakes_of
from triptych.core._stones.solver.planes import endings


def prospects(description: Description, rules: Rules, network: Network) -> Floats:
    """Exact for finished positions, and otherwise an estimate."""
    values: Floats = (network.shares(description.features) * stakes_of(description, rules)).sum(0)
    finished = description.finished.nonzero()[0]
    if len(finished):
        values[finished] = endings(description.counts[:, finished], rules)
        if rules.refills:
            values[finished] -= np.float32(COLUMN_WORTH) * description.columns[finished]
    return values
