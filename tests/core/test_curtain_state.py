from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from triptych.core._curtain.commands import Command, status
from triptych.core._curtain.geometry import Rect, Stage, without_panels
from triptych.core._curtain.keys import Action
from triptych.core._curtain.presets import Preset, default_setup
from triptych.core._curtain.state import Curtain

STAGE = Stage(Rect(100, 0, 1000, 840), Rect(100, 40, 1000, 800), cursor=32)


def hung(preset=Preset.CLASSIC, stage=STAGE, **options):
    return Curtain.hung(replace(default_setup(preset), **options), stage)


def told(curtain, *lines):
    for line in lines:
        curtain = Command.parse(line).applied_to(curtain)
    return curtain


def test_classic_starts_between_the_rails_a_quarter_cursor_tall():
    assert STAGE.rails == ((100, 40, 64, 800), (1036, 40, 64, 800))
    assert (hung().shades, hung().opacity) == (((164, 40, 872, 8),), 0.5)


def test_reveal_starts_closed_and_uncovers_from_the_top():
    curtain = hung(Preset.REVEAL)
    assert (curtain.shades, curtain.opacity, curtain.height) == ((STAGE.desktop,), 1, 100)
    assert curtain.after(Action.STEP_DOWN).shades == ((100, 72, 1000, 768),)
    assert curtain.wheeled(-1) == curtain.after(Action.STEP_DOWN)


def test_the_band_keeps_its_height_at_the_desktops_ends():
    curtain = hung(Preset.BAND, band=10)
    assert curtain.unrolled_to(-50).shades == ((100, 40, 1000, 0), (100, 120, 1000, 720))
    assert curtain.unrolled_to(900).shades == ((100, 40, 1000, 720), (100, 840, 1000, 0))


def test_the_band_follows_only_on_its_own_screen_and_when_asked():
    following = hung(Preset.BAND, follow=True)
    assert following.pointer_at(500, 200).edge == 200
    for still in (hung(Preset.BAND), hung(follow=True), following.after(Action.TOGGLE)):
        assert still.pointer_at(500, 200) == still
    assert following.pointer_at(50, 200) == following


def test_a_drag_past_the_end_comes_back_to_the_same_grip():
    dragged = hung().unrolled_to(300).gripped_at(500).pointer_at(0, 0)
    assert dragged.edge == 48
    assert dragged.pointer_at(0, 510).edge == 310
    assert dragged.released().pointer_at(0, 510).edge == 48


@pytest.mark.parametrize(
    ("preset", "left"), [(Preset.CLASSIC, 8), (Preset.REVEAL, 0), (Preset.BAND, 0)]
)
def test_lifting_clears_the_screen_and_remembers_the_place(preset, left):
    curtain = hung(preset).unrolled_to(400)
    lifted = curtain.after(Action.BLACKOUT).after(Action.TOGGLE)
    assert (sum(shade.height for shade in lifted.shades), lifted.blackout) == (left, False)
    assert lifted.gripped_at(90).pointer_at(0, 90).released().after(Action.TOGGLE) == curtain
    assert not lifted.after(Action.BLACKOUT).after(Action.TOGGLE).blackout


@pytest.mark.parametrize(
    ("curtain", "passes"),
    [
        (hung(), False),
        (hung(transparency=100), True),
        (hung(Preset.BAND), True),
        (hung(Preset.BAND, stage=replace(STAGE, composited=False)), False),
        (hung(transparency=100, stage=replace(STAGE, composited=False)), False),
        (hung(Preset.REVEAL, click_through=True), False),
        (hung(Preset.REVEAL, click_through=True).with_height(99), False),
        (hung(Preset.REVEAL, click_through=True).with_height(50), True),
        (hung(Preset.REVEAL, click_through=True, transparency=30), True),
        (hung(click_through=True, transparency=0).with_height(100), False),
    ],
)
def test_nobody_clicks_blindly(curtain, passes):
    assert curtain.passes_clicks == passes


@pytest.mark.parametrize(
    ("lines", "height", "transparency"),
    [
        (["status"], 1, 50),
        (["height 40", "height +5", "transparency -7"], 45, 43),
        (["height 12,5%", "transparency 0"], 12.5, 0),
        (["height 999", "transparency +999"], 100, 100),
        (["height -999", "transparency -999"], 1, 0),
        (["height 40", "toggle"], 1, 50),
        (["height 40", "toggle", "show", "step -2"], 32, 50),
    ],
)
def test_commands(lines, height, transparency):
    found = status(told(hung(), *lines))
    assert (found["height"], found["transparency"]) == (height, transparency)


@pytest.mark.parametrize(
    "line", ["", "height", "height nan", "height 1e9", "height ٣", "height 1 2", "quit 1", "open"]
)
def test_malformed_commands(line):
    with pytest.raises(ValueError, match=r"takes one number|not a command"):
        Command.parse(line)


def test_a_panel_shrinks_only_its_own_monitor():
    whole, left, right = Rect(0, 0, 2000, 800), Rect(0, 0, 1000, 800), Rect(1000, 0, 1000, 600)
    below_right = [0, 0, 0, 230, 0, 0, 0, 0, 0, 0, 1000, 1999]
    between = [1040, 0, 0, 0, 0, 799, 0, 0, 0, 0, 0, 0]
    struts = [below_right, between, [0, 0, 20, 0], [0, 10, 0, 0]]
    assert without_panels(left, whole, struts) == (0, 20, 1000, 780)
    assert without_panels(right, whole, struts) == (1040, 20, 950, 550)


rows = st.integers(-500, 3000)
stages = st.builds(
    lambda desktop, cursor: Stage(desktop, desktop, cursor),
    st.builds(Rect, rows, rows, st.integers(320, 4000), st.integers(200, 3000)),
    st.integers(8, 256),
)
changes = st.one_of(
    st.tuples(st.just(Curtain.after), st.sampled_from(Action)),
    st.tuples(st.sampled_from([Curtain.unrolled_to, Curtain.gripped_at]), rows),
    st.tuples(st.sampled_from([Curtain.with_height, Curtain.wheeled]), st.floats(-200, 200)),
    st.tuples(st.just(Curtain.pointer_at), rows, rows),
    st.tuples(st.just(Curtain.released)),
    st.tuples(st.just(Curtain.on), stages),
)


@given(st.sampled_from(Preset), stages, st.lists(changes, max_size=30))
def test_whatever_happens_the_shades_stay_on_the_desktop(preset, stage, history):
    curtain = hung(preset, stage)
    for change, *arguments in history:
        curtain = change(curtain, *arguments)
        desktop = curtain.stage.desktop
        assert all(shade.overlap(desktop).area == shade.area for shade in curtain.shades)
        assert sum(shade.height for shade in curtain.shades) <= desktop.height
        assert 0 <= curtain.transparency <= 100
        assert 0 <= curtain.height <= 100


@given(stages, st.floats(0, 1))
def test_the_edge_lands_on_the_very_pixel(stage, share):
    y = stage.desktop.y + int(share * stage.desktop.height)
    assert hung(Preset.REVEAL, stage).unrolled_to(y).edge == y
