from hypothesis import given

from tests.core.strategies import games
from triptych.core._playthrough import Notes, Playthrough
from triptych.core._reading.codes import read_code

START = read_code("3x3:1,2,3,4,0,6,7,5,8")


@given(games())
def test_undoing_everything_gives_the_start_and_playing_again_the_end(game):
    start, end, moves = game.start, game.board, list(game.moves)
    while game.can_undo:
        game.go_to(game.position - 1)
    assert game.board == start
    assert Playthrough.replayed(game.board, moves).board == end


def test_another_move_forgets_redo_but_the_same_one_keeps_it():
    game = Playthrough.replayed(START, [2, 1, 4])
    game.go_to(0)
    game.play(2)
    assert game.moves == [2, 1, 4]
    game.play(3)
    assert (game.moves, game.can_redo) == ([2, 3], False)


def test_undo_marks_a_game_and_restart_makes_it_a_second_try():
    game = Playthrough.replayed(START, [2, 1], Notes(ranked=True, seconds=9))
    assert not game.notes.assisted
    game.go_to(1)
    assert (game.notes.assisted, game.notes.ranked) == (True, True)
    game.restart()
    assert (game.board, game.notes.ranked, game.notes.seconds) == (START, False, 0)


def test_par_only_improves_and_endless_has_none():
    game = Playthrough(START)
    for value in (8, 4, 6):
        game.offer_par(value)
    assert game.notes.par == 4
    endless = Playthrough(read_code("2x2c2-endless-0:1122"))
    endless.offer_par(8)
    assert endless.notes.par is None
