"""`rulebook-tutor coverage`, on the real notebooks and on made-up ones."""

import json
from collections import Counter
from dataclasses import replace
from unittest.mock import patch

from rulebook_engine.core.examples import manual_examples
from rulebook_engine.core.game import OUR_GAMES, find_game, game_ids
from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.teaching.puzzles.exercises import all_exercises
from rulebook_widgets.cli import coverage, main
from rulebook_widgets.lessons import Lesson, game_notebooks


def report(capsys, status=0):
    """All but the pages, which take seconds to time."""
    with patch.object(coverage, "game_notebooks", return_value={}):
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
    assert (starts["move.wrap"], starts["end.win"], starts["01-goal"]) == (1, 2, 2)


def test_the_pages_keep_to_their_minutes_and_quote_them(capsys):
    assert main(["coverage", "--json"]) == 0
    pages = json.loads(capsys.readouterr().out)["pages"]
    for game in map(find_game, OUR_GAMES):
        rows = {row["page"]: row for row in pages if row["game"] == game.id}
        core = {name: row["minutes"] for name, row in rows.items() if row["core"]}
        assert len(core) > 5
        assert max(core.values()) <= 6, core
        assert sum(core.values()) <= 45, core
        assert rows["first-game"]["minutes"] <= 12
        assert rows["first-game"]["words"] <= 900
        for language in LANGUAGES:
            for page in map(Lesson.read, game_notebooks(game, language).values()):
                row = rows[page.name]
                assert page.core == row["core"], (language, page.name)
                if page.minutes or page.name[0].isdigit():
                    assert abs(page.minutes - row["minutes"]) <= 0.5, f"Run scripts/quote-minutes: {row}"
