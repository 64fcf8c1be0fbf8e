"""Writing an owner's box as a readable pack file that holds only what differs from the game's own pack."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import tomli_w

from rulebook_engine.core.errors import one_of
from rulebook_engine.core.files import read_toml, tidy_table
from rulebook_engine.core.game import Edition, Game
from rulebook_engine.core.messages import Message
from rulebook_engine.core.phrasebook import plain, say
from rulebook_engine.core.provenance import CONFIRMED, as_written, bare, values
from rulebook_engine.core.rules import Components, Table
from rulebook_engine.core.saving import FORMAT

_LONGEST_LINE = 80
_UNFINISHED = "# unfinished: "


@dataclass(frozen=True)
class Captions:
    """The names that a pack file's comments use. A game's pages supply better ones than these defaults."""

    language: str = "en"

    def section(self, section: str) -> Message:
        return plain(section)

    def component(self, section: str, name: str) -> Message:
        return plain(name)

    def key(self, section: str, key: str) -> Message | None:
        return None

    def comment(self, message: Message) -> str:
        return "# " + " ".join(message.text(self.language).split())


def write_pack(edition: Edition[Any], captions: Captions = Captions()) -> str:
    game, standard = edition.game, edition.game.standard.components
    whole = [
        section
        for section in standard
        if _needs_replacing([*standard[section]], [*edition.components[section]])
    ]
    head = {"format": FORMAT, "game": game.id, "rulings": list(edition.rulings), "replace": whole}
    removed = {
        section: [name for name in entries if name not in edition.components[section]]
        for section, entries in standard.items()
        if section not in whole
    }
    blocks = [
        [captions.comment(say("pack-file-title", game=game.title)), captions.comment(say("pack-file-intro"))],
        _lines(head),
        *(
            ["[setup]", *lines]
            for lines in [_lines(edition.setup_with({}) if edition.setup else {})]
            if lines
        ),
        *(
            [captions.comment(say("pack-file-removed")), "[remove]", *lines]
            for lines in [_lines(removed)]
            if lines
        ),
    ]
    for section, entries in edition.components.items():
        names = [name for name in entries if section in whole or entries[name] != standard[section].get(name)]
        blocks += [[captions.comment(say("pack-file-section", name=captions.section(section)))]] * bool(names)
        blocks += [list(_component(edition, section, name, captions)) for name in names]
    return "\n\n".join(map("\n".join, blocks)) + "\n"


def write_unfinished(edition: Edition[Any], tables: Components, captions: Captions = Captions()) -> str:
    """The end of a pack file: where `tables` differ from the playable edition, as comments."""
    lines = [
        f"{_UNFINISHED}{_key(section)}.{_key(name)} = "
        + _inline(as_written(edition.game, section, name, entries[name]) if name in entries else False)
        for section, entries in tables.items()
        for name in edition.components[section] | entries
        if entries.get(name) != edition.components[section].get(name)
    ]
    return "\n".join(["", captions.comment(say("pack-file-unfinished")), *lines, ""]) if lines else ""


def read_unfinished(game: Game[Any], text: str) -> dict[tuple[str, str], Table | None]:
    """What `write_unfinished` wrote, by section and id. None is a component that was removed."""
    # The other lines stay as blanks, so that an error gives the right number.
    lines = [line.removeprefix(_UNFINISHED) * line.startswith(_UNFINISHED) for line in text.split("\n")]
    written = read_toml("\n".join(lines)) if any(lines) else {}
    return {
        (one_of(section, game.standard.components), name): None if table is False else tidy_table(table)
        for section, entries in written.items()
        for name, table in tidy_table(entries).items()
    }


def _needs_replacing(ours: list[str], theirs: list[str]) -> bool:
    """Whether nothing of ours is left, or the order is one that adding and removing can't give."""
    kept = [name for name in ours if name in theirs]
    return theirs[: len(kept)] != kept or bool(ours and not kept)


def _component(edition: Edition[Any], section: str, name: str, captions: Captions) -> Iterator[str]:
    game = edition.game
    original = game.standard.components[section].get(name)
    mine = as_written(game, section, name, edition.components[section][name])
    ours = bare(mine) if original is None else values(game, section, name, original)
    title = captions.component(section, name)
    yield captions.comment(say("pack-file-new", name=title) if original is None else title)
    yield f"[components.{_key(section)}.{_key(name)}]"
    for key, value in mine.items():
        is_same, label = ours.get(key) == value, captions.key(section, key)
        if is_same and (value == "" or (value == [] and _is_optional(edition, section, name, mine, key))):
            continue
        if key == CONFIRMED:
            label = say("pack-file-confirmed")
        elif key in ours and not is_same and ours[key] != "":
            was = _inline(ours[key])
            label = say(
                "pack-file-was", label=label or plain(key), old=was if len(was) < _LONGEST_LINE else "…"
            )
        line = _line(key, value)
        first, newline, rest = line.partition("\n")
        yield f"{first}  {captions.comment(label)}{newline}{rest}" if label else line


def _is_optional(edition: Edition[Any], section: str, name: str, table: Table, key: str) -> bool:
    try:
        less = values(edition.game, section, name, {other: table[other] for other in table if other != key})
    except ValueError:
        return False
    return less == bare(table)


def _lines(table: Table) -> list[str]:
    return [_line(key, value) for key, value in table.items() if value != []]


def _line(key: str, value: object) -> str:
    line = f"{_key(key)} = {_inline(value)}"
    if len(line) <= _LONGEST_LINE or not isinstance(value, list):
        return line
    return "\n".join([f"{_key(key)} = [", *(f"  {_inline(entry)}," for entry in value), "]"])


def _inline(value: object) -> str:
    """A value as one line of TOML. tomli-w gives each entry of a list a line, and can't write comments."""
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{_key(key)} = {_inline(entry)}' for key, entry in value.items())} }}"
    return tomli_w.dumps({"v": value}).removeprefix("v = ").removesuffix("\n")


def _key(name: str) -> str:
    return tomli_w.dumps({name: 0}).removesuffix(" = 0\n")
