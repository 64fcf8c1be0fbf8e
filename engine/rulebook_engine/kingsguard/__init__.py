"""King's Guard, a solitaire game of formations. The title is ours: the manual gives none."""

from importlib import resources

from rulebook_engine.authoring import Game
from rulebook_engine.kingsguard.files.pack_warnings import pack_warnings
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.ruleset import KingsGuardRules
from rulebook_engine.kingsguard.rulings import RULINGS

_HERE = resources.files(__name__)

GAME = Game(
    "kingsguard",
    rules=KingsGuardRules,
    rulebook=_HERE / "rulebook.toml",
    say=say,
    rulings=RULINGS,
    format_1_rulings=("crowd-arrows-only",),
    pack=_HERE / "pack.toml",
    pack_warnings=pack_warnings,
    examples=_HERE / "examples",
    tutorials=_HERE / "tutorials",
    exercises=_HERE / "exercises",
    questions=_HERE / "questions",
    manual=_HERE / "manual.toml",
    course="rulebook_engine.kingsguard.course:COURSE",
    strategy="rulebook_engine.kingsguard.bots:STRATEGY",
    view="rulebook_widgets.kingsguard.view:VIEW",
    host_script="rulebook_engine.kingsguard.host_script:SCRIPT",
)
