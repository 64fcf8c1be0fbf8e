"""`rulebook-tutor simulate`."""

import csv
import json
import re

import pytest
import tomli_w

import rulebook_engine
from rulebook_engine.bots.simulation import Simulation, wilson_interval
from rulebook_engine.core.game import find_game, game_ids
from rulebook_widgets.cli import main


@pytest.fixture
def simulate(capsys):
    def run(arguments):
        assert main(["simulate", *arguments.split(), "--json"]) == 0
        report = json.loads(capsys.readouterr().out)
        assert report.pop("cpu_seconds") > 0
        return report

    return run


@pytest.mark.parametrize("game", game_ids())
def test_a_seed_gives_the_same_games_on_any_number_of_cores(simulate, game):
    one, three = (simulate(f"{game} --bot random --games 7 --seed 4 --jobs {jobs}") for jobs in (1, 3))
    assert one == three != simulate(f"{game} --bot random --games 7 --seed 5 --jobs 1")


def test_the_report_adds_up_the_games_that_were_played(simulate):
    report = simulate("kingsguard --bot greedy --games 12 --seed 2 --jobs 1")
    games = [Simulation(find_game("kingsguard").standard, "greedy", 2).play(number) for number in range(12)]
    assert report["games"] == sum(report["endings"].values()) == 12
    assert 0 < report["wins"] == [ending for _, _, ending in games].count("end.win") < 12
    assert report["steps"] == sum(len(moves) for _, moves, _ in games)
    assert report["moves"]["most"] == max(len(moves) for _, moves, _ in games)
    # Eighteen monsters take six turns to appear.
    assert 6 <= report["turns"]["most"] < 30
    assert report["rules_never_seen"] == ["end.resign"]


def test_without_formations_their_rules_never_come_up(simulate):
    report = simulate("kingsguard --bot greedy --games 4 --without formations --jobs 2")
    assert {"form.shape", "form.attack", "form.separate", "form.life"} <= set(report["rules_never_seen"])


def test_more_players_make_other_games(simulate):
    two, four = (simulate(f"sinister --bot random --games 3 --jobs 1 --players {count}") for count in (2, 4))
    assert two != four


def test_a_pack_reaches_every_process_and_a_deadlock_is_cut_off(simulate, tmp_path):
    pack = tmp_path / "pack.toml"
    pack.write_text(
        'format = 1\ngame = "kingsguard"\nreplace = ["monsters"]\n'
        "[components.monsters.wall]\nlife = 999\nattack = 0\narrows = []\ncount = 1\n"
    )
    report = simulate(f"kingsguard --bot random --games 2 --jobs 2 --pack {pack}")
    assert (report["wins"], report["endings"], report["turns"]["most"]) == (0, {"stalled": 2}, 29)
    assert main(["simulate", "sinister", "--pack", str(pack)]) == 2


@pytest.mark.parametrize(
    ("language", "said"), [("en", "Losing [end.king]: 3"), ("ja", "敗北 [end.king]：3回")]
)
def test_the_report_in_words(capsys, language, said):
    assert main(f"simulate kingsguard --bot random --games 3 --jobs 1 --language {language}".split()) == 0
    assert said in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("kingsgard", "Did you mean “kingsguard”"),
        ("kingsguard --players 2", "“players” is not known"),
        ("kingsguard --without formation", "Did you mean “formations”"),
        ("sinister --difficulty deadli", "Did you mean “deadly”"),
        ("sinister --players 9", "out of range"),
        ("sinister --csv --json", "Give --csv a file"),
        ("sinister --csv no/such/folder.csv", "can't be written to no/such/folder.csv"),
    ],
)
def test_bad_options_are_explained(capsys, arguments, said):
    assert main(["simulate", *arguments.split(), "--language", "en"]) == 2
    assert said in capsys.readouterr().err


def test_the_wilson_interval():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(0, 200) == pytest.approx((0, 0.0188), abs=1e-4)


def test_the_csv_has_the_rows_that_python_gives_and_the_report_still_adds_them_up(simulate, tmp_path, capsys):
    options, file = "kingsguard --bot greedy --games 5 --seed 2", tmp_path / "games.csv"
    report = simulate(f"{options} --jobs 2 --csv {file}")
    rows = rulebook_engine.simulate("kingsguard", bot="greedy", games=5, seed=2)
    written = list(csv.DictReader(file.read_text("utf-8").splitlines()))
    assert [int(row.pop("seed")) for row in written] == [row.pop("seed") for row in rows]
    assert written == [{key: str(value) for key, value in row.items()} for row in rows]
    assert report["wins"] == sum(row["won"] for row in rows)
    assert main(f"simulate {options} --jobs 1 --csv".split()) == 0
    assert capsys.readouterr().out == file.read_text("utf-8")


def test_a_seed_is_no_number_to_a_spreadsheet_and_deals_its_game_again(capsys):
    assert main(["simulate", "kingsguard", "--bot", "random", "--games", "3", "--jobs", "1", "--csv"]) == 0
    for row in csv.DictReader(capsys.readouterr().out.splitlines()):
        seed = row["seed"]
        assert re.fullmatch(r"\d{1,3}(_\d{3})+", seed)
        for match in (
            rulebook_engine.new_game("kingsguard", seed=seed),
            rulebook_engine.new_game("kingsguard", seed=int(seed)),
            rulebook_engine.Match.resume(f'format = 2\ngame = "kingsguard"\nseed = {seed}'),
        ):
            assert match.state()["deck"] == row["deck"].split()


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("+1", "'+1"),
        ("-1", "'-1"),
        ("@sum(a1)", "'@sum(a1)"),
        ("a;=1", "a;'=1"),
        ("a\x1b[2j\x00\u202e", r"a\x1b[2j\x00\u202e"),
        ("half-鬼", "half-鬼"),
    ],
)
def test_a_packs_ids_are_text_in_the_csv(tmp_path, capsys, name, cell):
    monster = {"life": 1, "attack": 1, "arrows": [[0, 1]], "count": 1}
    pack = {"format": 2, "game": "kingsguard", "replace": ["monsters"]}
    (file := tmp_path / "pack.toml").write_text(
        tomli_w.dumps(pack | {"components": {"monsters": {name: monster}}}), "utf-8"
    )
    assert main(f"simulate kingsguard --bot random --games 1 --pack {file} --csv".split()) == 0
    assert next(csv.DictReader(capsys.readouterr().out.splitlines()))["deck"] == cell


def test_bad_options_leave_an_earlier_csv_alone(tmp_path):
    (file := tmp_path / "games.csv").write_text("kept")
    assert main(f"simulate sinister --players 9 --csv {file}".split()) == 2
    assert file.read_text() == "kept"
