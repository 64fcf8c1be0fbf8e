"""What every command that reads a file says about it."""

import json

import pytest

from rulebook_engine import new_game
from rulebook_widgets.cli import hosting, main
from tests.support.games import each_game_with

GUARD = 'format = 2\ngame = "kingsguard"\n'
SLIP = GUARD + "[components.monsters.dragn]\nlife = 1\nattack = 1\narrows = [[0, 1]]\ncount = 1\n"
SIMULATE = "simulate kingsguard --bot random --games 1 --jobs 1 --json"
EXERCISE = f"""{GUARD}moves = ["attack 1:1 1:0", "attack 2:1 2:0"]
[exercise]
kind = "do"
lesson = "07-your-attack"
order = 1
rules = ["attack.damage"]
goal = ["cards lacks kobold"]
[words.en]
title = "Two blows"
text = "Defeat both Kobolds."
[position]
cards = {{ "1:1" = "fighter", "2:1" = "fighter", "1:0" = "kobold", "2:0" = "kobold", "5:0" = "golem" }}
"""


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command among files `NAME.toml`, and gives its status, output and standard error."""
    monkeypatch.chdir(tmp_path)

    def run(command, language="en", **files):
        for name, text in files.items():
            (tmp_path / f"{name}.toml").write_text(text, encoding="utf-8")
        return main([*command.split(), "--language", language]), *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    "command",
    [
        "check box.toml",
        "replay box.toml",
        "check --pack box.toml game.toml",
        "replay --pack box.toml game.toml",
        f"{SIMULATE} --pack box.toml",
    ],
)
def test_a_warning_goes_once_to_standard_error_and_the_command_goes_on(run, command):
    status, out, err = run(command, box=SLIP, game=GUARD)
    assert (status, "dragn" in out, len(err.splitlines())) == (0, False, 1)
    assert err.startswith("box.toml: warning: components.monsters.dragn: ")


def test_serve_and_lab_warn_of_their_packs(run, capsys, monkeypatch):
    monkeypatch.setenv("RULEBOOK_TUTOR_PACKS", "")
    run("check box.toml", box=SLIP)
    hosting.share_packs(["box.toml"], "ja")
    assert capsys.readouterr().err.startswith("box.toml：警告：")


def test_json_stays_one_line_a_file_and_holds_the_warnings(run):
    _, out, err = run("replay --json box.toml game.toml", box=SLIP, game=GUARD)
    assert [len(json.loads(line)["warnings"]) for line in out.splitlines()] == [1, 0]
    assert "dragn" in err


@pytest.mark.parametrize("command", ["check", "replay"])
@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ("--pack box.toml institute.toml", "institute.toml: warning: The pack is for King's Guard"),
        ("--pack box.toml saved.toml", "saved.toml: warning: This file has all its own components"),
        (
            "--pack institute.toml --pack box.toml box.toml",
            "institute.toml: warning: This command takes one pack",
        ),
    ],
)
def test_a_pack_that_is_not_used_is_pointed_out(run, command, arguments, told):
    files = {
        "box": GUARD,
        "institute": 'format = 2\ngame = "sinister"',
        "saved": new_game("kingsguard").save(),
    }
    status, _, err = run(f"{command} {arguments}", **files)
    assert (status, err.count("\n")) == (0, 1)
    assert err.startswith(told)


def test_simulate_follows_a_packs_setup_and_a_flag_overrides_it(run):
    def steps(options):
        command = f"simulate sinister --bot random --games 3 --jobs 1 --json {options}"
        return json.loads(run(command, box='format = 2\ngame = "sinister"\n[setup]\nplayers = 4')[1])["steps"]

    assert steps("--pack box.toml") == steps("--players 4") != steps("")
    assert steps("--pack box.toml --players 2") == steps("")


def test_check_holds_a_pack_to_what_loading_it_demands(run):
    status, _, err = run(
        "check box.toml", box=GUARD + '[components.deployments.balanced]\nranks = [["figter"]]'
    )
    assert (status, "Did you mean “fighter”" in err) == (2, True)


@pytest.mark.parametrize(
    "command",
    ["check", "replay", "check game.toml --pack", "serve --pack", "lab --pack", f"{SIMULATE} --pack"],
)
@pytest.mark.parametrize("text", ['rulings = ["\\u001b]0;x\\u0007\\u009b"]', "a = \x1b[2J", '"a\\nb\\r" = 1'])
def test_an_error_is_one_line_that_names_the_file_with_no_control_characters(run, command, text):
    status, _, err = run(f"{command} box.toml", box=GUARD + text, game=GUARD)
    assert (status, err.startswith("box.toml: "), err.removesuffix("\n").isprintable()) == (2, True, True)


@pytest.mark.parametrize(
    ("path", "told"),
    [("none.toml", "ファイルが見つかりません。"), (".", "これはファイルではなくフォルダーです。")],
)
def test_a_file_that_cannot_be_opened_is_explained_in_the_users_language(run, path, told):
    assert run(f"check {path}", "ja") == (2, "", f"{path}：{told}\n")


def test_a_sound_exercise_passes(run):
    assert run("check task.toml", task=EXERCISE) == (0, "task.toml: a valid file for King's Guard.\n", "")


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        (', "attack 2:1 2:0"', "", "exercise.goal[1]: The exercise's own moves don't reach this goal"),
        ("lacks kobold", "has golem", "The goal is reached before any move"),
        ("order = 1", 'order = 1\nuse = ["done"]', "leaves out “attack 1:1 1:0”"),
        ("order = 1", "order = 1\npar = 1\nbudget = 1", "has 2 moves, but its budget is 1"),
        ("[position]", '[bots]\nnobody = "planner"\n[position]', "bots: “nobody” is not known"),
    ],
)
def test_what_a_page_could_not_use_fails_check_and_is_a_warning_in_replay(run, old, new, told):
    status, _, err = run("check task.toml", task=EXERCISE.replace(old, new))
    assert (status, told in err) == (2, True)
    status, _, err = run("replay task.toml")
    assert (status, told in err, "warning" in err) == (0, True, True)


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("attack 2:1 2:0", "attack 1:1 2:0", "move 2 (“attack 1:1 2:0”): It is refused"),
        ("[position]", "[expect]\nturn = 2\n[position]", "turn should be 2, but it is 1"),
    ],
)
def test_check_plays_an_exercises_moves(run, old, new, told):
    status, _, err = run("check task.toml", task=EXERCISE.replace(old, new))
    assert (status, told in err) == (2, True)


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("order = 1", 'order = 1\nuse = ["attack", "slid"]', "exercise.use: “slid” is not known here"),
        ("order = 1", "order = 1\npar = 3", "“par” is 3, but a shortest solution takes 2"),
        ("[position]", '[show]\nlabels = [{ text = "A", at = "1;1" }]\n[position]', "on the board: 1;1"),
        ("[position]", "[show]\norder = 2\n[position]", "show.order: This has no effect in an exercise"),
    ],
)
def test_an_exercises_lesser_faults_are_warnings(run, old, new, told):
    status, out, err = run("check task.toml", task=EXERCISE.replace(old, new))
    assert (status, told in err, "with 1 warning" in out) == (0, True, True)


def test_an_exercise_too_wide_to_search_is_pointed_out(run):
    wide = EXERCISE.replace('"attack 1:1 1:0", "attack 2:1 2:0"', '"swap 1:1 1:2", "ready"').partition(
        "goal"
    )[0]
    status, _, err = run("check task.toml", task=wide + 'goal = ["phase = spawn"]')
    assert (status, "hints may miss the shortest way" in err) == (0, True)


@each_game_with(lambda game: game.examples and game.exercises)
def test_our_own_files_pass_without_a_warning(game, capsys):
    files = [str(path) for path in (*game.examples.iterdir(), *game.exercises.iterdir())]
    assert (main(["check", *files]), capsys.readouterr().err) == (0, "")
