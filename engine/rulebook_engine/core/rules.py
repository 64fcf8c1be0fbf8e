"""The base classes of a game's rules: `Move` for each kind of move, and `Rules`, which plays them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import MISSING, dataclass, fields
from functools import cache, lru_cache
from random import Random
from typing import Any, ClassVar, Generic, Literal, Self, TypeAlias, get_type_hints

from typing_extensions import TypeVar

from rulebook_engine.core import positions
from rulebook_engine.core.errors import InputError, inside, one_of
from rulebook_engine.core.events import Event, P, Refusal
from rulebook_engine.core.messages import Message
from rulebook_engine.core.phrasebook import plain, say
from rulebook_engine.core.pickling import Recipe
from rulebook_engine.core.schema import structure
from rulebook_engine.core.state import BaseState, GameOver, Replacements

# A TOML table, or the same as JSON.
Table: TypeAlias = dict[str, Any]
# Section, then id, then that card or tile's table.
Components: TypeAlias = dict[str, dict[str, Table]]

WINNING_RULE, DRAWING_RULE = "end.win", "end.draw"
Result: TypeAlias = Literal["won", "drawn", "lost", "unfinished"]
# What each result is worth to the learner.
SCORES: dict[Result, float] = {"won": 1, "drawn": 0.5, "lost": 0, "unfinished": 0.5}


def result_of(ending: str | None) -> Result:
    """What the rule that ended a game means for the learner."""
    results: dict[str | None, Result] = {None: "unfinished", WINNING_RULE: "won", DRAWING_RULE: "drawn"}
    return results.get(ending, "lost")


@dataclass(frozen=True)
class Move:
    """One kind of move: when it is legal, why it is refused, what it does, and how it is spelled.

    A subclass is a frozen dataclass whose fields are the words after its verb.
    """

    verb: ClassVar[str]
    # Shown to whoever writes it with too many or too few words.
    sample: ClassVar[str] = ""
    # It puts the game right where the real components differ, and so is no part of the play.
    is_correction: ClassVar[bool] = False
    # Like calling the class, but each move is made only once. `legal` would otherwise spend its time on that.
    shared: ClassVar[Callable[..., Any]]

    def __init_subclass__(cls) -> None:
        cls.shared = cache(lambda *parts: cls(*parts))

    @classmethod
    def legal(cls, state: Any) -> Iterable[Move]:
        """The moves of this kind that nothing objects to, each once. A kind with fields must list them."""
        move = cls.shared()
        return () if cls.objections is not Move.objections and any(move.objections(state)) else (move,)

    def objections(self, state: Any) -> Iterable[Refusal]:
        """Every rule that forbids the move, the most helpful first."""
        return ()

    @abstractmethod
    def play(self, state: Any) -> None:
        """Change the state as the move does, and report it."""

    def left_to_chance(self) -> Move:
        """The move without what it says was drawn or spun in a real game."""
        return self

    def name(self, pack: Any) -> Message:
        """The move in words, for a list that stands without the board."""
        return plain(str(self))

    def narrated(self, state: Any) -> Message:
        """The move in words beside the board on which it would be played."""
        return self.name(state.pack)

    def __str__(self) -> str:
        """The move as a file spells it."""
        words = (getattr(self, field.name) for field in fields(self))
        return " ".join([self.verb, *(str(word) for word in words if word is not None)])

    @classmethod
    def read(cls, pack: Any, text: str) -> Self:
        """Parse what follows the verb: by default one word for each field, as `structure` reads its type."""
        kinds = get_type_hints(cls, include_extras=True) if text else {}
        return cls(*map(structure, cls.words(text), (kinds[field.name] for field in fields(cls))))

    @classmethod
    def words(cls, text: str) -> list[str]:
        """Split what follows the verb into one word for each field, or raise `InputError`."""
        if len(words := text.split()) != len(fields(cls)):
            raise cls.misspelled()
        return words

    @classmethod
    def misspelled(cls, sample: str = "") -> InputError:
        pattern = " ".join([cls.verb, *(field.name.upper() for field in fields(cls))])
        return InputError(say("bad-move", sample=sample or cls.sample or pattern))


AnyMove = TypeVar("AnyMove", bound=Move)


def of_kind(kind: type[AnyMove], moves: Iterable[Move]) -> list[AnyMove]:
    return [move for move in moves if isinstance(move, kind)]


class Rules(ABC, Generic[P]):
    """A game's rules with one pack. A game gives `position_type`, `moves` and `ending`; the rest is optional.

    Methods that read a user's input raise `InputError`.
    """

    # A `NamedTuple` of hashable values. Its defaults are the position before `set_up`.
    position_type: type[P]
    # Every kind of move, in the order in which `legal` lists them.
    moves: ClassVar[Sequence[type[Move]]]
    state_type: ClassVar[type[BaseState[Any]]] = BaseState

    def __init__(self, pack: Any, replacements: Replacements | None = None) -> None:
        self.pack = pack
        self.replacements = replacements or {}
        # What `remembered` functions have worked out.
        self.memory: defaultdict[object, dict[Any, Any]] = defaultdict(dict)
        # How `pickle` makes these rules again. Replacements may not pickle, so their maker gives another way.
        self.recipe: Recipe = type(self), (pack, self.replacements)

    @abstractmethod
    def ending(self, position: P) -> str | None:
        """The id of the rule that ended the game, if it is over. All but `end.win` and `end.draw` lose."""

    def set_up(self, state: Any, setup: Table, seed: int) -> None:
        """Make a fresh game by the choices of a `[setup]` table. By default there are none to make."""
        for key in setup:
            one_of(key, ())

    # Whose turn it is, and for what

    def moves_in_turn(self, position: P) -> Sequence[type[Move]]:
        """The kinds of move that this moment of the game is for; none after the end."""
        return () if self.ending(position) else self.moves

    def out_of_turn(self, position: P, move: Move) -> Iterable[Refusal]:
        """Why a move of any other kind is refused."""
        return [Refusal("turn.order", say("out-of-turn"))]

    def too_late(self, position: P) -> Message:
        """The reason for refusing any move after the game has ended."""
        return say("too-late")

    def redeal(self, position: P, random: Random) -> P:
        """Reshuffle everything that the players can't see. The result depends only on what they can see."""
        return position

    # Files

    @classmethod
    def read_components(cls, given: Components, standard: Components) -> Any:
        """Validate a table's components and give the `pack`. `standard` are those that the game ships."""
        return given

    @classmethod
    def clean_component(cls, section: str, name: str, table: Table, standard: Components) -> Table:
        """Validate one component by itself, and give all of its values in one spelling, with the defaults."""
        return table

    def components_in_play(self, position: P) -> Iterable[tuple[str, str]]:
        """The section and id of each component whose face shows in the position.

        It may be asked of any pack.
        """
        return ()

    def read_position(self, table: Table, seed: int) -> P:
        """Validate a `[position]` table; the seed settles what it leaves open."""
        return positions.read(self.start({}, seed), table)

    def write_position(self, position: P) -> Table:
        """Every key of the position, such that `read_position` gives it back."""
        return positions.write(position)

    def read_expectation(self, table: Table) -> Table:
        """Validate an `[expect]` table and give it in clean spelling. It may name the `ending`, or "none"."""
        keys, written = dict(table), {}
        if "ending" in keys and not hasattr(self.position_type, "ending"):
            with inside("ending"):
                written["ending"] = structure(keys.pop("ending"), str)
        written |= positions.write(positions.read(self.position_type(), keys))
        return {key: written[key] for key in table}

    def mismatches(self, position: P, expectation: Table) -> list[Message]:
        """How the position differs from what `read_expectation` gave."""
        written = {"ending": self.ending(position) or "none"} | self.write_position(position)
        return positions.mismatches(written, expectation)

    def read_move(self, text: str) -> Move:
        """Parse a move that `schema.tidy` has cleaned."""
        verb, _, rest = text.partition(" ")
        kind = self.kind_of(verb)
        if not rest and any(field.default is MISSING for field in fields(kind)):
            raise kind.misspelled()
        return kind.read(self.pack, rest)

    # What follows is the same for every game.

    def start(self, setup: Table, seed: int, log: list[Event[P]] | None = None) -> P:
        """A fresh game."""
        state: BaseState[P] = self.state_type(self, self.position_type(), log)
        self.set_up(state, setup, seed)
        return state.position()

    def kind_of(self, verb: str) -> type[Move]:
        kinds = {kind.verb: kind for kind in self.moves}
        return kinds[one_of(verb, kinds)]

    def write_move(self, move: Move) -> str:
        return str(move)

    def name_move(self, move: Move) -> Message:
        return move.name(self.pack)

    def narrate_move(self, position: P, move: Move) -> Message:
        """The move with its pieces named as they stand in the position, in place of coordinates."""
        return move.narrated(self.state_type(self, position))

    def legal(self, position: P) -> list[Move]:
        """The open moves, each once; none after the end."""
        state = self.state_type(self, position)
        moves: list[Move] = []
        for kind in self.moves_in_turn(position):
            moves += kind.legal(state)
        return moves

    def objections(self, position: P, move: Move) -> list[Refusal]:
        """Every rule that forbids a well-formed move, the most helpful first."""
        if ending := self.ending(position):
            return [Refusal(ending, self.too_late(position))]
        untimely = () if type(move) in self.moves_in_turn(position) else self.out_of_turn(position, move)
        return [*untimely, *move.objections(self.state_type(self, position))]

    def advance(self, position: P, move: Move, log: list[Event[P]] | None = None) -> P:
        """The position after a move that has no objections. Events are made only for a `log`."""
        state: BaseState[P] = self.state_type(self, position, log)
        try:  # noqa: SIM105 (`suppress` would cost a tenth of a move)
            move.play(state)
        except GameOver:
            pass
        return state.position()

    def apply(self, position: P, move: Move) -> Outcome[P] | Refusal:
        if objections := self.objections(position, move):
            return objections[0]
        return Outcome(self, position, move, self.advance(position, move))

    def replacing(self, replacements: Replacements) -> Self:
        return type(self)(self.pack, self.replacements | replacements)

    def __reduce__(self) -> Recipe:
        return self.recipe


