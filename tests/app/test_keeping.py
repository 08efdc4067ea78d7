"""Never losing a game."""

import pytest

from tests.app.driving import flush
from tests.app.killing import kill_repeatedly
from triptych.core._kinds import KINDS
from triptych.core._storage.records import Records


def test_the_next_start_resumes_both_games_the_tab_and_the_size(launch):
    first = launch("puzzle", par=False, motion=False)
    games = []
    for keys in ("Alt+1", "Alt+3"):
        first.press(keys)
        for _ in range(3):
            first.play(first.board.moves()[-1])
        first.press("Ctrl+Z")
        games.append(first.game)
    first.window.resize(790, 610)
    flush()
    first.window.close()

    second = launch()
    assert (second.tabs.currentIndex(), second.window.size().toTuple()) == (2, (790, 610))
    for keys, game in zip(("Alt+1", "Alt+3"), games, strict=True):
        second.press(keys)
        assert second.shown() == game.board.rows()
        assert second.page.session.seconds >= game.notes.seconds > 0
        second.press("Ctrl+Y")
        assert second.shown() == game.boards[3].rows()
        second.press("Ctrl+R")
        assert second.shown() == game.start.rows()


@pytest.mark.parametrize(("text", "told"), [("{", "set aside"), ('{"format": 9}', "newer")])
def test_a_save_that_cannot_be_used_is_kept_and_told(launch, tmp_path, text, told):
    launch("stones").window.close()
    (path,) = tmp_path.rglob("*.json")
    path.write_text(text)
    player = launch("stones", par=False)
    assert told in player.text("notice")
    player.press("Ctrl+N")
    player.window.close()
    assert [file.read_text() for file in path.parent.iterdir()].count(text) == 1


def test_two_windows_lose_no_record(launch, tmp_path):
    players = [launch("stones", "2x2c2-lines-0:1111", par=False, motion=False) for _ in range(2)]
    for player in players:
        player.play(0)
        player.wait(lambda player=player: "record" in player.text("record"))
    assert len(Records(tmp_path, KINDS["stones"], print).stored()["2x2c2-lines"]) == 2


def test_nonsense_in_the_settings_counts_as_the_defaults(launch, tmp_path):
    (tmp_path / "settings.ini").write_text(
        "[General]\ntheme=7\nlanguage=xx\n[window]\ntab=a,b\ngeometry=wide\n"
        "[stones]\nwidth=900\nheight=tall\ncolours=1,2\ngradient=@Size(1 2)\n"
    )
    player = launch()
    player.press("Alt+3", "Ctrl+N")
    assert (player.board.stones, player.board.colours) == (64, 4)


def test_kill_9_loses_at_most_one_move(tmp_path):
    assert max(kill_repeatedly(tmp_path, kills=6, seed=1)) <= 1
