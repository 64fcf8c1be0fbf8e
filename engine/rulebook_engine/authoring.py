"""What it takes to write a game. docs/adding-a-game.md shows each name in use.

A game's picture is a `rulebook_widgets.view.View`.
"""

from rulebook_engine.bots.strategy import Advice, Bot, Remark, Strategy
from rulebook_engine.core.chance import below, seeded, shuffled
from rulebook_engine.core.errors import InputError
from rulebook_engine.core.events import Mark, Refusal
from rulebook_engine.core.game import Game
from rulebook_engine.core.messages import Message, Phrasebook
from rulebook_engine.core.phrasebook import plain
from rulebook_engine.core.rules import Move, Rules, Table, Variant
from rulebook_engine.core.schema import Between, structure
from rulebook_engine.core.state import BaseState, GameOver, replaceable, reporting
from rulebook_engine.teaching.course import Course, Draft, Misconception, Question, box_for

__all__ = [  # noqa: RUF022 (in the order in which a game needs them)
    # The rules
    "Game",
    "Rules",
    "Move",
    "BaseState",
    "Refusal",
    "Mark",
    "GameOver",
    "reporting",
    # Words
    "Message",
    "Phrasebook",
    "plain",
    # Reading users' tables
    "Table",
    "structure",
    "Between",
    "InputError",
    # Chance
    "seeded",
    "below",
    "shuffled",
    # Rulings and teaching
    "replaceable",
    "Variant",
    "Course",
    "Question",
    "Misconception",
    "Draft",
    "box_for",
    # Bots and the coach
    "Strategy",
    "Bot",
    "Advice",
    "Remark",
]
