"""What both games share: undo, the clock, custom and daily boards, sharing and records."""

from datetime import date

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QFileDialog, QSpinBox, QTreeWidget

from tests.app.driving import pause, pick_file, tick
from triptych.core._kinds import KINDS
from triptych.core._reading.codes import read_code

PUZZLE = "3x3:1,2,3,4,0,6,7,5,8"
STONES = "4x2c3-groups-0:1123 2233"
BOTH = pytest.mark.parametrize("tab", ["puzzle", "stones"])


def table(player):
    tree = player.dialog().findChild(QTreeWidget)
    items = (tree.topLevelItem(row) for row in range(tree.topLevelItemCount()))
    return [[item.text(column) for column in range(tree.columnCount())] for item in items]


def records(player):
    player.choose("Progress…")
    rows = table(player)
    player.answer("Cancel")
    return rows


def fill_in(player, **numbers):
    for name, value in numbers.items():
        box = player.dialog().findChild(QSpinBox, name)
        box.selectAll()
        QTest.keyClicks(box, str(value))


def play_out(player):
    while not player.board.finished:
        player.play(player.board.moves()[0])
        player.rest()


@BOTH
def test_undo_redo_and_restart_are_animated(launch, tab):
    player = launch(tab, par=False)
    for _ in range(3):
        player.rest()
        player.play(player.board.moves()[-1])
    boards = list(player.game.boards)
    for keys, position in (("Ctrl+Z", 2), ("Ctrl+Z", 1), ("Ctrl+Shift+Z", 2), ("Ctrl+Y", 3)):
        player.rest()
        player.press(keys)
        assert player.page.view.moving
        player.rest()
        assert player.shown() == boards[position].rows()
        assert player.text("moves") == str(position)
    player.push("Restart")
    player.rest()
    assert player.shown() == boards[0].rows()
    assert not player.action("Undo").isEnabled()
    assert "does not count for the records" in player.text("status")
    assert not player.dialogs()


@BOTH
def test_one_switch_turns_motion_off(launch, tab):
    player = launch(tab, par=False)
    player.push("Settings")
    tick(player.dialog().findChild(QCheckBox, "motion"))
    player.answer("Close")
    for act in (lambda: player.press("Ctrl+N"), lambda: player.play(player.board.moves()[0])):
        act()
        assert not player.page.view.moving
        assert player.shown() == player.board.rows()


def test_the_clock_runs_from_the_first_move_and_only_in_sight(launch, monkeypatch):
    now = [100.0]
    monkeypatch.setattr("triptych.app._game.session.monotonic", lambda: now[0])
    player = launch("puzzle", PUZZLE, par=False)
    steps = [
        (lambda: None, 0),
        (lambda: player.play(2), 10),
        (lambda: player.press("Alt+3"), 10),
        (lambda: player.press("Alt+1"), 20),
        (player.window.showMinimized, 20),
        (player.window.showNormal, 30),
        (lambda: player.press("F1"), 30),
        (lambda: player.answer("Close"), 40),
        (lambda: player.press("Ctrl+O"), 40),
        (lambda: player.answer("Cancel"), 50),
    ]
    session = player.page.session
    for act, seconds in steps:
        act()
        pause(1)
        now[0] += 10
        assert session.seconds == seconds
    player.wait(lambda: player.text("time") == "0:50")


def test_a_custom_puzzle_offers_another_like_it(launch):
    player = launch("puzzle", par=False)
    player.choose("Custom game…")
    fill_in(player, width=5, height=2)
    player.answer("Deal")
    first = player.game
    player.push("Another like this")
    player.rest()
    assert player.game is not first
    assert [len(row) for row in player.shown()] == [5, 5]
    player.choose("New game")
    assert len(player.tiles()) == 15


def test_custom_stones_last_until_the_defaults_are_restored(launch):
    player = launch("stones", par=False)
    player.choose("Custom game…")
    fill_in(player, width=20, height=3, colours=9)
    tick(player.dialog().findChild(QCheckBox))
    assert player.dialog().choices.sure_to_clear
    for act in (lambda: player.answer("Deal"), lambda: player.push("New game")):
        before = player.game
        act()
        player.wait(lambda before=before: player.game is not before)
        player.rest()
        assert (len(player.shown()), len(player.stones()), player.board.colours) == (3, 60, 9)
    player.choose("Custom game…")
    player.answer("Restore Defaults")
    player.answer("Deal")
    assert player.board.stones == 64


