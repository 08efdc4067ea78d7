"""Reveal, the reading band, the further keys, and the ways out."""

import pytest

from tests.desktop.curtain_driver import UP
from tests.desktop.other_program import WHITE
from tests.desktop.xserver import MANAGERS, stop, wait_equal, wait_until

every_manager = pytest.mark.parametrize("manager", MANAGERS)
SLATE, BLACK = (0x27, 0x32, 0x4A), (0, 0, 0)


def clear_band(x, curtain):
    """Its top and bottom."""
    return curtain.box().bottom, x.geometry(x.wait_for("Curtain shade (lower)")).y


@every_manager
def test_reveal_uncovers_a_full_screen_slide_from_the_top(x, other, hang):
    curtain = hang("reveal")
    desktop = tuple(x.numbers(x.root, "_NET_WORKAREA")[:4])
    assert curtain.box() == desktop
    wait_equal(x.taskbar, ["Curtain", "Document"])
    other.show_full_screen(other.window)
    other.wait_for_manager(other.open("Later", (300, 300, 200, 200)))
    x.activate(other.window)
    wait_equal(lambda: [x.pixel(640, y) for y in (1, 400, 760)], [SLATE] * 3)

    x.xdotool("mousemove", 10, 100, "mousedown", 1, "mousemove", 500, 300, "mouseup", 1)
    wait_equal(curtain.box, (0, 200, 1280, desktop[3] - 200))
    wait_equal(lambda: [x.pixel(640, y) for y in (199, 200, 760)], [WHITE, SLATE, SLATE])
    x.key("ctrl+shift+Next", "ctrl+shift+Next", "ctrl+shift+Prior")
    wait_equal(lambda: curtain.box().y, 200 + round(desktop[3] * 0.04))

    x.click(640, 600)
    x.click(640, 100)
    wait_equal(other.clicks, [(640, 100)])
    assert x.active() == other.window


@every_manager
@pytest.mark.parametrize("on_top", [True, False])
def test_the_band_is_clear_and_clicks_pass_through_its_shades(x, other, hang, on_top):
    curtain = hang("band", on_top=on_top)
    wait_equal(x.taskbar, ["Curtain", "Document"])
    x.click(10, 450, times=2)
    wait_until(lambda: abs(sum(clear_band(x, curtain)) - 900) <= 1, "the band to move")
    top, bottom = clear_band(x, curtain)
    wait_equal(
        lambda: [x.pixel(400, y) == WHITE for y in (top - 1, top, bottom - 1, bottom)],
        [False, True, True, False],
    )
    x.click(400, 650)
    wait_equal(other.clicks, [(400, 650)])
    x.activate(curtain.entry)
    wait_until(lambda: x.above(curtain.shade, other.window))
    x.click(400, 250)
    wait_equal(other.clicks, [(400, 650), (400, 250)])
    other.wait_for_manager(other.window)
    wait_equal(lambda: x.above(curtain.shade, other.window), on_top)


def test_the_band_follows_the_pointer_and_the_wheel_sets_its_height(x, hang):
    curtain = hang("band", follow=True, band=10)
    for y, band in [(200, (160, 240)), (600, (560, 640)), (5, (0, 80))]:
        x.move(500, y)
        wait_equal(lambda: curtain.ask("status") and clear_band(x, curtain)[1], band[1])
    x.click(10, 400, button=4, times=5)
    wait_equal(lambda: clear_band(x, curtain), (340, 460))


