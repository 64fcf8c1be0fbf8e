"""The move by which players carry out a `by-hand` effect: it edits the position, key by key."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from typing import Any, NamedTuple, Self, cast

from rulebook_engine.authoring import InputError, Message, Move, Refusal, Rules, Table, one_of, reporting
from rulebook_engine.sinister import names
from rulebook_engine.sinister.files.keys import clean_keys
from rulebook_engine.sinister.files.positions import read_position, write_position
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.pack.effects import BY_HAND
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import MINION_SUPPLY, Position
from rulebook_engine.sinister.rules.cards import CAUSE_RULES
from rulebook_engine.sinister.rules.choices import is_awaited
from rulebook_engine.sinister.rules.ending import finish
from rulebook_engine.sinister.rules.fainting import faint_if_spent
from rulebook_engine.sinister.rules.state import State

# What can be changed, with `*` for a seat, tile or space. Whose turn it is, and its phase, can't be.
_VALUES = (
    "actions", "boots", "sorcerer", "sorcerer_health", "tiles.*.tile", "tiles.*.turn", "tiles.*.face",
    "players.*.at", "players.*.health", "players.*.level", "players.*.class", "players.*.ritual",
)  # fmt: skip
_LISTS = ("minions", "portals", "story", "rituals", "item_pile", "discards", "items.*", "players.*.backpack")
_KEYS = {"set": _VALUES, "add": _LISTS, "remove": _LISTS}
_NEXT_STEP = re.compile(r" ?; ?(?=(?:set|add|remove) )")


class Alteration(NamedTuple):
    """One edit of a position: `set` a value, or `add` to the end of a list or `remove` from it.

    `path` leads through the tables.
    """

    verb: str
    path: tuple[str, ...]
    value: str | int

    def __str__(self) -> str:
        return f"{self.verb} {'.'.join(self.path)} {self.value}".strip()


@dataclass(frozen=True)
class Change(Move):
    """A change made by hand. The only rules that it triggers are fainting and the end of the game."""

    steps: tuple[Alteration, ...]

    verb = "change"
    sample = "change set players.blue.health 3; add minions b2"

    @classmethod
    def legal(cls, state: State) -> Iterable[Move]:
        """List no moves, because the possible changes are endless."""
        return ()

    def objections(self, state: State) -> Iterator[Refusal]:
        if is_awaited(state, BY_HAND):
            try:
                self._made(state)
            except InputError as error:
                yield Refusal(CAUSE_RULES[state.cause], say("refuse-change", problem=error.problem))

    def play(self, state: State) -> None:
        rule = CAUSE_RULES[state.cause]
        position, fallen = self._made(state)
        state.load(position)
        for who in fallen:
            state.change(who, health=0)
        _report_change(state, self, rule)
        if state.phase != "choice":
            finish(state, "end.win" if state.phase == "won" else "end.minions")
        if fallen:
            # A ruling on fainting asks which part of the turn this is.
            state.phase = "story" if state.cause == "story" else "actions"
            faint_if_spent(state, [who for who in state.in_seat_order() if who in fallen])
            state.phase = "choice"

    def _made(self, state: State) -> tuple[Position, list[int]]:
        """The changed position, and the players who have no health in it. They are given 1 meanwhile."""
        written = write_position(state.before)
        for step in self.steps:
            _alter(written, step)
        players = list(written["players"].values())
        fallen = [who for who, player in enumerate(players) if player["health"] == 0]
        is_won, is_lost = written["sorcerer_health"] == 0, len(written["minions"]) == MINION_SUPPLY
        for who in fallen:
            players[who]["health"] = 1
        if is_won or is_lost:
            written |= {"phase": "won" if is_won else "lost", "pending": [], "cause": ""}
        position = read_position(cast("Rules[Position]", state.rules), written, 0)
        return position, [] if is_won or is_lost else fallen

    def name(self, pack: Pack) -> Message:
        return say("do-change", steps=[_told(pack, step) for step in self.steps])

    def __str__(self) -> str:
        return f"{self.verb} {'; '.join(map(str, self.steps))}"

    @classmethod
    def read(cls, pack: Pack, text: str) -> Self:
        return cls(tuple(_read_step(pack, step) for step in _NEXT_STEP.split(text)))


def _path(key: str) -> tuple[str, ...]:
    # The name of a space has a dot of its own.
    return tuple(key.split(".", 1 if key.startswith("items") else 2))


def _pattern(path: tuple[str, ...]) -> str:
    return ".".join("*" if index == 1 else part for index, part in enumerate(path))


def _read_step(pack: Pack, text: str) -> Alteration:
    verb, key, value, *_ = *text.split(" ", 2), "", ""
    if not key:
        raise Change.misspelled()
    path = _path(key)
    one_of(_pattern(path), _KEYS[one_of(verb, _KEYS)])
    # The reader of positions checks the names, and gives them back in clean spelling.
    inner: Any = value if verb == "set" else [value]
    found: Any = clean_keys(pack, reduce(lambda table, part: {part: table}, reversed(path), inner))
    clean = []
    for _ in path:
        ((part, found),) = found.items()
        clean.append(part)
    return Alteration(verb, tuple(clean), found if verb == "set" else found[0])


def _alter(written: Table, step: Alteration) -> None:
    *outer, key = step.path
    table = written
    for part in outer:
        table = table[one_of(part, table)]
    if step.verb == "set":
        table[key] = step.value
    elif step.verb == "add":
        table.setdefault(key, []).append(step.value)
    elif step.value in table.get(key, ()):
        table[key].remove(step.value)
    else:
        raise InputError(say("bad-not-there"))


def _told(pack: Pack, step: Alteration) -> Message:
    key = step.path[0 if step.path[0] == "items" else -1]
    owner = step.path[1] if step.path[1:] else ""
    value: Any = step.value
    named = {"story": names.story, "tile": names.tile, "class": names.class_}
    named |= dict.fromkeys(("ritual", "rituals"), names.ritual)
    named |= dict.fromkeys(("items", "backpack", "item_pile", "discards"), names.item)
    if key in named:
        value = named[key](pack, value) if value else say("no-card")
    whose = names.seat(owner) if step.path[0] == "players" else owner
    return say(f"altered-{key}", verb=step.verb, whose=whose, value=value)


@reporting
def _report_change(state: State, change: Change, rule: str) -> None:
    state.report(rule, say("event-changed", steps=[_told(state.pack, step) for step in change.steps]))
