"""King's Guard, a solitaire game of formations. The title is ours: the manual gives none."""

from rulebook_engine.core.game import Components, Game
from rulebook_engine.kingsguard.files.components import read_components
from rulebook_engine.kingsguard.files.pack_warnings import pack_warnings
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.ruleset import KingsGuardRules
from rulebook_engine.kingsguard.rulings import RULINGS
from rulebook_engine.kingsguard.words import say


def _make_rules(components: Components) -> KingsGuardRules:
    return KingsGuardRules(read_components(components, printed=GAME.standard.components))


GAME: Game[Position] = Game("kingsguard", say, _make_rules, RULINGS, pack_warnings)
