"""The cards, deployment, forms and the army's attack: a test or more for each rule."""

from collections import Counter

import pytest

from rulebook_engine import new_game
from rulebook_engine.kingsguard.rules import damage
from rulebook_engine.kingsguard.rules.state import State
from tests.support.kingsguard_positions import cells, events, marked, objections, open_moves, play, table


def life_of(match, cell):
    return damage.life(State(match.rules, match.position), cell)


def surrounded(units):
    """The units, with a wall in every other cell from rank -2 to 3."""
    walls = {f"{line}:{rank}": "wall" for line in range(1, 8) for rank in range(-2, 4)}
    return table(" ".join(f"{cell}={kind}" for cell, kind in (walls | cells(units)).items()))


def test_card_unit_counts_and_letters():
    state = new_game("kingsguard").state()
    counts = {"fighter": 5, "armor": 5, "knight": 3, "lancer": 3, "archer": 3, "wizard": 2}
    assert sorted((kind, state["letters"][cell]) for cell, kind in state["cards"].items()) == sorted(
        (kind, letter) for kind, count in counts.items() for letter in "ABCDE"[:count]
    )


def test_card_unit_the_king_never_moves_or_attacks():
    assert objections(table("4:3=golem"), "attack 4:4 4:3") == ["card.unit"]
    assert objections(table(phase="slide"), "slide 4:4 4:3")[0] == "card.unit"


def test_card_unit_the_king_neither_blocks_nor_is_attacked():
    match = table("4:3=kobold", phase="monsters")
    play(match, "enemy")
    assert not events(match, "enemy.damage")
    assert play(match, "advance")["cards"] == cells("4:4=kobold")


def test_card_monster_counts_in_an_order_that_the_seed_decides():
    first, again, other = (new_game("kingsguard", seed=seed).state()["deck"] for seed in (1, 1, 2))
    assert Counter(first) == {"kobold": 6, "golem": 5, "ogre": 3, "dragon": 2, "demon": 2}
    assert first == again != other


@pytest.mark.parametrize("kind", ["fighter", "armor", "knight", "lancer"])
def test_reach_melee(kind):
    match = surrounded(f"3:2={kind}")
    assert open_moves(match, "attack 3:2") == {"2:2", "4:2", "3:1", "3:3"}
    assert objections(match, "attack 3:2 2:1") == ["reach.melee"]


def test_reach_archer_is_three_cells_straight_over_anything():
    match = surrounded("3:2=archer 3:1=fighter")
    assert open_moves(match, "attack 3:2") == {"1:2", "2:2", "4:2", "5:2", "6:2", "3:0", "3:-1", "3:3"}
    assert objections(match, "attack 3:2 3:-2") == objections(match, "attack 3:2 4:1") == ["reach.archer"]


def test_reach_wizard_is_any_monster_and_nothing_else():
    match = table("1:3=wizard 1:2=fighter 7:-40=golem 2:3=imp")
    assert open_moves(match, "attack 1:3") == {"7:-40", "2:3"}
    assert objections(match, "attack 1:3 1:2") == objections(match, "attack 1:3 5:0") == ["reach.wizard"]


def test_deploy_box_swaps_any_two_cells_with_their_letters():
    match = table("1:1=fighter 2:1=fighter 7:3=wizard", phase="deploy")
    assert len(open_moves(match, "swap")) == 21 * 20 // 2
    assert "swap 1:3 2:1" in match.legal()
    state = play(match, "swap 7:3 1:1", "swap 2:1 4:2", "swap 5:1 5:2")
    assert state["cards"] == cells("7:3=fighter 4:2=fighter 1:1=wizard")
    assert state["letters"] == cells("7:3=A 4:2=B 1:1=A")


@pytest.mark.parametrize("move", ["swap 1:1 1:0", "swap 1:4 1:1", "swap 1:1 1:1"])
def test_deploy_box_refuses(move):
    assert objections(table("1:1=fighter", phase="deploy"), move) == ["deploy.box"]


@pytest.mark.parametrize(
    ("kind", "members", "targets", "attack", "life"),
    [
        ("fighter", "3:2 4:2", "3:1 4:1", 3, 1),
        ("fighter", "3:2 3:3", "", None, 2),
        ("fighter", "3:2 3:3 4:2 4:3", "3:1 4:1", 3, 2),
        ("fighter", "3:2 4:2 5:2", "4:1", 4, 1),
        ("armor", "3:2 3:3", "", None, 5),
        ("armor", "3:2 4:2", "3:1 4:1", 2, 3),
        ("armor", "3:2 4:2 5:2", "3:1 4:1 5:1", 3, 3),
        ("knight", "3:2 4:3", "2:1 3:1", 4, 3),
        ("knight", "2:3 3:2", "3:1 4:1", 4, 3),
        ("lancer", "3:2 3:3", "3:1 3:0", 3, 5),
    ],
)
def test_form_shape_all_ten(kind, members, targets, attack, life):
    match = surrounded(" ".join(f"{cell}={kind}" for cell in members.split()))
    together = f"attack {'+'.join(members.split())}"
    assert open_moves(match, together) == set(targets.split())
    assert {life_of(match, cell) for cell in match.position.units} == {life}
    for target in targets.split():
        assert play(match, f"{together} {target}")["damage"] == {target: attack}
        match.undo()


