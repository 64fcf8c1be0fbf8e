"""Monsters appear (③)."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from rulebook_engine.authoring import Message, Move, Refusal, below, one_of, pointer, replaceable, reporting
from rulebook_engine.kingsguard import names
from rulebook_engine.kingsguard.grid import Cell, mark, read_line, spell
from rulebook_engine.kingsguard.pack import Pack
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.rules.ending import finish, is_won
from rulebook_engine.kingsguard.rules.state import State

_PAIR = re.compile(r"(.+?) on ([^ ,]+)(?: ?, ?|$)")
_NONE = "none"


@dataclass(frozen=True)
class Spawn(Move):
    """Draw monsters, and a line card for each.

    `lines` are the line cards that were drawn in a real game, and `kinds` the monsters paired with them.
    """

    lines: tuple[int, ...] = ()
    kinds: tuple[str, ...] | None = None

    verb = "spawn"
    sample = "spawn golem on 2, kobold on 5, ogre on 7"

    def objections(self, state: State) -> Iterator[Refusal]:
        given = len(self.lines)
        if self.kinds is None:
            count = spawn_count(state)
            is_miscounted = given not in (0, count)
            if state.real_cards:
                yield Refusal("spawn.draw", say("refusal-real-spawn"))
        else:
            # A real deck is believed over our count of it.
            count = state.pack.board.spawn
            is_miscounted = given > count or not (given or state.real_cards)
        if is_miscounted:
            yield Refusal("spawn.draw", say("refusal-spawn-count", count=count, given=given))
        elif len(set(self.lines)) < given and not state.real_cards:
            yield Refusal("spawn.draw", say("refusal-spawn-repeat"), inferred=True)

    def play(self, state: State) -> None:
        if self.kinds is None:
            count = spawn_count(state)
            drawn = list(zip(state.deck, self.lines or _draw_lines(state, count), strict=False))
            state.deck = state.deck[count:]
            _report_draw(state, drawn)
        else:
            drawn = list(zip(self.kinds, self.lines, strict=True))
            _take_from_deck(state, drawn)
        for kind, line in drawn:
            cell = front_of(state, line)
            state.monsters = state.monsters.put(cell, kind)
            _report_appearance(state, cell)
        state.phase = "wheel"
        if self.kinds == () and is_won(state):
            finish(state, "end.win")

    def left_to_chance(self) -> Move:
        return Spawn()

    def name(self, pack: Pack) -> Message:
        if self.kinds is not None:
            pairs = _pairs(pack, zip(self.kinds, self.lines, strict=True))
            return say("move-spawn-told", pairs=pairs) if pairs else say("move-spawn-none")
        return (
            say("move-spawn-on", count=len(self.lines), lines=self.lines) if self.lines else say("move-spawn")
        )

    def __str__(self) -> str:
        if self.kinds is None:
            return " ".join(["spawn", *map(str, self.lines)])
        pairs = (f"{kind} on {line}" for kind, line in zip(self.kinds, self.lines, strict=True))
        return f"spawn {', '.join(pairs) or _NONE}"

    @classmethod
    def read(cls, pack: Pack, text: str) -> Self:
        if text == _NONE:
            return cls((), ())
        if not (pairs := _PAIR.findall(text)):
            return cls(tuple(read_line(word, pack.board.lines) for word in text.split()))
        if _PAIR.sub("", text):
            raise cls.misspelled()
        kinds = tuple(one_of(kind, pack.monsters) for kind, _ in pairs)
        return cls(tuple(read_line(word, pack.board.lines) for _, word in pairs), kinds)


@replaceable
def spawn_count(state: State) -> int:
    """How many monsters appear: three, or as many as are left."""
    return min(state.pack.board.spawn, len(state.deck))


def front_of(state: State, line: int) -> Cell:
    """Where a monster appears: just above the line's top card, or with none on the box's bottom rank."""
    ranks = [rank for on_line, rank in (*state.units, *state.monsters) if on_line == line]
    return line, (min(ranks) if ranks else state.pack.board.king_rank) - 1


def _draw_lines(state: State, count: int) -> list[int]:
    """Draw line cards. There is one for each line, so the lines differ."""
    cards, drawn = list(range(1, state.pack.board.lines + 1)), []
    for _ in range(count):
        index, state.chance = below(state.chance, len(cards))
        drawn.append(cards.pop(index))
    return drawn


def _take_from_deck(state: State, drawn: Sequence[tuple[str, int]]) -> None:
    """Count off the monsters that the player drew. Fewer than usual mean that the deck has run out."""
    left, uncounted = list(state.deck), []
    for kind, _ in drawn:
        if kind in left:
            left.remove(kind)
        else:
            uncounted.append(kind)
    has_run_out = state.real_cards and len(drawn) < state.pack.board.spawn
    state.deck = () if has_run_out else tuple(left)
    _report_draw(state, drawn)
    for kind in dict.fromkeys(uncounted if state.real_cards else ()):
        state.report("card.monster", say("event-uncounted", name=names.card(state.pack, kind)))
    for line, times in Counter(line for _, line in drawn).items():
        if times > 1:
            state.report("spawn.draw", say("event-line-again", line=line), inferred=True)
    if has_run_out and left and drawn:
        state.report("spawn.draw", say("event-deck-ran-out"), inferred=True)


def _pairs(pack: Pack, drawn: Iterable[tuple[str, int]]) -> list[Message]:
    return [say("paired-with-line", name=names.card(pack, kind), line=line) for kind, line in drawn]


@reporting
def _report_draw(state: State, drawn: Sequence[tuple[str, int]]) -> None:
    pairs = _pairs(state.pack, drawn)
    message = say("event-draw", count=len(drawn), pairs=pairs) if drawn else say("event-deck-empty")
    fronts = [mark("note", front_of(state, line), text=str(line)) for _, line in drawn]
    state.report("spawn.draw", message, *fronts, inferred=len(drawn) < state.pack.board.spawn)


@reporting
def _report_appearance(state: State, cell: Cell) -> None:
    line, rank = cell
    name = pointer(say("new-monster", name=names.card(state.pack, state.monsters[cell])), spell(cell))
    blocker = (line, rank + 1)
    if state.is_empty(blocker):
        message = say("event-appear-open", name=name, line=line, rank=rank)
    else:
        message = say("event-appear", name=name, line=line, card=state.card_name(blocker))
    # Only before an unbroken line is "the front" beyond doubt.
    plain = rank == 0 and blocker in state.units
    state.report("spawn.front", message, mark("focus", cell), inferred=not plain)
