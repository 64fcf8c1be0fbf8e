"""`bot` and `simulate`, as a notebook calls them."""

import subprocess
import sys

import pytest

from rulebook_engine import InputError, bot, new_game, simulate
from rulebook_engine.core.game import OUR_GAMES, game_ids

DUEL = {"cards": {"1:1": "fighter", "1:0": "kobold"}}


def played_out(match, player):
    while legal := match.legal():
        move = player(match)
        assert move in legal
        match.play(move)
    return match


@pytest.mark.parametrize("game", game_ids())
def test_a_seed_repeats_a_bots_game(game):
    one, again, other = (played_out(new_game(game), bot("random", seed)).save() for seed in (1, 1, 2))
    assert one == again != other


@pytest.mark.parametrize("game", OUR_GAMES)
def test_a_bot_plays_the_same_by_name_as_a_function_and_by_hand_from_its_rows_seed(game):
    rows = simulate(game, bot="greedy", games=2, seed=3)
    assert rows == simulate(game, bot=bot("greedy"), games=2, seed=3)
    assert rows == simulate(game, bot="greedy", games=2, seed=3, jobs=2)
    for row in rows:
        match = played_out(new_game(game, seed=row["seed"]), bot("greedy"))
        assert (row["won"], row["moves"]) == (match.state()["phase"] == "won", len(match.played))
        assert {type(value) for value in row.values()} <= {bool, int, str}


def test_one_bot_can_play_two_games_by_turns():
    planner, matches = bot("planner"), [new_game(game) for game in OUR_GAMES]
    for match in matches * 3:
        match.play(planner(match))
    assert [len(match.played) for match in matches] == [3, 3]


def test_a_bot_resigns_a_game_that_neither_side_can_win():
    wall = {"monsters": {"kobold": {"life": 99, "attack": 0, "arrows": []}}}
    match = played_out(new_game("kingsguard", position=DUEL, components=wall), bot("planner"))
    assert (str(match.played[-1].move), match.state()["turn"]) == ("resign", 30)


def test_a_row_tells_what_was_dealt():
    (row,) = simulate("sinister", "random", 1, players=3, difficulty="deadly", classes=["warden"])
    dealt = new_game("sinister", seed=row["seed"], players=3).state()
    assert (row["players"], row["sorcerer_health"], row["blue_class"]) == (3, 39, "warden")
    assert (row["first"], row["green_ritual"]) == (dealt["active"], dealt["players"]["green"]["ritual"])


def test_a_bot_may_fix_the_wheel_and_its_row_counts_the_spins():
    greedy = bot("greedy")
    (row,) = simulate("kingsguard", lambda match: greedy(match).replace("wheel", "wheel army"), 1)
    assert (row["army_first"], row["monsters_first"]) == (row["turns"], 0)
    assert row["deck"].split() == new_game("kingsguard", seed=row["seed"]).state()["deck"]


def test_games_can_start_from_a_position_with_cards_of_their_own():
    assert [row["moves"] for row in simulate("kingsguard", games=2, position=DUEL)] == [1, 1]
    tough = {"monsters": {"kobold": {"life": 9, "attack": 2, "arrows": [(0, 1)]}}}
    assert simulate("kingsguard", games=1, position=DUEL, components=tough)[0]["ending"] == "end.king"


def test_a_bot_of_ones_own_plays_without_what_is_taken_away():
    pair = {"cards": {"1:1": "fighter", "2:1": "fighter", "1:0": "golem"}}
    options = {"bot": lambda match: "resign" if match.played else "attack 1:1+2:1 1:0", "position": pair}
    assert simulate("kingsguard", games=1, **options)[0]["moves"] == 2
    with pytest.raises(InputError, match=r"form\.shape"):
        simulate("kingsguard", games=1, without=["formations"], **options)


def test_a_bot_may_try_moves_and_take_them_back():
    def careful(match):
        for move in match.legal():
            match.play(move)
            won = match.state()["phase"] == "won"
            match.undo()
            if won:
                return move
        return "resign"

    assert simulate("kingsguard", careful, 1, position=DUEL)[0]["won"]


def test_a_bot_that_goes_round_in_circles_is_cut_off_soon():
    (row,) = simulate("kingsguard", lambda match: match.legal()[0], 1)
    assert (row["ending"], row["won"], row["moves"] <= 100) == ("stalled", False, True)


@pytest.mark.parametrize(
    ("player", "said"),
    [
        (lambda match: "end", r"At move 1 of the game with seed \d+: .*'end'.*turn\.order.*Open now: story"),
        (lambda match: "stroy", "Did you mean “story”"),
        (lambda match: None, "returned None. This should be one move"),
        (lambda match: match.legal(), r"returned \['story'\]. This should be one move"),
        (lambda match: match.play("story"), "left the match changed"),
        (lambda position, legal: legal[0], r"one argument, the match, but it takes \(position, legal\)"),
    ],
)
def test_a_bots_mistake_is_named(player, said):
    with pytest.raises(InputError, match=said):
        simulate("sinister", player)


def test_a_script_gets_no_bar_and_needs_no_processes():
    script = (
        "import sys; sys.modules['multiprocessing'] = None\n"
        "from rulebook_engine import simulate\n"
        "print(len(simulate('sinister', 'greedy', 8)), 'IPython' in sys.modules)"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert (ran.stdout, ran.stderr) == ("8 False\n", "")
