"""Scenario files. A pack is such a file with components and nothing to play."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Generic, Literal
from warnings import warn

import attrs

from rulebook_engine.core.arguments import check_kind
from rulebook_engine.core.errors import (
    InputError,
    InputWarning,
    NewerFormatError,
    about_file,
    at,
    in_file,
    inside,
    quote,
    unknown,
)
from rulebook_engine.core.events import Event, MarkKind, P
from rulebook_engine.core.files import decoding, read_bytes, read_toml
from rulebook_engine.core.game import Edition, Game, find_game
from rulebook_engine.core.messages import Message
from rulebook_engine.core.pack_warnings import pack_warnings
from rulebook_engine.core.phrasebook import say
from rulebook_engine.core.provenance import CONFIRMED, attributed
from rulebook_engine.core.rules import Components, Move, Rules, Table
from rulebook_engine.core.saving import FORMAT, MOST_MOVES, check_can_be_saved
from rulebook_engine.core.schema import Between, MoveText, Prose, structure, tidy
from rulebook_engine.core.wording import read_words

_KEYS_OF_A_PACK = frozenset(("format", "game", "rulings", "replace", "remove", "components", "setup"))


@attrs.frozen
class Label:
    """A letter that the manual's picture puts on the board.

    With `follow` it stays with the piece that starts there.
    """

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
    """A step of an example in which nothing moves: something on the board is pointed out."""

    id: str
    marks: Annotated[tuple[WrittenMark, ...], Between(0, 100)] = ()
    rule: str | None = None
    # How many of the moves' events are told before it.
    after: int = 0
    # How many of those, counting back, it is told in place of.
    replaces: Annotated[int, Between(0, 100)] = 0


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
class Instruction:
    """A `[[tutorial]]` step. The learner makes the file's next `moves`, taps one of `tap`, or only reads."""

    id: str
    moves: Annotated[int, Between(0, 100)] = 0
    tap: Annotated[tuple[str, ...], Between(0, 100)] = ()
    # What to touch is lit at once if "told", and after a hint or miss if "asked". Any win ends "free".
    help: Literal["told", "asked", "free"] = "told"
    # The kinds of move that a free step allows, besides those of its own moves.
    may: Annotated[tuple[str, ...], Between(0, 100)] = ()
    # Those that it teaches.
    rules: Annotated[tuple[str, ...], Between(0, 100)] = ()
    marks: Annotated[tuple[WrittenMark, ...], Between(0, 100)] = ()
    # In place of the frame of `[show]`.
    frame: Annotated[tuple[str, ...], Between(0, 100)] = ()
    board: bool = True


@attrs.frozen
class _WrittenMove:
    do: MoveText
    refused: Any = False
    expect: Table = attrs.Factory(dict)


@attrs.frozen
class _File:
    format: int
    game: str
    seed: int = 0
    moves: Annotated[list[Any], Between(0, MOST_MOVES)] = attrs.Factory(list)
    undone: Annotated[tuple[MoveText, ...], Between(0, MOST_MOVES)] = ()
    rulings: Annotated[tuple[str, ...], Between(0, 100)] = ()
    replace: Annotated[tuple[str, ...], Between(0, 100)] | None = None
    remove: dict[str, tuple[str, ...]] = attrs.Factory(dict)
    components: dict[str, dict[str, Table]] = attrs.Factory(dict)
    setup: Table | None = None
    position: Table | None = None
    expect: Table = attrs.Factory(dict)
    show: Staging = Staging()
    exercise: Table | None = None
    tutorial: Annotated[tuple[Instruction, ...], Between(0, 100)] = ()
    words: Table = attrs.Factory(dict)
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
    # What the author should be told, though the file opens.
    warnings: tuple[Message, ...] = ()
    # The file's own words, by part.
    words: dict[str, Message] = field(default_factory=dict)
    tutorial: tuple[Instruction, ...] = ()

    @property
    def rules(self) -> Rules[P]:
        return self.edition.rules


