"""The curtain as it hangs, and everything that can be done to it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from triptych.core._curtain.geometry import Rect, Stage
from triptych.core._curtain.keys import Action
from triptych.core._curtain.presets import BAND_RANGE, Preset, Setup

RAIL_OPACITY = 0.5
_TRANSPARENCY_STEP = 5

# Below this transparency and above this share of the desktop, a click would be made blindly.
_BLIND_TRANSPARENCY = 5
_BLIND_COVER = 0.9


@dataclass(frozen=True, slots=True)
class Curtain:
    """Lengths are kept in percent of the desktop's height, so they outlast a change of screen."""

    setup: Setup
    stage: Stage
    level: float  # how far down the edge is, or the middle of the band
    band: float
    transparency: int
    lifted: bool = False
    blackout: bool = False
    grip: float | None = None  # during a drag, how many pixels the edge is below the pointer

    @classmethod
    def hung(cls, setup: Setup, stage: Stage) -> Curtain:
        level = 50 if setup.preset is Preset.BAND else 0
        return cls(setup, stage, level, setup.band, setup.transparency)

    # What is seen

    @property
    def edge(self) -> int:
        """The screen row of the moving edge, or of the middle of the band."""
        return self._row(self._shown_level)

    @property
    def height(self) -> float:
        """Of the shade, or of the clear band, in percent."""
        if self.setup.preset is Preset.BAND:
            return self.band
        return 100 - self._shown_level if self.setup.preset is Preset.REVEAL else self._shown_level

    @property
    def shades(self) -> tuple[Rect, ...]:
        """Always as many as the preset has. One that covers nothing has no height."""
        desktop = self.stage.desktop
        if self.setup.preset is Preset.CLASSIC:
            left, right = self.stage.rails
            return (Rect.between(left.right, desktop.y, right.x, self.edge),)
        # These run under the rails, which are translucent and would show the ends of the lines.
        if self.setup.preset is Preset.REVEAL:
            return (Rect.between(desktop.x, self.edge, desktop.right, desktop.bottom),)
        clear = desktop.height if self.lifted else round(desktop.height * self.band / 100)
        top = _clamp(self.edge - clear // 2, desktop.y, desktop.bottom - clear)
        return (
            Rect.between(desktop.x, desktop.y, desktop.right, int(top)),
            Rect.between(desktop.x, int(top) + clear, desktop.right, desktop.bottom),
        )

    @property
    def opacity(self) -> float:
        return 1 - self.transparency / 100 if self.stage.composited else 1

    @property
    def passes_clicks(self) -> bool:
        if not self.stage.composited:
            return False
        if self.transparency == 100:
            return True
        covered = sum(shade.height for shade in self.shades) / self.stage.desktop.height
        blind = self.transparency < _BLIND_TRANSPARENCY and covered >= _BLIND_COVER
        return self.setup.click_through and not blind

    @property
    def dragging(self) -> bool:
        return self.grip is not None

    @property
    def follows(self) -> bool:
        """Whether the band goes where the pointer does, just now."""
        busy = self.lifted or self.blackout or self.dragging
        return self.setup.preset is Preset.BAND and self.setup.follow and not busy

    # The pointer, in screen coordinates

    def unrolled_to(self, y: float) -> Curtain:
        desktop = self.stage.desktop
        return self._with_level(100 * (y - desktop.y) / desktop.height)

    def gripped_at(self, y: float) -> Curtain:
        return replace(self, grip=self.edge - y)

    def pointer_at(self, x: float, y: float) -> Curtain:
        if self.grip is not None:
            return self.unrolled_to(y + self.grip)
        return self.unrolled_to(y) if self.follows and self.stage.screen.holds(x, y) else self

    def released(self) -> Curtain:
        return replace(self, grip=None)

    def wheeled(self, notches: float) -> Curtain:
        """Away from the user is positive. Classic has no use for the wheel."""
        if self.setup.preset is Preset.BAND:
            return self.with_height(self.band + notches)
        return self.stepped(-notches) if self.setup.preset is Preset.REVEAL else self

    # Keys and commands

    def after(self, action: Action) -> Curtain:
        match action:
            case Action.MORE_TRANSPARENT:
                return self.with_transparency(self.transparency + _TRANSPARENCY_STEP)
            case Action.LESS_TRANSPARENT:
                return self.with_transparency(self.transparency - _TRANSPARENCY_STEP)
            case Action.STEP_UP:
                return self.stepped(-1)
            case Action.STEP_DOWN:
                return self.stepped(1)
            case Action.TOGGLE:
                return self.with_lifted(not self.lifted or self.blackout)
            case Action.BLACKOUT:
                return replace(self, blackout=not self.blackout)

    def stepped(self, steps: float) -> Curtain:
        return self._with_level(self._shown_level + steps * self.setup.step)

    def with_lifted(self, lifted: bool) -> Curtain:
        """Lifting is the way out, so it ends a blackout too."""
        return replace(self, lifted=lifted, blackout=self.blackout and not lifted)

    def with_height(self, percent: float) -> Curtain:
        if self.setup.preset is Preset.BAND:
            return replace(self, band=_clamp(percent, *BAND_RANGE), lifted=False)
        return self._with_level(100 - percent if self.setup.preset is Preset.REVEAL else percent)

    def with_transparency(self, percent: float) -> Curtain:
        return replace(self, transparency=round(_clamp(percent, 0, 100)))

    def on(self, stage: Stage) -> Curtain:
        return replace(self, stage=stage)

    @property
    def _level_range(self) -> tuple[float, float]:
        if self.setup.preset is Preset.BAND:
            return self.band / 2, 100 - self.band / 2
        if self.setup.preset is Preset.REVEAL:
            return 0, 100
        least = max(round(self.stage.cursor / 4), 1)
        return min(100 * least / self.stage.desktop.height, 100), 100

    @property
    def _shown_level(self) -> float:
        away = {Preset.CLASSIC: 0, Preset.REVEAL: 100, Preset.BAND: self.level}[self.setup.preset]
        return _clamp(away if self.lifted else self.level, *self._level_range)

    def _with_level(self, level: float) -> Curtain:
        level = _clamp(level, *self._level_range)
        if self.lifted and self._row(level) == self.edge:
            return self  # nothing would move, so keep the place to put it back to
        return replace(self, level=level, lifted=False)

    def _row(self, level: float) -> int:
        return self.stage.desktop.y + round(self.stage.desktop.height * level / 100)


def _clamp(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))
