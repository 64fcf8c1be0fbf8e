"""Monsters appear, attack and advance: a test or more for each rule."""

from collections import Counter

import pytest

from rulebook_engine.kingsguard.rules.spawn import Spawn
from tests.support.kingsguard_positions import cells, events, marked, objections, play, table


def attacked(cards, **position):
    match = table(cards, phase="monsters", first="monsters", **position)
    play(match, "enemy")
    return match


def victims(match):
    return [place for event in events(match, "enemy.damage") for place in marked(event, "bad")]


def attackers(match):
    return [place for event in events(match, "enemy.order") for place in marked(event, "focus")]


def test_spawn_draw_pairs_three_monsters_with_lines_in_deck_order():
    state = play(table(phase="spawn", deck=["kobold", "golem", "imp", "wall"]), "spawn 7 2 5")
    assert state["cards"] == cells("7:3=kobold 2:3=golem 5:3=imp")
    assert (state["deck"], state["phase"]) == (["wall"], "wheel")


@pytest.mark.parametrize(
    ("left", "move"),
    [(4, "spawn 1 2"), (4, "spawn 1 2 3 4"), (4, "spawn 1 2 1"), (2, "spawn 1 2 3"), (0, "spawn 1")],
)
def test_spawn_draw_refuses_repeats_and_the_wrong_number(left, move):
    assert objections(table(phase="spawn", deck=["imp"] * left), move) == ["spawn.draw"]


def test_spawn_draw_by_chance_takes_different_lines_evenly():
    match, lines = table(phase="spawn", deck=["imp"] * 3), Counter()
    for chance in range(700):
        after = match.rules.advance(match.position._replace(chance=chance), Spawn())
        assert len({line for line, _ in after.monsters}) == 3
        assert after.chance != chance
        lines.update(line for line, _ in after.monsters)
    assert sorted(lines) == [1, 2, 3, 4, 5, 6, 7]
    assert all(250 < count < 350 for count in lines.values())


def test_spawn_draw_brings_fewer_from_a_short_deck_and_is_skipped_with_none():
    assert len(play(table(phase="spawn", deck=["imp"] * 2), "spawn")["cards"]) == 2
    assert play(table(phase="slide"), "end")["phase"] == "wheel"
    assert play(table(phase="deploy"), "ready")["phase"] == "wheel"


@pytest.mark.parametrize(
    ("cards", "cell"),
    [
        ("4:1=armor 4:3=armor", "4:0"),
        ("4:3=armor 3:1=armor", "4:2"),
        ("4:1=armor 4:0=wall", "4:-1"),
        ("4:1=armor 4:-3=wall", "4:-4"),
        ("4:1=armor 4:2=wall 4:3=armor", "4:0"),
        ("4:3=wall", "4:2"),
        ("", "4:3"),
    ],
)
def test_spawn_front(cards, cell):
    assert play(table(cards, phase="spawn", deck=["imp"]), "spawn 4")["cards"] == cells(f"{cards} {cell}=imp")


def test_enemy_order_is_by_line_then_nearest_the_king():
    cards = "5:2=wall 2:-1=wall 2:1=wall 1:-3=wall 2:0=wall"
    assert attackers(attacked(cards)) == ["1:-3", "2:1", "2:0", "2:-1", "5:2"]
    assert attackers(attacked(cards, rulings=["farthest-first"])) == ["1:-3", "2:-1", "2:0", "2:1", "5:2"]


def test_enemy_arrows_pick_one_unit_or_do_nothing():
    assert victims(attacked("2:0=kobold 1:1=armor 2:1=knight 3:1=armor")) == ["1:1"]
    assert victims(attacked("2:0=golem 2:1=fighter 1:1=wall")) == []


def test_enemy_arrows_reach_over_cards_and_backward():
    hook = {"life": 1, "attack": 1, "arrows": [[0, 2], [0, -1]]}
    components = {"monsters": {"hook": hook}}
    assert victims(attacked("1:0=hook 1:1=wall 1:2=armor", components=components)) == ["1:2"]
    assert victims(attacked("1:2=hook 1:1=armor", components=components)) == ["1:1"]