@BOTH
def test_the_daily_board_is_taken_up_again_and_counts_once(launch, tab):
    player = launch(tab, par=False, motion=False)
    daily = KINDS[tab].daily_board(date.today())
    player.push("Daily board")
    player.wait(lambda: player.game.start == daily)
    player.play(daily.moves()[0])
    player.press("Ctrl+N", "Ctrl+D")
    player.wait(lambda: player.game.start == daily)
    assert (player.game.position, player.game.notes.ranked) == (1, True)
    if tab == "stones":
        play_out(player)
        player.press("Ctrl+D")
        player.wait(lambda: player.game.position == 0)
        assert (player.board, player.game.notes.ranked) == (daily, False)


def test_a_copied_code_opens_on_its_own_tab(launch):
    player = launch("stones", STONES, par=False)
    player.play(0)
    player.choose("Copy code")
    code = QApplication.clipboard().text()
    player.press("Alt+1")
    player.open(code)
    assert player.tabs.currentIndex() == 2
    assert player.shown() == read_code(STONES).rows()


def test_a_grid_in_a_file_is_stones_on_the_stones_tab(launch, tmp_path):
    path = tmp_path / "board.csv"
    path.write_text("Mine\r\n1;2\r\n3;1\r\n1;1\r\n")
    player = launch("stones", STONES)
    player.choose("Open file…")
    pick_file(player.dialog(), path)
    player.wait(lambda: player.board.height == 3)
    assert (player.board.rows(), player.board.rules.name) == ([[1, 2], [3, 1], [1, 1]], "groups")
    assert not any(isinstance(dialog, QFileDialog) for dialog in player.dialogs())


@pytest.mark.parametrize(
    ("text", "cause"), [("2x2:2,1,3,0", "unsolvable"), ("1 2\n3 <b>x", "Row 2: '<b>x'")]
)
def test_bad_input_is_named_and_leaves_the_game(launch, text, cause):
    player = launch("puzzle", PUZZLE, par=False)
    player.play(2)
    game = player.game
    player.paste(text)
    player.wait(lambda: cause in player.text("notice"))
    assert (player.game, game.moves) == (game, [2])
    player.push("Dismiss")
    assert not player.text("notice")


def test_a_finished_deal_counts_once_and_can_be_played_again(launch):
    player = launch("stones", STONES, par=False)
    play_out(player)
    score = str(player.board.score)
    player.wait(lambda: player.text("record") == "A new record!")
    player.press("Ctrl+Z", "Ctrl+Y")
    player.choose("Progress…")
    ((place, points, _, _, helped),) = table(player)
    assert (place, points, helped) == ("1", score, "")
    player.answer("Play this board again")
    player.rest()
    assert player.board == read_code(STONES)
    play_out(player)
    assert len(records(player)) == 1


def test_undo_marks_a_record(launch):
    player = launch("puzzle", PUZZLE, par=False)
    player.press("Down", "Ctrl+Z", "Up", "Left")
    player.answer("OK")
    ((_, moves, _, _, helped),) = records(player)
    assert (moves, helped) == ("2", "undo or coach")


def test_opened_boards_and_second_tries_do_not_count(launch):
    player = launch("stones", STONES, par=False, motion=False)
    player.play(0)
    player.press("Ctrl+R")
    play_out(player)
    player.open(STONES)
    play_out(player)
    assert records(player) == []


def test_a_replaced_game_can_be_reopened(launch):
    player = launch("puzzle", PUZZLE, par=False)
    player.press("Down", "Left", "Ctrl+Z", "Ctrl+N")
    player.choose("Recent games…")
    assert table(player)[0][1:3] == ["3×3", "1"]
    player.answer("Reopen")
    player.press("Ctrl+Y")
    player.rest()
    assert player.shown() == [[1, 3, 0], [4, 2, 6], [7, 5, 8]]
