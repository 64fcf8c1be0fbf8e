"""Playing, undoing and saving, for every game."""

from pathlib import Path
from random import Random

import pytest

from rulebook_engine import InputError, Match, Refusal, load_scenario, new_game, replay
from rulebook_engine.core.game import OUR_GAMES, Edition, game_ids
from rulebook_engine.core.pointing import located
from rulebook_engine.core.scenario import read_scenario

each_game = pytest.mark.parametrize("game", game_ids())
# In these, "end" is a move, and not one that a game can open with.
each_of_ours = pytest.mark.parametrize("game", OUR_GAMES)
SAVED = sorted((Path(__file__).parent.parent / "fixtures").glob("saved-*.toml"))


def play_on(match, moves, seed=0):
    random = Random(seed)
    for _ in range(moves):
        legal = [move for move in match.legal() if not move.startswith(("resign", "swap"))]
        if legal:
            match.play(random.choice(legal))
    return match


@each_game
def test_undo_and_redo_walk_the_same_positions(game):
    match = play_on(new_game(game, seed=3), 5)
    last = match.state()
    for _ in range(9):
        match.undo()
    assert match.state() == new_game(game, seed=3).state()
    for _ in range(9):
        match.redo()
    assert match.state() == last != new_game(game, seed=3).state()


@each_game
def test_a_new_move_replaces_the_undone_ones(game):
    match = play_on(new_game(game), 5)
    match.seek(0)
    assert len(match.history) > 1
    assert len(play_on(match, 1).history) == 1


@each_game
def test_an_outcomes_move_can_be_played_again(game):
    match, again = play_on(new_game(game, seed=3), 40), new_game(game, seed=3)
    for outcome in match.played:
        again.play(outcome.move)
    assert again.state() == match.state()


@each_of_ours
def test_a_forbidden_move_changes_nothing_and_cites_its_rule(game):
    match = new_game(game)
    refusal = match.play("end")
    assert isinstance(refusal, Refusal)
    assert (refusal.rule, match.history) == ("turn.order", [])


@each_of_ours
def test_a_move_that_cannot_be_read_raises(game):
    with pytest.raises(InputError, match="Did you mean “end”"):
        new_game(game).play("endd")


@each_game
def test_a_saved_game_opens_whole_whatever_has_become_of_the_pack(game):
    standard = new_game(game).edition
    edition = standard.changed({}, rulings=[ruling.id for ruling in standard.game.rulings[:1]])
    match = play_on(new_game(game, seed=5, pack=edition), 60)
    emptied = Edition(edition.game, {section: {} for section in edition.components})
    reopened = Match.resume(read_scenario(match.save().encode(), emptied))
    assert reopened.edition.rulings == edition.rulings
    assert reopened.cursor == match.cursor
    assert play_on(reopened, 30).state() == play_on(match, 30).state()


@each_game
def test_a_saved_game_keeps_the_moves_that_were_taken_back(game):
    match = play_on(new_game(game, seed=5), 12)
    last, length = match.state(), match.cursor
    match.seek(length // 3)
    scenario = read_scenario(match.save().encode())
    assert replay(scenario).position == match.position
    reopened = Match.resume(scenario)
    assert (reopened.cursor, len(reopened.history)) == (length // 3, length)
    reopened.seek(length)
    assert reopened.state() == last


@each_of_ours
def test_an_undone_move_that_the_rules_forbid_is_named(game):
    text = new_game(game).save().replace("undone = []", 'undone = ["end"]')
    with pytest.raises(InputError, match=r"undone\[1\]: It is refused by turn.order"):
        Match.resume(read_scenario(text.encode()))


@each_game
def test_a_packs_rulings_do_not_reach_a_saved_game(game):
    match = play_on(new_game(game, seed=5), 60)
    switched = match.edition.changed({}, rulings=[ruling.id for ruling in match.edition.game.rulings])
    reopened = Match.resume(read_scenario(match.save().encode(), switched))
    assert (reopened.edition.rulings, reopened.state()) == ((), match.state())


def test_each_game_has_a_saved_game_among_the_fixtures():
    assert {load_scenario(path).edition.game.id for path in SAVED} == set(OUR_GAMES)


@pytest.mark.parametrize("path", SAVED, ids=lambda path: path.stem)
def test_games_saved_by_a_release_still_end_where_they_did(path):
    scenario = load_scenario(path)
    assert scenario.moves and scenario.expect
    assert replay(scenario).mismatches == []


def test_a_result_tells_itself_in_either_language_and_marks_a_ruling():
    match = new_game("kingsguard", position={"cards": {"1:1": "fighter", "1:0": "golem"}})
    played, refused = (match.play("attack 1:1 1:0") for _ in range(2))
    told = [f"{located(event.message).text('ja')} [{event.rule}]" for event in played.events]
    assert played.text("ja").splitlines() == told
    assert refused.text() == f"Refused: {located(refused.message)} [attack.once] (our ruling)"
    assert refused.text("ja").endswith(f"{located(refused.message).text('ja')} [attack.once]（独自の裁定）")
    with pytest.raises(InputError, match="language"):
        played.text("fr")
