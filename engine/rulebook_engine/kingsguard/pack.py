"""The components: the board's size, the cards, the forms and the ready deployments."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

import attrs

from rulebook_engine.authoring import Between, InputError, Prose, Source
from rulebook_engine.kingsguard.grid import Cell, Offset
from rulebook_engine.kingsguard.phrasebook import say

MOST_LINES = 12
MOST_RANKS = 6
MOST_POINTS = 9999
MOST_MONSTERS = 1000
MOST_OF_A_KIND = 100
LONGEST_RANGE = 999
FARTHEST_OFFSET = 20
# In a ready deployment, a cell with no unit.
GAP = "-"

_Life = Annotated[int, Between(1, MOST_POINTS)]
_Attack = Annotated[int, Between(0, MOST_POINTS)]
_Count = Annotated[int, Between(0, MOST_OF_A_KIND)]
_Pair = Annotated[tuple[Annotated[int, Between(-FARTHEST_OFFSET, FARTHEST_OFFSET)], ...], Between(2, 2)]
_Pairs = Annotated[tuple[_Pair, ...], Between(0, 50)]


def _offsets(pairs: tuple[tuple[int, ...], ...]) -> tuple[Offset, ...]:
    return tuple(sorted({(lines, ranks) for lines, ranks in pairs}))


@attrs.frozen(kw_only=True, slots=False)
class Component:
    """What every card and form of a pack has. `name` is an owner's name for it.

    `source` says where the table's values come from, and `sources` names the keys that differ.
    """

    name: Prose = Prose("")  # noqa: RUF009 (a plain string at run time)
    source: Source = "stand-in"
    sources: dict[str, Source] = attrs.field(factory=dict, hash=False)

    def source_of(self, key: str) -> Source:
        return self.sources.get(key, self.source)


@attrs.frozen(kw_only=True, slots=False)
class Battlefield(Component):
    """The board's size.

    The box is `lines` by `ranks`, the King stands behind line `king`, and `spawn` monsters come a turn.
    """

    lines: Annotated[int, Between(1, MOST_LINES)] = 7
    ranks: Annotated[int, Between(1, MOST_RANKS)] = 3
    king: Annotated[int, Between(1, MOST_LINES)] = 4
    spawn: Annotated[int, Between(1, MOST_LINES)] = 3

    @cached_property
    def box(self) -> tuple[Cell, ...]:
        return tuple((line, rank) for line in range(1, self.lines + 1) for rank in range(1, self.ranks + 1))

    @property
    def king_rank(self) -> int:
        return self.ranks + 1

    @property
    def king_cell(self) -> Cell:
        return self.king, self.king_rank

    def in_box(self, cell: Cell) -> bool:
        return 1 <= cell[0] <= self.lines and 1 <= cell[1] <= self.ranks


@attrs.frozen(kw_only=True, slots=False)
class UnitKind(Component):
    life: _Life
    attack: _Attack
    range: Annotated[int, Between(1, LONGEST_RANGE)] | Literal["any"] = 1
    count: _Count = 0


@attrs.frozen(kw_only=True, slots=False)
class MonsterKind(Component):
    life: _Life
    attack: _Attack
    arrows: _Pairs
    count: _Count = 0

    @cached_property
    def offsets(self) -> tuple[Offset, ...]:
        """The arrows, each once, from the left."""
        return _offsets(self.arrows)


@attrs.frozen(kw_only=True, slots=False)
class Form(Component):
    """A shape of units and the effect that it gives.

    One that attacks has `targets` and `attack`; one that protects has `life`.
    """

    unit: str
    shape: _Pairs
    targets: _Pairs = ()
    attack: _Attack | None = None
    life: _Life | None = None

    @cached_property
    def member_offsets(self) -> tuple[Offset, ...]:
        return _offsets(self.shape)

    @cached_property
    def target_offsets(self) -> tuple[Offset, ...]:
        return _offsets(self.targets)


@attrs.frozen(kw_only=True, slots=False)
class Deployment(Component):
    """A ready arrangement of the army: unit kinds rank by rank from the front, each rank from line 1."""

    ranks: Annotated[tuple[Annotated[tuple[str, ...], Between(0, MOST_LINES)], ...], Between(1, MOST_RANKS)]

    @property
    def kinds(self) -> dict[Cell, str]:
        rows = enumerate(self.ranks, 1)
        return {(line, rank): kind for rank, row in rows for line, kind in enumerate(row, 1) if kind != GAP}


class CardFace(NamedTuple):
    """What is printed on a real card. Only a monster has `arrows`."""

    kind: str
    life: int
    attack: int
    arrows: tuple[Offset, ...] | None = None


class FormFace(NamedTuple):
    """A form as its owner knows it."""

    kind: str
    shape: tuple[Offset, ...]
    targets: tuple[Offset, ...]
    attack: int | None
    life: int | None


Face: TypeAlias = CardFace | FormFace


def latest_faces(faces: Iterable[Face]) -> tuple[Face, ...]:
    """The last face given for each card and form, in a fixed order."""
    latest = {(isinstance(face, FormFace), face.kind): face for face in faces}
    return tuple(latest[key] for key in sorted(latest))


def check_form(form: Form | FormFace) -> None:
    if len(form.shape) < 2 or len(set(form.shape)) < len(form.shape):
        raise InputError(say("problem-shape"), "shape")
    if bool(form.targets) != (form.attack is not None):
        raise InputError(say("problem-targets-and-attack"))
    if set(form.targets) & set(form.shape):
        raise InputError(say("problem-own-cell"), "targets")


@dataclass(frozen=True, eq=False)
class Pack:
    board: Battlefield
    units: Mapping[str, UnitKind]
    monsters: Mapping[str, MonsterKind]
    forms: Mapping[str, Form]
    deployments: Mapping[str, Deployment]
    board_id: str

    def with_faces(self, faces: Iterable[Face]) -> Pack:
        """A copy in which these cards and forms are their owner's."""
        units, monsters, forms = dict(self.units), dict(self.monsters), dict(self.forms)
        for face in faces:
            values: dict[str, Any] = face._asdict() | {"source": "own", "sources": {}}
            kind = values.pop("kind")
            if isinstance(face, FormFace):
                forms[kind] = attrs.evolve(forms[kind], **values)
            elif face.arrows is None:
                del values["arrows"]
                units[kind] = attrs.evolve(units[kind], **values)
            else:
                monsters[kind] = attrs.evolve(monsters[kind], **values)
        return replace(self, units=units, monsters=monsters, forms=forms)