def test_form_shape_counts_inside_a_larger_group():
    match = table("1:1=fighter 2:1=fighter 3:1=fighter 4:1=fighter 2:0=wall")
    formations = {"1:1+2:1", "2:1+3:1", "1:1+2:1+3:1"}
    assert open_moves(match, "attack") == {f"{members} 2:0" for members in {"2:1", *formations}}


@pytest.mark.parametrize(
    ("cards", "members"),
    [
        ("1:1=lancer 2:1=lancer", "1:1+2:1"),
        ("1:1=fighter 2:1=armor", "1:1+2:1"),
        ("1:1=fighter 3:1=fighter", "1:1+3:1"),
        ("1:1=fighter", "1:1+1:1"),
        ("1:1=fighter 2:1=fighter 1:2=fighter", "1:1+2:1+1:2"),
    ],
)
def test_form_shape_refuses_turned_mixed_or_loose_groups(cards, members):
    assert objections(table(f"{cards} 1:0=wall"), f"attack {members} 1:0") == ["form.shape"]


def test_form_shape_need_not_include_its_origin():
    form = {"unit": "archer", "shape": [[1, 1], [3, 1]], "targets": [[2, -1]], "attack": 7}
    match = table("1:1=archer 3:1=archer 2:-1=wall", components={"forms": {"volley": form}})
    assert play(match, "attack 3:1+1:1 2:-1")["damage"] == {"2:-1": 7}


def test_form_shape_events_tell_what_a_slide_breaks_and_makes():
    match = table("1:1=fighter 1:2=fighter 2:1=armor 2:3=fighter", phase="slide")
    play(match, "slide 1:2 1:3")
    broken, made = events(match, "form.shape")
    assert set(marked(broken, "bad")) == {"1:1", "1:2"}
    assert set(marked(made, "focus")) == {"1:3", "2:3"}


def test_form_attack_hits_one_monster_and_spends_every_member():
    match = table("1:1=fighter 2:1=fighter 1:0=wall 2:0=wall 3:0=wall")
    assert objections(match, "attack 1:1+2:1 3:0") == ["form.attack"]
    state = play(match, "attack 2:1+1:1 1:0")
    assert (state["damage"], state["spent"]) == ({"1:0": 3}, ["1:1", "2:1"])
    assert match.legal() == ["done", "resign"]
    assert objections(match, "attack 2:1 2:0") == ["form.attack", "attack.once"]


def test_form_attack_needs_a_form_that_attacks():
    assert objections(table("1:1=armor 1:2=armor 1:0=wall"), "attack 1:1+1:2 1:0")[0] == "form.attack"


def test_form_attack_takes_the_stronger_form_that_covers_the_target():
    form = {"unit": "fighter", "shape": [[0, 0], [1, 0]], "targets": [[1, -1]], "attack": 9}
    match = table("1:1=fighter 2:1=fighter 1:0=wall 2:0=wall", components={"forms": {"hook": form}})
    assert match.legal().count("attack 1:1+2:1 2:0") == 1
    assert play(match, "attack 1:1+2:1 2:0")["damage"] == {"2:0": 9}
    match.undo()
    assert play(match, "attack 1:1+2:1 1:0")["damage"] == {"1:0": 3}


def test_form_separate_voids_the_attack_and_keeps_the_life():
    match = table("1:1=lancer 1:2=lancer 1:0=kobold")
    play(match, "attack 1:1 1:0")
    assert events(match, "form.separate")
    assert objections(match, "attack 1:1+1:2 1:0") == ["form.separate", "attack.once"]
    play(match, "done", "enemy")
    assert events(match, "enemy.damage")[0].position.damage[1, 1] == 2
    assert match.state()["cards"]["1:1"] == "lancer"


def test_form_life_is_the_highest_and_never_a_sum():
    square = table("1:1=fighter 2:1=fighter 1:2=fighter 2:2=fighter")
    assert life_of(square, (1, 1)) == 2
    giants = table("1:1=armor 1:2=armor", components={"units": {"armor": {"life": 8, "attack": 1}}})
    assert life_of(giants, (1, 1)) == 8


