"""The rules engines of Rulebook Tutor. Only the names in `__all__` are public."""

from rulebook_engine.core.errors import InputError, InputWarning
from rulebook_engine.core.events import Refusal
from rulebook_engine.core.match import Match, new_game
from rulebook_engine.core.replay import replay
from rulebook_engine.core.scenario import load_pack, load_scenario
from rulebook_engine.teaching.asking.answers import ask
from rulebook_engine.teaching.bots import bot
from rulebook_engine.teaching.simulation import simulate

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
