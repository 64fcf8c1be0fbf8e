"""What we say of the manual's rules keeps its words apart from our rulings."""

import re
from random import Random

import nbformat
import pytest

from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.kingsguard import GAME
from rulebook_widgets.lessons import notebooks_folder
from tests.support.kingsguard_positions import play, table

SIDES = {
    "en": "side with more monsters|monsters on each side",
    "ja": "モンスターが多い側|左右のモンスターの数",
}
ARROWS = {"en": "arrows|point at", "ja": "アロー"}
OURS = {"en": "(?i)our ruling|†", "ja": "独自の裁定|†"}


def summaries(language):
    """Each paragraph of the pages, rule of the reference and correction of a misconception."""
    for path in sorted((notebooks_folder() / language / GAME.id).glob("*.ipynb")):
        for cell in nbformat.read(path, 4).cells:
            yield from re.split(r"\n(?! )", cell.source) if cell.cell_type == "markdown" else ()
    yield from (note.text.text(language) for note in GAME.notes.values())
    yield from (GAME.say(key).text(language) for key in GAME.say.catalogue(language) if key.endswith("-fact"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_whatever_mentions_the_sides_counts_arrows_first_and_calls_it_our_ruling(language):
    found = [text for text in summaries(language) if re.search(SIDES[language], text)]
    assert len(found) >= 4
    for text in found:
        before = re.split(SIDES[language], text)[0]
        assert re.search(ARROWS[language], before), text
        assert re.search(OURS[language], text), text


def test_arrows_then_sides_then_a_sure_kill_then_the_left_names_the_engines_target():
    dice, settled_by_arrows = Random(1), 0
    for _ in range(300):
        kobolds = sorted(dice.sample(range(1, 8), dice.randint(1, 4)))
        units = {line: dice.choice(["archer", "knight"]) for line in dice.sample(range(1, 8), 6)}
        # A Knight survives a Kobold, and an Archer doesn't. On one rank, neither makes a formation.
        cards = [f"{line}:0=kobold" for line in kobolds] + [
            f"{line}:1={kind}" for line, kind in units.items()
        ]
        first, *others = kobolds
        pointed = [line for line in units if abs(line - first) <= 1]
        arrows = {line: sum(abs(line - kobold) <= 1 for kobold in kobolds) for line in pointed}
        named = max(pointed, key=lambda at: (arrows[at], at * bool(others), units[at] == "archer", -at))
        match = table(" ".join(cards), phase="monsters", first="monsters")
        hit = next(event for event in match.play("enemy").events if event.rule == "enemy.damage")
        assert f"{named}:1" in {place for mark in hit.marks for place in mark.places}, cards
        settled_by_arrows += len(set(arrows.values())) > 1
    assert settled_by_arrows > 100


def test_a_formations_second_attack_is_refused_as_the_manuals_rule():
    match = table("1:1=fighter 2:1=fighter 1:0=wall 2:0=wall")
    play(match, "attack 1:1+2:1 1:0")
    refusals = [match.play(move) for move in ("attack 1:1+2:1 2:0", "attack 1:1 1:0")]
    assert [(each.rule, each.inferred) for each in refusals] == [("form.attack", False)] * 2
