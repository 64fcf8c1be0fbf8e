"""Nim: take counters from one heap at a time. Whoever takes the last counter wins."""

from importlib.resources import files

from rulebook_engine.authoring import Game
from rulebook_nim.rules import LAST_LOSES, NimRules, say

_HERE = files(__name__)

GAME = Game(
    "nim",
    rules=NimRules,
    rulebook=_HERE / "rulebook.toml",
    say=say,
    rulings=[LAST_LOSES],
    examples=_HERE / "examples",
    exercises=_HERE / "exercises",
    tutorials=_HERE / "tutorials",
    notebooks=_HERE / "notebooks",
    strategy="rulebook_nim.bots:STRATEGY",
    course="rulebook_nim.course:COURSE",
    view="rulebook_nim.view:VIEW",
)
