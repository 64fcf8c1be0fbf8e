"""Corners of the rules and of the file format, through `rulebook-tutor replay --json`."""

import json

import pytest
import tomli_w

from rulebook_widgets.cli import main
from tests.support.kingsguard_positions import MONSTERS, UNITS, cells

PAIR = "1:0=wall 2:0=wall 1:1=fighter 2:1=fighter"


@pytest.fixture
def replayed(tmp_path, capsys):
    """The report on a position and its moves, with the exit status as one more key."""

    def replay(layout="", *moves, forms=None, **position):
        file = {
            "format": 2,
            "game": "kingsguard",
            "moves": moves,
            "position": {"cards": cells(layout)} | position,
            "components": {"units": UNITS, "monsters": MONSTERS, "forms": forms or {}},
        }
        (path := tmp_path / "corner.toml").write_text(tomli_w.dumps(file), encoding="utf-8")
        status = main(["replay", "--json", str(path)])
        return json.loads(capsys.readouterr().out) | {"status": status}

    return replay


@pytest.mark.parametrize(
    ("phase", "move", "rule"),
    [
        ("army", "attack 1:1 1:-99", "reach.melee"),
        ("army", "attack 1:1 2:1", "reach.melee"),
        ("army", "attack 1:0 1:1", "card.unit"),
        ("army", "attack 1:1+1:1 1:0", "form.shape"),
        ("army", "attack 1:1+2:1 3:0", "form.attack"),
        ("army", "spawn 1 1", "turn.order"),
        ("army", "slide 1:1 1:0", "turn.order"),
        ("advance", "slide 1:1 1:2", "turn.order"),
        ("slide", "slide 1:1 1:1", "slide.step"),
        ("slide", "slide 1:1 1:3", "slide.step"),
        ("slide", "slide 1:1 1:0", "slide.box"),
        ("deploy", "swap 4:3 4:4", "deploy.box"),
        ("lost", "resign", "end.resign"),
    ],
)
def test_a_forbidden_move_cites_its_rule_changes_nothing_and_ends_the_replay(replayed, phase, move, rule):
    report = replayed(PAIR, move, "resign", phase=phase)
    assert (report["status"], report["events"]) == (1, [])
    assert [(refusal["move"], refusal["rule"]) for refusal in report["refusals"]] == [(1, rule)]
    assert report["position"] == replayed(PAIR, phase=phase)["position"]


@pytest.mark.parametrize("move", ["slide 1:1 0:1", "attack 8:1 1:0", "spawn 8", "wheel king", "attack 1:1"])
def test_a_move_out_of_range_is_unreadable_even_if_marked_as_refused(replayed, move):
    report = replayed(PAIR, {"do": move, "refused": True})
    assert (report["status"], sorted(report)) == (2, ["error", "file", "ok", "status"])


@pytest.mark.parametrize(
    ("first", "then", "rule"),
    [
        ("attack 1:1 1:0", "attack 2:1+1:1 2:0", "form.separate"),
        ("attack 1:1 1:0", "attack 2:1+1:1 2:0", "attack.once"),
        ("attack 2:1+1:1 1:0", "attack 2:1 2:0", "form.attack"),
        ("attack 2:1+1:1 1:0", "attack 2:1 2:0", "attack.once"),
    ],
)
def test_any_of_the_rules_that_forbid_a_move_may_be_named(replayed, first, then, rule):
    assert replayed(PAIR, first, {"do": then, "refused": rule})["status"] == 0


def test_legal_names_an_attack_once_though_two_forms_make_it_and_the_stronger_strikes(replayed):
    twin = {"twin": {"unit": "fighter", "shape": [[0, 0], [-1, 0]], "targets": [[0, -1]], "attack": 7}}
    assert sorted(replayed(PAIR, forms=twin)["legal"]) == [
        "attack 1:1 1:0",
        "attack 1:1+2:1 1:0",
        "attack 1:1+2:1 2:0",
        "attack 2:1 2:0",
        "done",
        "resign",
    ]
    assert replayed(PAIR, "attack 1:1+2:1 2:0", forms=twin)["position"]["damage"] == {"2:0": 7}
    assert replayed(PAIR, "attack 1:1+2:1 1:0", forms=twin)["position"]["damage"] == {"1:0": 3}


def test_an_own_form_replaces_its_namesake_whole(replayed):
    lifeless = {
        "lancer-file": {"unit": "lancer", "shape": [[0, 0], [0, 1]], "targets": [[0, -1]], "attack": 3}
    }
    layout = "1:0=golem 2:1=lancer 2:2=lancer"
    assert "2:1" in replayed(layout, "enemy", phase="monsters")["position"]["cards"]
    assert "2:1" not in replayed(layout, "enemy", phase="monsters", forms=lifeless)["position"]["cards"]


def test_a_line_that_the_monsters_empty_is_entered_in_the_same_turn(replayed):
    report = replayed("4:0=imp 4:-1=imp 4:1=fighter", "enemy", "advance", phase="monsters")
    assert report["position"]["cards"] == cells("4:3=imp 4:4=imp")
    assert (report["events"][-1]["rule"], report["legal"]) == ("end.king", [])


@pytest.mark.parametrize(
    ("moves", "phase"),
    [
        (["spawn"], "wheel"),
        (["spawn 1", "wheel monsters", "enemy", "attack 7:3 1:0", "resign"], "lost"),
        (["spawn 7", "wheel army", "attack 7:3 7:2"], "army"),
        (["spawn 4", "wheel army", "done", "enemy", "advance"], "lost"),
    ],
)
def test_the_final_position_reads_back_as_it_was(replayed, moves, phase):
    report = replayed(
        "1:0=golem 2:1=armor 2:2=armor 1:1=knight 7:3=wizard", *moves, phase="spawn", deck=["imp"]
    )
    assert (report["status"], report["position"]["phase"]) == (0, phase)
    again = replayed(**report["position"])
    assert (again["position"], again["legal"]) == (report["position"], report["legal"])


def test_a_position_that_is_read_back_keeps_its_luck(replayed):
    start = {"phase": "spawn", "deck": ["wall"] * 3}
    halfway = replayed("", "spawn", **start)["position"]
    assert replayed("", "wheel", **halfway)["position"] == replayed("", "spawn", "wheel", **start)["position"]
