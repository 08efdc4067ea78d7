"""The weight of each measure, by rule set and number of colours, from scripts/tune_stones.py."""

# ruff: noqa: E501
# fmt: off
WEIGHTS: dict[str, dict[int, tuple[int, ...]]] = {
    "lines": {
        4: (8, 7, -6, 276, 255, 148, 167, 327, 542, -124, -137, -164, 198, -14, 67, 129, -43, -49, 9, 2, 5, 8, 36, 18),
    },
    "groups": {
        4: (100, 0, -100, -20, 0, 0, 40, 5, 0, 0, -110, -25, -30, -40, -10),
    },
    "samegame": {
        5: (100, 0, -850, -13, 0, 0, 26, 4, 0, 0, -72, -18, -22, -28, -8),
    },
}
# fmt: on
