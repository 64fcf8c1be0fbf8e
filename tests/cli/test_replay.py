"""`replay` and `check`, as the scenario format describes them."""

import json

import pytest

from rulebook_engine.core.game import find_game, game_ids
from rulebook_widgets.cli import main

BATTLE = """format = 2
game = "kingsguard"
moves = {moves}
[position]
cards = {{ "1:1" = "fighter", "1:0" = "golem" }}
[expect]
{expect}
"""


@pytest.fixture
def battle(tmp_path):
    def write(moves='["attack 1:1 1:0"]', expect='damage = { "1:0" = 2 }', name="戦い 1.toml"):
        (path := tmp_path / name).write_text(BATTLE.format(moves=moves, expect=expect), encoding="utf-8")
        return str(path)

    return write


@pytest.fixture
def replayed(capsys):
    def run(*files):
        status = main(["replay", "--json", "--language", "en", *files])
        return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


def test_a_file_that_goes_as_written(battle, replayed):
    status, [report] = replayed(file := battle())
    assert (status, report["file"], report["ok"], report["mismatches"]) == (0, file, True, [])
    assert (1, "attack.damage") in [(event["move"], event["rule"]) for event in report["events"]]
    assert sorted(report["legal"]) == ["done", "resign"]
    assert report["position"]["spent"] == ["1:1"]


def test_a_wrong_expectation_is_told(battle, replayed):
    status, [report] = replayed(battle(expect="turn = 2"))
    assert (status, report["ok"], report["mismatches"]) == (1, False, ["turn should be 2, but it is 1."])


def test_an_unexpected_refusal_ends_the_replay(battle, replayed):
    status, [report] = replayed(battle('["enemy", "attack 1:1 1:0"]'))
    assert (status, report["events"]) == (1, [])
    assert [(each["move"], each["rule"]) for each in report["refusals"]] == [(1, "turn.order")]


@pytest.mark.parametrize(("refused", "status"), [("true", 0), ('"turn.order"', 0), ('"slide.box"', 1)])
def test_play_goes_on_after_an_expected_refusal(battle, replayed, refused, status):
    found, [report] = replayed(battle(f'[{{ do = "enemy", refused = {refused} }}, "attack 1:1 1:0"]'))
    assert (found, report["position"]["spent"]) == (status, ["1:1"])


def test_a_move_that_should_be_refused_and_is_not_is_a_mismatch(battle, replayed):
    assert replayed(battle('[{ do = "attack 1:1 1:0", refused = true }]'))[0] == 1


def test_an_unreadable_file_gives_2_and_the_others_still_run(battle, replayed, tmp_path):
    status, reports = replayed(battle('["atack"]', name="bad.toml"), str(tmp_path), "absent.toml", battle())
    assert status == 2
    assert [sorted(report) for report in reports[:3]] == [["error", "file", "ok"]] * 3
    assert "bad.toml: move 1" in reports[0]["error"]
    assert reports[3]["ok"]


@pytest.mark.parametrize(("language", "name"), [("en", "Golem"), ("ja", "ゴーレム")])
def test_the_story_is_told_in_either_language(battle, capsys, language, name):
    assert main(["replay", "--language", language, battle()]) == 0
    told = capsys.readouterr().out
    assert name.lower() in told.lower()
    assert "[attack.damage]" in told


def test_a_files_control_characters_do_not_reach_the_terminal(battle, capsys):
    assert main(["replay", battle('["\\u001b[2J"]')]) == 2
    assert "\x1b" not in capsys.readouterr().err


def test_a_pack_changes_the_cards_that_a_file_plays_with(battle, replayed, tmp_path):
    pack = tmp_path / "pack.toml"
    golem = "[components.monsters.golem]\nlife = 2\nattack = 1\narrows = [[0, 1]]\ncount = 5"
    pack.write_text(f'format = 2\ngame = "kingsguard"\n{golem}')
    assert replayed("--pack", str(pack), battle(expect='phase = "won"'))[0] == 0


def test_check_accepts_the_stand_in_packs_and_names_a_bad_file(battle, capsys):
    assert main(["check", *(str(find_game(game).pack) for game in game_ids()), battle()]) == 0
    assert main(["check", battle(expect="trun = 1"), battle(name="good.toml")]) == 2
    assert "trun" in capsys.readouterr().err