@dataclass(frozen=True, repr=False)
class Outcome(Generic[P]):
    """A move that was played."""

    rules: Rules[P]
    before: P
    move: Move
    position: P

    @property
    def events(self) -> tuple[Event[P], ...]:
        # Never kept: each holds a board, and a long game's worth slows every garbage collection.
        log: list[Event[P]] = []
        self.rules.advance(self.before, self.move, log)
        return tuple(log)

    def text(self, language: str = "en") -> str:
        """A line for each event, with its rule, marked where a ruling decided it."""
        return "\n".join(event.text(language) for event in self.events)

    def __repr__(self) -> str:
        return "\n".join(map(repr, self.events))


# A game's own rules class, where a `Strategy` or a `View` wants more than `Rules` gives.
R = TypeVar("R", bound=Rules[Any], default=Any)


@dataclass(frozen=True, eq=False)
class Variant:
    """The game with one rule read another way: a group's own ruling, or a learner's misconception."""

    id: str
    rule: str
    replacements: Replacements

    def of(self, rules: R) -> R:
        return _varied(rules, self)  # type: ignore[return-value]


# Kept, since each set of rules has to remember its tables afresh.
@lru_cache(maxsize=1024)
def _varied(rules: Rules[Any], variant: Variant) -> Rules[Any]:
    return rules.replacing(variant.replacements)