@every_manager
def test_a_blackout_takes_the_clicks_and_the_rails_menu_ends_it(x, other, hang):
    curtain = hang("band")
    x.activate(other.window)
    x.key("ctrl+shift+b")
    blackout = x.wait_for("Curtain blackout")
    wait_equal(lambda: [x.pixel(640, y) for y in (0, 400, 799)], [BLACK] * 3)
    wait_until(lambda: all(x.above(rail, blackout) for rail in curtain.rails), "the rails on top")
    wait_until(lambda: min(x.pixel(24, 400)) > 100, "the rail to show")
    assert x.taskbar() == ["Curtain", "Document"]
    x.click(400, 400)
    curtain.choose_from_menu("lift")
    wait_equal(lambda: [x.pixel(400, y) for y in (250, 400, 650)], [WHITE] * 3)
    x.click(400, 250)
    wait_equal(other.clicks, [(400, 250)])


def test_a_closed_opaque_shade_takes_clicks_even_with_click_through(x, other, hang):
    curtain = hang("reveal", click_through=True)
    x.click(400, 600)
    curtain.ask("height 50")
    x.click(400, 610)
    wait_equal(other.clicks, [(400, 610)])
    curtain.ask("height 100")
    curtain.choose_from_menu("close")
    assert curtain.process.wait(20) == 0
    assert other.clicks() == [(400, 610)]


def test_a_held_key_repeats_a_step_but_not_a_lift(x, hang):
    curtain = hang("reveal", step=0.5)
    x.run("xset", "r", "rate", 100, 100)
    x.xdotool("keydown", "ctrl+shift+Next")
    wait_until(lambda: curtain.box().y >= 20, "five steps")
    x.xdotool("keyup", "Next", "keydown", "l")
    wait_until(lambda: curtain.ask("status")["lifted"], "the lift")
    assert all(curtain.cli("status").stdout.count('"lifted": true') for _ in range(4))
    x.xdotool("keyup", "ctrl+shift+l", "key", "ctrl+shift+l")
    wait_until(lambda: 20 <= curtain.box().y < 700 and curtain.box().width > 1, "the shade")


def test_keys_can_be_changed_and_turned_off(x, other, hang):
    keys = {
        "key-more-transparent": "",
        "key-less-transparent": "Meta+F7",
        "key-step-down": '"Ctrl+Alt+."',
        "key-step-up": '"Ctrl+?"',
    }
    curtain = hang(**keys)
    x.activate(other.window)
    x.key("ctrl+shift+Up", "super+F7", "ctrl+alt+period", "ctrl+alt+period", "ctrl+question")
    wait_equal(lambda: (curtain.opacity(), curtain.box().height, other.presses(UP)), (55, 38, 1))
    assert curtain.output() == ""


def test_a_taken_key_is_named_and_the_rest_still_work(x, other, hang):
    other.hold_key(UP, modifiers=1 | 4)
    curtain = hang(**{"key-toggle": "Ctrl+F35"})
    assert curtain.output().splitlines() == [
        "triptych: Another program holds Ctrl+Shift+Up; the curtain's other keys still work.",
        "triptych: This keyboard has no Ctrl+F35; the curtain's other keys still work.",
    ]
    notice = x.wait_for("Curtain notice")
    assert x.taskbar() == ["Curtain", "Document"]
    x.activate(other.window)
    x.key("ctrl+shift+Down")
    wait_equal(curtain.opacity, 55)
    x.click(*x.geometry(notice).centre)
    wait_until(lambda: not x.visible(notice), "the notice to go")


@pytest.mark.parametrize("compositor", [False])
def test_clicks_pass_through_only_while_a_compositor_runs(x, other, hang):
    curtain = hang("band")
    assert curtain.output().startswith("triptych: No compositor is running")
    x.wait_for("Curtain notice")
    x.click(400, 250)
    compositor = x.spawn("xcompmgr", "-n")
    wait_equal(curtain.opacity, 55)
    curtain.ask("status")
    x.click(400, 260)
    wait_equal(other.clicks, [(400, 260)])
    stop(compositor)
    wait_equal(lambda: curtain.output().count("No compositor"), 2)
    curtain.ask("status")
    x.click(400, 270)
    x.click(400, 400)  # in the band
    wait_equal(other.clicks, [(400, 260), (400, 400)])
