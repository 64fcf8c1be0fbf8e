"""Sinister Institute, a co-operative game for 2 to 4 players."""

from importlib import resources

from rulebook_engine.authoring import Game
from rulebook_engine.sinister.files.pack_warnings import pack_warnings
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.ruleset import SinisterRules
from rulebook_engine.sinister.rulings import RULINGS

_HERE = resources.files(__name__)

GAME = Game(
    "sinister",
    rules=SinisterRules,
    rulebook=_HERE / "rulebook.toml",
    say=say,
    rulings=RULINGS,
    pack=_HERE / "pack.toml",
    pack_warnings=pack_warnings,
    examples=_HERE / "examples",
    tutorials=_HERE / "tutorials",
    exercises=_HERE / "exercises",
    questions=_HERE / "questions",
    manual=_HERE / "manual.toml",
    course="rulebook_engine.sinister.course:COURSE",
    strategy="rulebook_engine.sinister.bots:STRATEGY",
    view="rulebook_widgets.sinister.view:VIEW",
    host_script="rulebook_engine.sinister.host_script:SCRIPT",
)
