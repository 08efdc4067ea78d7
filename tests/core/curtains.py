"""A curtain on a small stage, which has a panel along its top."""

from triptych.core._curtain.commands import Command
from triptych.core._curtain.geometry import Rect, Stage
from triptych.core._curtain.presets import Preset
from triptych.core._curtain.setup import restored_setup
from triptych.core._curtain.state import Curtain

STAGE = Stage(Rect(100, 0, 1000, 1000), Rect(100, 200, 1000, 800), cursor=32)


def hung(preset=Preset.CLASSIC, stage=STAGE, **options):
    stored = {name.replace("key_", "key-"): str(value) for name, value in options.items()}
    return Curtain.hung(restored_setup(preset, stored), stage)


def told(curtain, *lines):
    for line in lines:
        curtain = Command.parse(line).applied_to(curtain)
    return curtain
