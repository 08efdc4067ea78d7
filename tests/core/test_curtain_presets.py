from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from triptych.core._curtain.keys import Action, Chord
from triptych.core._curtain.presets import Preset, default_setup, restored_setup


def test_classic_has_only_the_briefs_two_keys_and_the_others_have_all():
    assert {a: str(chord) for a, chord in default_setup(Preset.CLASSIC).keys.items()} == {
        Action.MORE_TRANSPARENT: "Ctrl+Shift+Up",
        Action.LESS_TRANSPARENT: "Ctrl+Shift+Down",
    }
    for preset in (Preset.REVEAL, Preset.BAND):
        assert len(set(default_setup(preset).keys.values())) == len(Action)


@pytest.mark.parametrize("preset", Preset)
def test_a_changed_setup_comes_back_as_it_was_stored(preset):
    setup = replace(default_setup(preset), colour="#102030", on_top=False, monitor="DP-1", step=2.5)
    setup = setup.with_key(Action.MORE_TRANSPARENT, None)
    setup = setup.with_key(Action.TOGGLE, Chord.parse("Ctrl++"))
    assert restored_setup(preset, setup.stored()) == setup


@pytest.mark.parametrize(
    "spoilt",
    [
        {"colour": "red"},
        {"transparency": "101"},
        {"transparency": "half"},
        {"on_top": "perhaps"},
        {"band": "0"},
        {"step": "nan"},
        {"key-toggle": "Ctrl+"},
        {"key-toggle": "Shift+A"},
    ],
)
def test_a_bad_value_takes_its_default_and_spoils_nothing_else(spoilt):
    expected = replace(default_setup(Preset.BAND), follow=True)
    assert restored_setup(Preset.BAND, {"follow": "true", **spoilt}) == expected


def test_one_key_never_has_two_actions():
    setup = restored_setup(Preset.CLASSIC, {"key-toggle": "Shift+Ctrl+Up"})
    assert setup == default_setup(Preset.CLASSIC)


@given(st.dictionaries(st.sampled_from(list(default_setup(Preset.BAND).stored())), st.text()))
def test_any_stored_text_gives_a_setup_that_survives_storing(stored):
    setup = restored_setup(Preset.BAND, stored)
    assert restored_setup(Preset.BAND, setup.stored()) == setup


@pytest.mark.parametrize(
    ("text", "blocks"),
    [("A", True), ("Shift+Space", True), ("Alt+A", False), ("F9", False), ("PgDown", False)],
)
def test_keys_that_would_block_typing(text, blocks):
    assert Chord.parse(text).blocks_typing == blocks