def load_scenario(path: str | Path, pack: str | Path | Edition[Any] | None = None) -> Scenario[Any]:
    """Read a scenario file, against the stand-in pack or the one given. It may issue `InputWarning`s.

    >>> from pathlib import Path
    >>> _ = Path("opening.toml").write_text('format = 2\\ngame = "kingsguard"\\nmoves = ["ready"]')
    >>> Match.resume(load_scenario("opening.toml"))
    King's Guard, after 1 move
    """
    check_kind("path", path, str | PathLike, "path")
    pack = pack_argument(pack)
    with in_file(path):
        scenario = read_scenario(read_bytes(path), pack, mind_unused_pack=True)
    _issue(path, scenario.warnings)
    return scenario


def read_scenario(
    content: bytes | str, pack: Edition[Any] | None = None, *, mind_unused_pack: bool = False
) -> Scenario[Any]:
    """Read a scenario from a file's content.

    `mind_unused_pack` is for a pack that was named along with this file, and so was meant to apply.
    """
    with decoding(content) as (text, warnings):
        file = _checked(read_toml(text))
        scenario = _scenario(file, pack)
        if scenario.edition is not scenario.edition.game.standard:
            check_can_be_saved(scenario.edition, scenario.start)
    if mind_unused_pack and pack and (reason := _why_unused(pack, file)):
        warnings += (reason,)
    return replace(scenario, warnings=(*warnings, *_warnings(scenario, file, pack)))


def scenario_from(table: Table, pack: Edition[Any] | None = None) -> Scenario[Any]:
    """The scenario that a table with clean keys describes, without its warnings."""
    return _scenario(_checked(table), pack)


def load_pack(path: str | Path) -> Edition[Any]:
    """Read a pack file: the game with a user's own components. It may issue `InputWarning`s.

    >>> from pathlib import Path
    >>> _ = Path("my-box.toml").write_text('format = 2\\ngame = "sinister"\\nsetup.players = 4')
    >>> list(new_game("sinister", pack=load_pack("my-box.toml")).state()["players"])
    ['blue', 'red', 'green', 'yellow']
    """
    check_kind("path", path, str | PathLike, "path")
    pack = open_pack(path)
    _issue(path, pack.warnings)
    return pack


def pack_argument(pack: Any, game: Game[Any] | None = None) -> Edition[Any] | None:
    """What a public function was given as its `pack`, which must be for the game if one is named."""
    if pack is None:
        return None
    check_kind("pack", pack, str | PathLike | Edition, "pack")
    edition: Edition[Any] = pack if isinstance(pack, Edition) else load_pack(pack)
    with inside("pack"):
        return edition.of_game(game) if game else edition


def open_pack(path: str | Path) -> Edition[Any]:
    """Read a pack file without issuing its `warnings`, for a caller that shows them itself."""
    with in_file(path):
        return read_pack(read_bytes(path))


def read_pack(content: bytes | str, *, must_deal: bool = True) -> Edition[Any]:
    """Read a pack from a file's content.

    Without `must_deal`, a box that its owner has not finished opens too.
    """
    with decoding(content) as (text, warnings):
        file = _checked(table := read_toml(text))
        if file.moves or file.undone or file.position is not None:
            raise InputError(say("not-a-pack"))
        edition = _edition(attrs.evolve(file, components=_owned(file)), None)
        rules = edition.rules
        try:
            start = rules.start(file.setup or {}, file.seed)
        except InputError:
            if must_deal or _deals(rules):
                raise
            start = edition.game.standard.rules.start({}, 0)
        check_can_be_saved(edition, start)
    unused = [at(say("pack-key-unused"), key) for key in table if key not in _KEYS_OF_A_PACK]
    setup = {
        key: tidy(value) if isinstance(value, str) else value for key, value in (file.setup or {}).items()
    }
    return replace(edition, setup=setup, warnings=(*warnings, *unused, *pack_warnings(edition)))


def _deals(rules: Rules[Any]) -> bool:
    try:
        rules.start({}, 0)
    except InputError:
        return False
    return True


def _owned(file: _File) -> Components:
    game = _base(file, None).game
    # This finds an unknown section, or too many components, before any is looked into.
    game.standard.without(file.remove).changed(file.components, file.replace or ())

    def owned(section: str, name: str, table: Table) -> Table:
        # A whole pack that the first release wrote may say "own" of every stand-in.
        vouched = table.get("source") == "own" and section not in (file.replace or ())
        return attributed(game, section, name, {CONFIRMED: vouched} | table)

    return {
        section: {name: owned(section, name, table) for name, table in entries.items()}
        for section, entries in file.components.items()
    }


