"""Every name that a game's rules, course and bots need. Our own games use no others.

docs/adding-a-game.md shows the usual ones at work. A game's picture is made with `rulebook_widgets.view`.
"""

from rulebook_engine.bots.duel import Duel
from rulebook_engine.bots.strategy import BOT_NAMES, Advice, Bot, Remark, Strategy
from rulebook_engine.core.chance import LARGEST_STATE, below, seeded, shuffled
from rulebook_engine.core.corrections import is_corrected
from rulebook_engine.core.errors import InputError, at, inside, one_of, quote, unknown
from rulebook_engine.core.events import Event, Mark, MarkKind, Refusal, numbered
from rulebook_engine.core.examples import Step, steps_of
from rulebook_engine.core.expect import differences
from rulebook_engine.core.game import MOST_COMPONENTS, Edition, Game, Source
from rulebook_engine.core.messages import LANGUAGES, Message, Phrasebook, Subject
from rulebook_engine.core.phrasebook import plain
from rulebook_engine.core.pointing import Pointer, pointer, pointers, reworded
from rulebook_engine.core.provenance import Standing, as_written
from rulebook_engine.core.replay import Replay
from rulebook_engine.core.retelling import Retelling, is_event, joined
from rulebook_engine.core.rules import Components, Move, Outcome, Rules, Table, Variant, of_kind
from rulebook_engine.core.schema import LONGEST_WORD, Between, MoveText, Prose, read_integer, structure, tidy
from rulebook_engine.core.state import BaseState, GameOver, RulesInForce, remembered, replaceable, reporting
from rulebook_engine.teaching.course import (
    NOWHERE,
    Answer,
    Course,
    Draft,
    Essential,
    Given,
    Misconception,
    Misreading,
    Question,
    Slip,
    Working,
    box_for,
)
from rulebook_engine.teaching.goals import GoalOption
from rulebook_engine.teaching.host_script import HostCue, HostScript, Illustration

__all__ = [  # noqa: RUF022 (in the order in which a game needs them)
    # The rules
    "Game", "Rules", "Move", "BaseState", "Refusal", "GameOver", "reporting", "remembered", "RulesInForce",
    "Event", "Outcome", "Mark", "MarkKind", "of_kind",
    # Words, and names that point at the board
    "Message", "Phrasebook", "plain", "Subject", "LANGUAGES",
    "Pointer", "pointer", "pointers", "reworded", "numbered",
    # Reading users' tables
    "Table", "structure", "Between", "Prose", "MoveText", "read_integer", "tidy", "LONGEST_WORD",
    "differences",
    "InputError", "inside", "at", "one_of", "unknown", "quote",
    # Components, and where they come from
    "Components", "Edition", "MOST_COMPONENTS", "Source", "Standing", "as_written", "is_corrected",
    # Chance
    "seeded", "below", "shuffled", "LARGEST_STATE",
    # Rulings and the course
    "replaceable", "Variant", "Course", "Question", "Answer", "NOWHERE", "Misconception", "Draft", "Replay",
    "box_for", "Given", "Slip", "Misreading", "Working", "Essential", "GoalOption",
    # Telling what happened, a step at a time
    "Step", "steps_of", "Retelling", "is_event", "joined",
    # Teaching a table
    "HostScript", "HostCue", "Illustration",
    # Bots and the coach
    "Duel", "Strategy", "Bot", "BOT_NAMES", "Advice", "Remark",
]  # fmt: skip
