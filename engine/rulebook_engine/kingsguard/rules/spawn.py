"""Monsters appear (③)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from rulebook_engine.core.chance import below
from rulebook_engine.core.events import Refusal
from rulebook_engine.core.messages import Message
from rulebook_engine.core.pointing import pointer
from rulebook_engine.core.rules import Move
from rulebook_engine.core.state import replaceable, reporting
from rulebook_engine.kingsguard import names
from rulebook_engine.kingsguard.grid import Cell, mark, read_line, spell
from rulebook_engine.kingsguard.pack import Pack
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.rules.state import State


@dataclass(frozen=True)
class Spawn(Move):
    """Draw monsters, and a line card for each. `lines` are the cards that were drawn in a real game."""

    lines: tuple[int, ...] = ()

    verb = "spawn"

    def objections(self, state: State) -> Iterator[Refusal]:
        if self.lines and len(self.lines) != (count := spawn_count(state)):
            yield Refusal("spawn.draw", say("refusal-spawn-count", count=count, given=len(self.lines)))
        elif len(set(self.lines)) < len(self.lines):
            yield Refusal("spawn.draw", say("refusal-spawn-repeat"), inferred=True)

    def play(self, state: State) -> None:
        count = spawn_count(state)
        drawn = list(zip(state.deck, self.lines or _draw_lines(state, count), strict=False))
        state.deck = state.deck[count:]
        _report_draw(state, drawn)
        for kind, line in drawn:
            cell = front_of(state, line)
            state.monsters = state.monsters.put(cell, kind)
            _report_appearance(state, cell)
        state.phase = "wheel"

    def name(self, pack: Pack) -> Message:
        return (
            say("move-spawn-on", count=len(self.lines), lines=self.lines) if self.lines else say("move-spawn")
        )

    def __str__(self) -> str:
        return " ".join(["spawn", *map(str, self.lines)])

    @classmethod
    def read(cls, pack: Pack, text: str) -> Self:
        return cls(tuple(read_line(word, pack.board.lines) for word in text.split()))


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


@reporting
def _report_draw(state: State, drawn: Sequence[tuple[str, int]]) -> None:
    pairs = [say("paired-with-line", name=names.card(state.pack, kind), line=line) for kind, line in drawn]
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
