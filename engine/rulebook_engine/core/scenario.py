"""Scenario files. A pack is such a file with components and nothing to play."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Generic, Literal

import attrs

from rulebook_engine.core.errors import InputError, inside, one_of, quote
from rulebook_engine.core.events import Event, MarkKind, P
from rulebook_engine.core.files import read_bytes, read_toml
from rulebook_engine.core.game import Components, Edition, find_game
from rulebook_engine.core.rules import Move, Rules, Table
from rulebook_engine.core.schema import Between, Prose, structure
from rulebook_engine.core.words import say

FORMAT = 2
MOST_MOVES = 20_000
MOST_COMPONENTS = 500


@attrs.frozen
class Label:
    """One of the manual's letters. With `follow` it stays with the piece that starts there."""

    text: Prose
    at: str
    follow: bool = False


@attrs.frozen
class WrittenMark:
    kind: MarkKind
    places: Annotated[tuple[str, ...], Between(1, 100)]
    text: Prose = Prose("")  # noqa: RUF009 (a plain string at run time)


@attrs.frozen
class Stop:
    """A step of an example in which nothing moves: something in the opening position is pointed out."""

    id: str
    marks: Annotated[tuple[WrittenMark, ...], Between(0, 100)] = ()
    rule: str | None = None


@attrs.frozen
class Staging:
    """The `[show]` table: how a lesson presents the file."""

    origin: Literal["manual", "ours"] = "ours"
    # Among the manual's examples.
    order: int = 0
    # Places that the picture must include; with none, the game's view chooses.
    frame: Annotated[tuple[str, ...], Between(0, 100)] = ()
    labels: Annotated[tuple[Label, ...], Between(0, 100)] = ()
    tour: Annotated[tuple[Stop, ...], Between(0, 100)] = ()


@attrs.frozen
class _WrittenMove:
    do: str
    refused: Any = False
    expect: Table = attrs.Factory(dict)


@attrs.frozen
class _File:
    format: int
    game: str
    seed: int = 0
    moves: Annotated[list[Any], Between(0, MOST_MOVES)] = attrs.Factory(list)
    undone: Annotated[tuple[str, ...], Between(0, MOST_MOVES)] = ()
    rulings: Annotated[tuple[str, ...], Between(0, 100)] = ()
    replace: Annotated[tuple[str, ...], Between(0, 100)] = ()
    components: dict[str, Annotated[dict[str, Table], Between(0, MOST_COMPONENTS)]] = attrs.Factory(dict)
    setup: Table | None = None
    position: Table | None = None
    expect: Table = attrs.Factory(dict)
    show: Staging = Staging()
    exercise: Table | None = None
    bots: Annotated[dict[str, str], Between(0, 100)] = attrs.Factory(dict)


@dataclass(frozen=True, slots=True)
class ScriptedMove:
    """A move of the file. `refused` is the rule that must refuse it, or whether any must."""

    move: Move
    refused: str | bool
    expect: Table


@dataclass(frozen=True)
class Scenario(Generic[P]):
    edition: Edition[P]
    start: P
    # The steps of the setup, when the file starts a fresh game.
    opening: tuple[Event[P], ...]
    moves: tuple[ScriptedMove, ...]
    # In a saved game, the moves that were taken back, in the order in which redo would play them.
    undone: tuple[Move, ...]
    expect: Table
    show: Staging
    # Read by the teaching package.
    exercise: Table | None
    # In a saved game, the bot that plays each seat.
    bots: dict[str, str]

    @property
    def rules(self) -> Rules[P]:
        return self.edition.rules


def load_scenario(path: str | Path, pack: Edition[Any] | None = None) -> Scenario[Any]:
    """Read a scenario file, against the stand-in pack or the one given."""
    return read_scenario(read_bytes(path), pack)


def read_scenario(content: bytes, pack: Edition[Any] | None = None) -> Scenario[Any]:
    return scenario_from(read_toml(content), pack)


