"""Format 1 was written when monsters counted only arrows, and its moves are still played so."""

import tomllib

import pytest

from rulebook_engine import Match, replay
from rulebook_engine.core.game import read_table, scenario_files
from rulebook_engine.core.scenario import read_pack, read_scenario
from rulebook_engine.kingsguard import GAME

BATTLE = """
game = "kingsguard"
[position]
phase = "monsters"
first = "monsters"
cards = { "2:0" = "kobold", "5:0" = "kobold", "6:0" = "kobold", "1:1" = "fighter", "3:1" = "fighter" }
"""
OLD = 'format = 1\nmoves = ["enemy"]'


def survivor(state):
    (cell,) = (cell for cell, kind in state["cards"].items() if kind == "fighter")
    return cell


@pytest.mark.parametrize(("head", "left"), [(OLD, "3:1"), ('format = 2\nmoves = ["enemy"]', "1:1")])
def test_the_kobold_strikes_left_in_format_1_and_right_in_format_2(head, left):
    assert survivor(replay(read_scenario(head + BATTLE)).state) == left


def test_a_format_1_game_keeps_the_ruling_beside_its_own_when_saved_again():
    saved = Match.resume(read_scenario(f'{OLD}\nrulings = ["crowd-counts-all"]{BATTLE}')).save()
    file = tomllib.loads(saved)
    assert (file["format"], file["rulings"]) == (2, ["crowd-counts-all", "crowd-arrows-only"])
    assert survivor(Match.resume(read_scenario(saved)).state()) == "3:1"


def test_format_1_packs_and_positions_without_moves_are_played_by_the_present_rule():
    pack = read_pack('format = 1\ngame = "kingsguard"\n[components.units.archer]\nlife = 2\nattack = 1')
    match = Match.resume(read_scenario(f"format = 1\nmoves = []{BATTLE}", pack))
    match.play("enemy")
    assert (pack.rulings, survivor(match.state())) == ((), "1:1")
    assert read_scenario(OLD + BATTLE, pack).edition.rulings == ("crowd-arrows-only",)


def test_our_own_files_teach_the_present_rule():
    files = {**scenario_files(GAME.examples), **scenario_files(GAME.exercises)}
    assert [name for name, file in files.items() if read_table(file)["format"] == 1] == []
