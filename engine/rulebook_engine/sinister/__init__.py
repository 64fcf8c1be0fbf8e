"""Sinister Academy: a co-operative game for 2 to 4 players."""

from rulebook_engine.core.game import Game
from rulebook_engine.sinister.files.components import read_components
from rulebook_engine.sinister.files.pack_warnings import pack_warnings
from rulebook_engine.sinister.position import Position
from rulebook_engine.sinister.ruleset import SinisterRules
from rulebook_engine.sinister.rulings import RULINGS
from rulebook_engine.sinister.words import say

GAME: Game[Position] = Game(
    "sinister", say, lambda components: SinisterRules(read_components(components)), RULINGS, pack_warnings
)