def test_enemy_crowd_outranks_a_sure_kill():
    match = attacked("2:0=kobold 3:0=imp 1:1=fighter 3:1=armor")
    assert victims(match) == ["3:1", "3:1"]
    assert marked(events(match, "enemy.crowd")[0], "note") == {"1:1": "1", "3:1": "2"}


def test_enemy_crowd_counts_only_monsters_yet_to_attack():
    cards = "1:0=imp 2:0=kobold 7:0=wall 1:1=armor 1:2=armor 3:1=fighter"
    assert victims(attacked(cards)) == ["1:1", "3:1"]
    assert victims(attacked(cards, rulings=["crowd-counts-all"])) == ["1:1", "1:1"]


@pytest.mark.parametrize(
    ("others", "victim"),
    [
        ("6:0=wall", "5:1"),
        ("1:0=wall", "3:1"),
        ("3:0=wall 7:0=wall 7:-8=wall", "5:1"),
        ("1:3=wall 2:-1=wall 5:0=wall", "3:1"),
        # Equal sides, and monsters in its own line, leave it to the sure kill.
        ("1:0=wall 5:0=wall", "4:1"),
        ("4:-1=wall 4:-2=wall", "4:1"),
        ("4:-1=wall 4:-2=wall 7:0=wall", "5:1"),
    ],
)
def test_enemy_crowd_then_strikes_toward_the_side_with_more_monsters(others, victim):
    cards = f"4:0=kobold 3:1=armor 4:1=fighter 5:1=knight {others}"
    assert victims(attacked(cards)) == [victim]
    assert victims(attacked(cards, rulings=["crowd-arrows-only"])) == ["4:1"]


def test_enemy_crowd_counts_arrows_before_sides():
    assert victims(attacked("1:0=wall 2:0=wall 4:0=kobold 5:0=imp 3:1=armor 5:1=armor")) == ["5:1", "5:1"]


def test_enemy_crowd_goes_as_far_toward_that_side_as_it_can():
    assert victims(attacked("4:0=kobold 7:0=wall 3:1=fighter 4:1=armor")) == ["4:1"]


def test_enemy_crowd_leaves_the_units_of_one_line_to_the_sure_kill():
    cards = "2:1=demon 7:0=wall 1:1=fighter 3:1=armor 3:2=armor"
    demon = {"life": 5, "attack": 3, "arrows": [[-1, 0], [1, 0], [1, 1]]}
    assert victims(attacked(cards, damage={"3:2": 2}, components={"monsters": {"demon": demon}})) == ["3:2"]


@pytest.mark.parametrize(
    ("rulings", "victim"),
    [
        ([], "4:1"),
        (["crowd-arrows-only"], "3:1"),
        (["crowd-counts-all"], "2:1"),
        (["crowd-counts-all", "crowd-arrows-only"], "2:1"),
    ],
)
def test_each_crowd_ruling_changes_its_own_count(rulings, victim):
    """The imp has struck 2:1, the fighter is the sure kill, and the right side has more monsters."""
    cards = "3:0=kobold 6:0=wall 7:0=wall 2:1=armor 2:2=armor 3:1=fighter 4:1=knight"
    assert victims(attacked(f"2:0=imp {cards}", rulings=rulings))[1] == victim
    assert victims(attacked(cards, rulings=rulings)) == ["3:1" if "crowd-arrows-only" in rulings else "4:1"]


def test_enemy_crowd_shows_its_count_of_the_sides():
    _, sides, choice = events(
        attacked("1:0=wall 3:0=golem 5:0=wall 6:2=wall 2:1=armor 4:1=armor"), "enemy.crowd"
    )
    assert [mark.text for mark in sides.marks if mark.places == ("3:0",) and mark.text] == ["←1", "2→"]
    assert "1 to its left and 2 to its right. So it attacks toward the right" in sides.message.text()
    assert (sides.inferred, set(marked(choice, "target"))) == (True, {"4:1"})


def test_enemy_crowd_counts_a_monster_once_however_its_arrows_repeat():
    twin = {"life": 1, "attack": 0, "arrows": [[0, 1], [0, 1]]}
    match = attacked("2:0=golem 3:0=twin 1:1=armor 3:1=armor", components={"monsters": {"twin": twin}})
    assert marked(events(match, "enemy.crowd")[0], "note") == {"1:1": "1", "3:1": "2"}


