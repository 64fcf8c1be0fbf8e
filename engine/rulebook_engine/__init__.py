"""The rules engines of Rulebook Tutor. Only the names in `__all__` are public."""

from rulebook_engine.asking.answers import ask
from rulebook_engine.bots.simulation import simulate
from rulebook_engine.bots.strategy import bot
from rulebook_engine.core.errors import InputError, InputWarning
from rulebook_engine.core.events import Refusal
from rulebook_engine.core.match import Match, new_game
from rulebook_engine.core.replay import replay
from rulebook_engine.core.scenario import load_pack, load_scenario

__all__ = [
    "InputError",
    "InputWarning",
    "Match",
    "Refusal",
    "ask",
    "bot",
    "load_pack",
    "load_scenario",
    "new_game",
    "replay",
    "simulate",
]