def test_form_life_ending_fells_the_wounded_and_so_on():
    pair = {"unit": "armor", "shape": [[0, 0], [1, 0]], "life": 5}
    match = table(
        "1:0=imp 1:1=armor 2:1=armor 3:1=armor 4:1=armor",
        components={"forms": {"armor-pair": pair}},
        phase="monsters",
        first="monsters",
        damage={"1:1": 4, "2:1": 4, "3:1": 3, "4:1": 2},
    )
    # 2:1 still has 3:1 beside it, so the fall stops there.
    assert play(match, "enemy")["cards"] == cells("1:0=imp 2:1=armor 3:1=armor 4:1=armor")

    long = {"unit": "armor", "shape": [[0, 0], [1, 0]], "life": 4}
    match = table(
        "1:0=imp 1:1=armor 1:2=armor 2:2=armor",
        components={"forms": {"armor-pair": long}},
        phase="monsters",
        first="monsters",
        damage={"1:1": 4, "1:2": 4, "2:2": 3},
    )
    # 1:1 falls; 1:2 drops from 5 to 4 and falls; 2:2 drops from 4 to 3 and falls.
    state = play(match, "enemy")
    assert (state["cards"], state["damage"]) == (cells("1:0=imp"), {})


def test_attack_once_alone_or_in_one_formation_and_may_pass():
    match = table("1:1=armor 2:1=armor 3:1=armor 2:0=wall 3:0=wall")
    play(match, "attack 1:1+2:1 2:0")
    assert open_moves(match, "attack") == {"3:1 3:0"}
    assert "attack.once" in objections(match, "attack 2:1+3:1 3:0")
    assert play(match, "done")["spent"] == []


def test_attack_damage_adds_up_and_removes_at_zero_or_less():
    match = table("2:1=golem 1:1=fighter 2:2=armor 3:1=knight 7:0=wall")
    assert play(match, "attack 1:1 2:1", "attack 2:2 2:1")["damage"] == {"2:1": 3}
    state = play(match, "attack 3:1 2:1")
    assert ("2:1" in state["cards"], state["damage"]) == (False, {})
    hit, removal = events(match, "attack.damage")
    assert (marked(hit, "bad"), marked(removal, "gone")) == ({"2:1": "-2"}, {"2:1": ""})


def test_attack_damage_of_nothing_is_not_recorded():
    match = table("1:1=page 1:0=imp", components={"units": {"page": {"life": 1, "attack": 0}}})
    assert play(match, "attack 1:1 1:0")["damage"] == {}


@pytest.mark.parametrize(
    ("first", "opening", "closing", "wounded"),
    [
        ("army", ["attack 1:1 1:0", "done"], ["enemy"], {"1:0": 1}),
        ("monsters", ["enemy"], ["attack 1:1 1:0", "done"], {"1:1": 2}),
    ],
)
def test_attack_recover_once_both_sides_have_attacked(first, opening, closing, wounded):
    match = table("1:1=armor 1:0=kobold", phase=first, first=first)
    assert play(match, *opening)["damage"] == wounded
    state = play(match, *closing)
    assert (state["phase"], state["damage"]) == ("advance", {})
    assert set(marked(events(match, "attack.recover")[0], "good")) == {"1:0", "1:1"}


def test_ruling_archers_blocked():
    match = table("2:3=archer 2:1=imp 2:0=imp 3:3=armor 4:3=imp", rulings=["archers-blocked"])
    assert open_moves(match, "attack 2:3") == {"2:1"}
    play(match, "attack 3:3 4:3")
    assert objections(match, "attack 2:3 2:0") == ["reach.archer"]
    blocked = match.play("attack 2:3 2:0")
    assert ("in between" in str(blocked.message), blocked.inferred) == (True, True)


def test_ruling_no_collapse():
    position = {"phase": "monsters", "first": "monsters", "damage": {"1:1": 4, "1:2": 3}}
    assert play(table("1:0=imp 1:1=armor 1:2=armor", **position), "enemy")["cards"] == cells("1:0=imp")
    match = table("1:0=imp 1:1=armor 1:2=armor", rulings=["no-collapse"], **position)
    assert play(match, "enemy")["cards"] == cells("1:0=imp 1:2=armor")
    assert match.rules.read_position(match.state(), 0) == match.position


@pytest.mark.parametrize(
    ("cards", "ours"),
    [
        ("5:1=imp", True),
        ("2:1=armor 3:1=armor 5:1=imp", True),
        ("2:1=armor 3:1=armor 4:1=wall 5:1=imp", False),
        ("5:0=imp", False),
    ],
)
def test_reach_archer_marks_a_refusal_as_our_ruling_where_counting_cards_would_allow_the_shot(cards, ours):
    refusal = table(f"1:1=archer {cards}").play(f"attack 1:1 {cards.split()[-1][:3]}")
    assert (refusal.rule, refusal.inferred) == ("reach.archer", ours)