def _edition(file: _File, pack: Edition[Any] | None) -> Edition[Any]:
    base = _base(file, pack).without(file.remove)
    of_its_time = base.game.format_1_rulings if file.format == 1 and (file.moves or file.undone) else ()
    return base.changed(file.components, file.replace or (), (*file.rulings, *of_its_time))


def is_pack(content: bytes | str) -> bool:
    """Whether a file has only the keys that a pack may have."""
    with decoding(content) as (text, _):
        return read_toml(text).keys() <= _KEYS_OF_A_PACK


def _issue(path: str | Path, warnings: Iterable[Message]) -> None:
    for warning in warnings:
        warn(about_file(path, warning).text(), InputWarning, stacklevel=3)


def _scenario(file: _File, pack: Edition[Any] | None) -> Scenario[Any]:
    edition = _edition(file, pack)
    rules = edition.rules
    opening: list[Event[Any]] = []
    if file.position is None:
        with inside("setup"):
            start = rules.start(edition.setup_with(file.setup or {}), file.seed, opening)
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
    words = read_words(file.words, _parts_in_words(file)) if file.words else {}
    return Scenario(
        edition,
        start,
        tuple(opening),
        moves,
        undone,
        expect,
        file.show,
        file.exercise,
        file.bots,
        (),
        words,
        file.tutorial,
    )


def _parts_in_words(file: _File) -> list[str]:
    if file.tutorial:
        return ["title", *(step.id + ending for step in file.tutorial for ending in ("", "-hint"))]
    if file.exercise is not None:
        with inside("exercise", "assumes"):
            assumed = structure(file.exercise.get("assumes", ()), tuple[str, ...])
        return ["title", "text", "why", *(f"assumes-{rule.replace('.', '-')}" for rule in assumed)]
    before_moves = (f"move-{number}" for number in range(1, len(file.moves) + 1))
    return ["title", "text", "end", *before_moves, *(stop.id for stop in file.show.tour)]


def _warnings(scenario: Scenario[Any], file: _File, pack: Edition[Any] | None) -> Iterator[Message]:
    game = scenario.edition.game
    if file.position is None:
        # A position may hold what the box doesn't, so only a fresh game's components are judged.
        if file.components or file.replace or file.remove:
            told = pack.warnings if pack else ()
            yield from (warning for warning in pack_warnings(scenario.edition) if warning not in told)
    elif file.seed and scenario.rules.read_position(file.position, file.seed + 1) == scenario.start:
        yield at(say("seed-unused"), "seed")
    for number, stop in enumerate(file.show.tour, 1):
        if stop.rule is not None and game.rulebook and stop.rule not in game.notes:
            yield unknown(stop.rule, game.notes, "show", "tour", number, "rule").message


def _checked(table: Table) -> _File:
    # The version comes first: a newer file's keys would otherwise pass for misspellings.
    with inside("format"):
        version = structure(table.get("format", FORMAT), int)
    if not 1 <= version <= FORMAT:
        error = NewerFormatError if version > FORMAT else InputError
        raise error(say("format-unknown", given=quote(version), known=FORMAT), "format")
    return structure(table, _File)


def _base(file: _File, pack: Edition[Any] | None) -> Edition[Any]:
    with inside("game"):
        game = find_game(file.game)
    return game.standard if pack is None or _why_unused(pack, file) else pack


def _why_unused(pack: Edition[Any], file: _File) -> Message | None:
    if pack.game.id != file.game:
        return say("pack-other-game", pack=pack.game.title, game=find_game(file.game).title)
    # A saved game replaces every section. No pack applies to it, and so neither do a pack's rulings.
    is_saved_game = file.replace is not None and set(file.replace) >= set(pack.components)
    return say("pack-not-for-saved-game") if is_saved_game else None


def _scripted(edition: Edition[P], number: int, written: object) -> ScriptedMove:
    rules = edition.rules
    try:
        if not isinstance(written, dict):
            return ScriptedMove(rules.read_move(structure(written, MoveText)), False, {})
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
        return word == "true" if word in ("true", "false") else edition.game.rule_id(word)