def scenario_from(table: Table, pack: Edition[Any] | None = None) -> Scenario[Any]:
    """The scenario that a table with clean keys describes."""
    file = _checked(table)
    edition = _base(file, pack).changed(file.components, file.replace, file.rulings)
    rules = edition.rules
    opening: list[Event[Any]] = []
    if file.position is None:
        with inside("setup"):
            start = rules.start(file.setup or {}, file.seed, opening)
    elif file.setup:
        raise InputError(say("setup-and-position"))
    else:
        with inside("position"):
            start = rules.read_position(file.position, file.seed)
    moves = tuple(_scripted(edition, number, written) for number, written in enumerate(file.moves, 1))
    with inside("undone"):
        undone = tuple(_scripted(edition, number, text).move for number, text in enumerate(file.undone, 1))
    with inside("expect"):
        expect = rules.read_expectation(file.expect)
    return Scenario(
        edition, start, tuple(opening), moves, undone, expect, file.show, file.exercise, file.bots
    )


def load_pack(path: str | Path) -> Edition[Any]:
    """Read a pack file: the game with a user's own components in place of stand-ins."""
    return read_pack(read_bytes(path))


def read_pack(content: bytes) -> Edition[Any]:
    file = _checked(read_toml(content))
    if file.moves or file.undone or file.position is not None:
        raise InputError(say("not-a-pack"))
    own: Components = {
        section: {name: {"source": "own"} | entry for name, entry in entries.items()}
        for section, entries in file.components.items()
    }
    edition = _base(file, None).changed(own, file.replace, file.rulings)
    edition.rules.start(file.setup or {}, file.seed)  # A pack must be able to deal a game.
    return edition


def saved_game(edition: Edition[P], start: P, moves: Sequence[Move], undone: Sequence[Move] = ()) -> Table:
    """A scenario that carries all it needs, so that no later pack or shuffle can alter it."""
    rules = edition.rules
    return {
        "format": FORMAT,
        "game": edition.game.id,
        "rulings": list(edition.rulings),
        "replace": list(edition.components),
        "moves": [rules.write_move(move) for move in moves],
        "undone": [rules.write_move(move) for move in undone],
        "position": rules.write_position(start),
        "components": edition.components,
    }


def _checked(table: Table) -> _File:
    # The version comes first: a newer file's keys would otherwise pass for misspellings.
    with inside("format"):
        if not 1 <= (version := structure(table.get("format", FORMAT), int)) <= FORMAT:
            raise InputError(say("format-unknown", given=quote(version), known=FORMAT))
    return structure(table, _File)


def _base(file: _File, pack: Edition[Any] | None) -> Edition[Any]:
    with inside("game"):
        game = find_game(file.game)
    # A saved game replaces every section. No pack applies to it, and so neither do a pack's rulings.
    is_saved_game = set(file.replace) >= set(game.standard.components)
    return pack if pack is not None and pack.game is game and not is_saved_game else game.standard


def _scripted(edition: Edition[P], number: int, written: object) -> ScriptedMove:
    rules = edition.rules
    try:
        if not isinstance(written, dict):
            return ScriptedMove(rules.read_move(structure(written, str)), False, {})
        entry = structure(written, _WrittenMove)
        with inside("expect"):
            expect = rules.read_expectation(entry.expect)
        return ScriptedMove(rules.read_move(entry.do), _refusing_rule(edition, entry.refused), expect)
    except InputError as error:
        text = written.get("do", "") if isinstance(written, dict) else written
        raise InputError(
            say("problem-in-move", number=number, move=quote(text), problem=error.message)
        ) from None


def _refusing_rule(edition: Edition[P], written: object) -> str | bool:
    with inside("refused"):
        word = structure(str(written) if isinstance(written, bool) else written, str)
        return word == "true" if word in ("true", "false") else one_of(word, edition.game.notes)
