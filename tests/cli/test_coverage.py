"""`rulebook-tutor coverage`, on the real notebooks and on made-up ones."""

import json
from collections import Counter
from dataclasses import replace

from rulebook_engine.core.examples import manual_examples
from rulebook_engine.core.game import find_game, game_ids
from rulebook_engine.teaching.puzzles.exercises import all_exercises
from rulebook_widgets.cli import coverage, main
from rulebook_widgets.lessons import Lesson


def report(capsys, status=0):
    assert main(["coverage", "--json"]) == status
    return json.loads(capsys.readouterr().out)


def test_every_rule_and_example_is_in_a_lesson_and_every_exercise_on_a_page(capsys):
    found = report(capsys)
    games = [find_game(name) for name in game_ids()]
    assert [(row["game"], row["id"]) for row in found["rules"]] == [(g.id, r) for g in games for r in g.notes]
    assert [row["id"] for row in found["rules"] + found["examples"] if not row["lessons"]] == []
    assert all(row["ok"] for row in found["examples"])
    listed = {(row["game"], name) for row in found["rules"] for name in row["exercises"]}
    assert listed == {(game.id, exercise.id) for game in games for exercise in all_exercises(game)}


def test_only_links_and_calls_count(capsys, monkeypatch):
    code = ('tutor.example("move")\n# tutor.example("drop")', 'tutor.sandbox("pickup")')
    only = Lesson("04-moving", "Moving", Counter(["move.wrap"]), code)
    monkeypatch.setattr(coverage, "lessons", lambda *where: (only,) if where == ("sinister", "en") else ())
    found = report(capsys)
    path = "notebooks/en/sinister/04-moving.ipynb"
    rows = found["rules"] + found["examples"]
    assert {row["id"]: row["lessons"] for row in rows if row["lessons"]} == {
        "move.wrap": [path],
        "move": [path],
    }
    assert not any(row["exercises"] for row in found["rules"])


def test_an_example_that_does_not_replay_is_not_ok(capsys, monkeypatch):
    def spoilt(game):
        example = manual_examples(game)[0]
        return [replace(example, scenario=replace(example.scenario, expect={"phase": "lost"}))]

    monkeypatch.setattr(coverage, "manual_examples", spoilt)
    assert {row["ok"] for row in report(capsys, status=1)["examples"]} == {False}


def test_the_text_has_a_line_for_each_rule(capsys):
    assert main(["coverage", "--language", "ja"]) == 0
    starts = Counter(line.split()[0] for line in capsys.readouterr().out.splitlines())
    assert (starts["move.wrap"], starts["end.win"]) == (1, 2)
