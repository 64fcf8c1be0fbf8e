"""Moves that say what was drawn and spun, and games played with real cards."""

import tomllib
from pathlib import Path
from random import Random

import pytest

from rulebook_engine import InputError, Match, bot, new_game
from rulebook_engine.bots.coach import review
from rulebook_engine.bots.strategy import find_strategy
from rulebook_engine.kingsguard.rules.hidden import with_real_cards


def real(**position):
    return new_game("kingsguard", position={"real_cards": True, "phase": "spawn"} | position)


def told(outcome):
    before, after = outcome.before, outcome.position
    if outcome.move.verb == "spawn":
        new = (f"{kind} on {cell[0]}" for cell, kind in after.monsters.items() if cell not in before.monsters)
        return f"spawn {', '.join(new)}"
    return f"wheel {after.first}" if outcome.move.verb == "wheel" else outcome.move


@pytest.mark.parametrize("seed", range(20))
def test_a_game_that_is_told_a_seeded_games_chance_reaches_its_positions(seed):
    dealt, random = new_game("kingsguard", seed=seed), Random(seed)
    followed = Match(dealt.edition, with_real_cards(dealt.start))
    while (legal := dealt.legal()[:-1]) and dealt.cursor < 120:
        followed.play(told(dealt.play(random.choice([random.choice(legal), legal[-1]]))))
        assert followed.position == with_real_cards(dealt.position)
    assert dealt.position.turn > 1
    assert Match.resume(followed.save()).position == followed.position


def test_a_game_saved_in_format_2_opens_and_is_saved_as_it_was():
    text = (Path(__file__).parents[1] / "fixtures/saved-kingsguard-2.toml").read_text("utf-8")
    match = Match.resume(text)
    assert (match.cursor, len(match.history), match.state()["phase"]) == (23, 25, "advance")
    assert tomllib.loads(match.save()) == tomllib.loads(text.partition("[expect]")[0])


def test_a_named_monster_leaves_a_dealt_deck_otherwise_in_order():
    match = new_game("kingsguard", position={"phase": "spawn", "deck": ["ogre", "golem", "kobold", "demon"]})
    match.play("spawn Golem on 2,dragon on 3")
    assert match.state()["deck"] == ["ogre", "kobold", "demon"]
    assert tomllib.loads(match.save())["format"] == 2
    assert match.play("deck golem 1").rule == "turn.order"


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("spawn", "spawn.draw"),
        ("spawn 1", "spawn.draw"),
        ("spawn ogre on 1, ogre on 2, ogre on 3, ogre on 4", "spawn.draw"),
    ],
)
def test_what_no_table_could_have_drawn_is_refused(move, rule):
    assert real(deck=["ogre"]).play(move).rule == rule


@pytest.mark.parametrize(
    "move",
    [
        "spawn ogre on 8",
        "spawn ogre on 1, golem",
        "card golem life 0 attack 1 arrows",
        "card golem life 1 attack 1",
        "card golem life 1 attack 1 arrows 0:0",
        "card armor life 1 attack 1 arrows 0:1",
        "deck 3",
        "spawn fighter on 1",
        "deck troll 1",
        "card troll life 1 attack 1 arrows",
        "form wedge shape 0:0 1:0",
        "form armor-pair shape 0:0",
        "form armor-pair shape 0:0 1:0 attack 2",
        "form armor-pair shape 0:0 1:0 targets 1:0 attack 2",
    ],
)
def test_a_misspelled_move_is_an_input_error(move):
    with pytest.raises(InputError):
        real(deck=["ogre"]).play(move)


@pytest.mark.parametrize("move", ["spawn none", "deck ogre 0"])
def test_a_deck_that_turns_out_empty_wins_on_an_empty_board(move):
    match = real(deck=["ogre"])
    match.play(move)
    assert match.state()["phase"] == "won"


def test_a_position_keeps_its_corrected_cards():
    match = real(deck=["ogre"], cards={"1:1": "armor"})
    for move in (
        "card ogre life 7 attack 1 arrows 0:1",
        "card armor life 2 attack 7",
        "form armor-file shape 0:0 1:1 life 6",
        "spawn ogre on 1",
    ):
        match.play(move)
    again = new_game("kingsguard", position=match.state())
    assert again.position == match.position
    again.play("wheel army")
    assert bot("planner")(again) == "attack 1:1 1:0"


def test_no_bot_draws_for_a_player_who_has_the_cards():
    with pytest.raises(InputError, match="You have the cards"):
        bot("random")(real(deck=["ogre"]))


def test_the_review_takes_a_told_draw_for_luck_and_a_correction_for_nothing():
    # Only line 1 is open, and the one card in seven that leads there is drawn.
    wall = {f"{line}:{rank}": "wizard" for line in range(2, 8) for rank in (1, 2)}
    match = real(deck=["ogre"], cards=wall)
    for move in ("card ogre life 99 attack 0 arrows", "spawn ogre on 1"):
        match.play(move)
    points = review(find_strategy(match.edition.game), match.played).turning_points
    assert [(point.number, point.kind) for point in points] == [(2, "bad-luck")]