@pytest.mark.parametrize(
    ("cards", "damage", "victim"),
    [
        ("1:1=armor 3:1=lancer", {}, "3:1"),
        ("1:1=armor 3:1=armor", {"3:1": 1}, "3:1"),
        ("1:1=lancer 1:2=lancer 3:1=lancer", {}, "3:1"),
        ("2:1=lancer 3:1=fighter", {}, "2:1"),
        ("1:1=armor 1:2=armor 3:1=armor", {}, "1:1"),
    ],
)
def test_enemy_sure_goes_by_life_left_then_from_the_left(cards, damage, victim):
    assert victims(attacked(f"2:0=kobold {cards}", damage=damage)) == [victim]


def test_enemy_sure_looks_only_among_the_most_crowded():
    match = attacked("1:0=wall 2:0=kobold 3:0=kobold 1:1=fighter 2:1=armor 3:1=knight")
    assert victims(match)[0] == "2:1"


def test_enemy_sure_breaks_a_tie_in_one_line_by_the_lowest_rank():
    spear = {"life": 1, "attack": 1, "arrows": [[0, 2], [0, 1], [1, 0]]}
    match = attacked("1:1=spear 1:2=archer 1:3=wizard 2:1=fighter", components={"monsters": {"spear": spear}})
    assert victims(match) == ["1:2"]


def test_enemy_damage_adds_up_and_removes_at_once():
    match = attacked("1:0=imp 2:0=kobold 2:1=wall 1:1=armor")
    assert match.state()["cards"] == cells("1:0=imp 2:0=kobold 2:1=wall")
    assert victims(attacked("1:0=imp 2:0=kobold 1:1=fighter")) == ["1:1"]


def test_a_monster_explains_itself_step_by_step():
    match = attacked("2:0=kobold 1:1=armor 3:1=fighter")
    turn, arrows, crowd, sure, choice, hit, removal, _ = match.played[-1].events
    assert [event.rule for event in (turn, arrows, crowd, sure, choice, hit, removal)] == [
        f"enemy.{rule}" for rule in ("order", "arrows", "crowd", "sure", "sure", "damage", "damage")
    ]
    assert set(marked(arrows, "target")) == {"1:1", "2:1", "3:1"}
    assert set(marked(sure, "target")) == set(marked(choice, "target")) == {"3:1"}
    assert "life 1 − attack 2 = -1" in hit.message.text()
    assert ((3, 1) in hit.position.units, (3, 1) in removal.position.units) == (True, False)


def test_advance_gap_goes_until_blocked_nearest_first():
    match = table("1:-5=imp 1:0=golem 1:3=armor 2:0=imp 2:1=armor 3:-9000=imp 3:1=armor", phase="advance")
    state = play(match, "advance")
    assert state["cards"] == cells("1:1=imp 1:2=golem 1:3=armor 2:0=imp 2:1=armor 3:0=imp 3:1=armor")
    assert state["phase"] == "slide"
    paths = [event.marks[0].places for event in events(match, "advance.gap")]
    assert paths == [("1:0", "1:2"), ("1:-5", "1:1"), ("3:-9000", "3:0")]


def test_advance_gap_comes_before_any_slide():
    assert objections(table("1:1=armor", phase="advance"), "slide 1:1 1:2") == ["turn.order", "advance.gap"]


def test_advance_gap_is_not_stopped_by_a_unit_that_it_has_passed():
    assert play(table("1:1=armor 1:2=imp", phase="advance"), "advance")["cards"] == cells("1:1=armor 1:4=imp")


@pytest.mark.parametrize(
    ("cards", "ours"), [("2:1=armor", False), ("2:2=armor", True), ("2:0=imp 2:1=armor", True), ("", True)]
)
def test_spawn_front_is_marked_as_our_ruling_unless_the_line_is_unbroken(cards, ours):
    play(match := table(cards, phase="spawn", deck=["imp"]), "spawn 2")
    assert [event.inferred for event in events(match, "spawn.front")] == [ours]
