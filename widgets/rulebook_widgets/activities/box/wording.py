"""A box described: what its components are called, how much is still ours, and what a load changed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from rulebook_engine.core.errors import quote
from rulebook_engine.core.game import Edition, Game
from rulebook_engine.core.messages import Message
from rulebook_engine.core.pack_file import Captions
from rulebook_engine.core.pack_warnings import pack_warnings
from rulebook_engine.core.phrasebook import plain
from rulebook_engine.core.provenance import Difference, differences, has_guesses, standing
from rulebook_engine.core.rules import Table
from rulebook_widgets.activities.box.contents import Address, Contents
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.tree import NOTHING, Node, folded, group, tag
from rulebook_widgets.view import Exhibit, find_view

_MOST_CHANGES_UNFOLDED = 8
_MOST_NAMED = 4
_SUREST_FIRST = ("own", "stated", "partly-own", "inferred", "stand-in")


def marked(exhibits: Iterable[Exhibit], edition: Edition[Any]) -> list[Exhibit]:
    """The exhibits, with those that are partly their owner's marked so."""

    def is_partly_own(exhibit: Exhibit) -> bool:
        table = edition.components.get(exhibit.section, {}).get(exhibit.id)
        return table is not None and standing(table) == "partly-own"

    return [replace(each, source="partly-own") if is_partly_own(each) else each for each in exhibits]


@lru_cache(maxsize=4)
def exhibits(edition: Edition[Any], language: str) -> dict[Address, Exhibit]:
    shown = find_view(edition.game).box_contents(edition.rules, language)
    return {(each.section, each.id): each for each in marked(shown, edition) if each.id}


@dataclass(frozen=True)
class BoxCaptions(Captions):
    """Names as the game's pages give them, for the components of this edition."""

    edition: Edition[Any] = field(kw_only=True)

    def section(self, section: str) -> Message:
        editor = find_view(self.edition.game).box_editor
        return editor.sections[section] if editor else plain(section)

    def component(self, section: str, name: str) -> Message:
        exhibit = exhibits(self.edition, self.language).get((section, name))
        return exhibit.name if exhibit else plain(name)

    def key(self, section: str, key: str) -> Message | None:
        editor = find_view(self.edition.game).box_editor
        return editor.label(section, key) if editor else None


def for_owner(edition: Edition[Any], problem: Message) -> Message:
    """A fault or warning as its owner's page tells it."""
    editor = find_view(edition.game).box_editor
    return editor.reworded(edition, problem) if editor else problem


def warnings(box: Contents) -> list[tuple[Address | None, Message]]:
    """What is odd about a box that deals, each with the component that it is about, if any."""
    if box.obstacle or box.edition is box.edition.game.standard:
        return []
    paths = {
        f"components.{section}.{quote(name)}.": (section, name)
        for section, tables in box.tables.items()
        for name in tables
    }
    found = []
    for warning in pack_warnings(box.edition):
        where, problem = warning.subjects.get("where"), warning.subjects.get("problem")
        address = next((paths[path] for path in paths if f"{where}.".startswith(path)), None)
        found.append(
            (address, for_owner(box.edition, problem if where and isinstance(problem, Message) else warning))
        )
    return found


def summary(tables: list[Table]) -> Node:
    """How much of the box is still stand-in, with a bar of the same."""
    counts: Counter[str] = Counter(map(standing, tables))
    shares = [(kind, counts[kind]) for kind in _SUREST_FIRST if counts[kind]]
    bar = (tag("i", "", f"rt-{kind}", style=f"flex: {count}") for kind, count in shares)
    key = (tag("span", say(f"box-count-{kind}", count=count), f"rt-{kind}") for kind, count in shares)
    left = say("box-left", left=sum(map(has_guesses, tables)), all=len(tables))
    return tag(
        "div", [tag("strong", left), tag("div", bar, "rt-share"), tag("div", key, "rt-share-key")], "rt-tally"
    )


def changes(before: Edition[Any], after: Edition[Any], language: str) -> Node:
    """What a load or a reset did."""
    lines = [
        tag(
            "li",
            _change(each, BoxCaptions(language, edition=before if each.kind == "removed" else after)),
        )
        for each in differences(before, after)
    ]
    shown, rest = lines[:_MOST_CHANGES_UNFOLDED], lines[_MOST_CHANGES_UNFOLDED:]
    parts = [
        tag("strong", say("box-changed", count=len(lines))),
        tag("ul", shown) if shown else "",
    ]
    parts += [folded(say("box-changed-more", count=len(rest)), tag("ul", rest))] if rest else []
    return group(parts)


def switches(game: Game[Any], before: Collection[str], after: Collection[str]) -> Node:
    """The rulings that a change of box switched on, and those that it switched off."""
    told = NOTHING
    for heading, these, others in (("box-rulings-on", after, before), ("box-rulings-off", before, after)):
        if lines := [tag("li", game.say(f"ruling-{it}")) for it in these if it not in others]:
            told += tag("div", tag("strong", say(heading))) + tag("ul", lines)
    return told


def contrast(box: Contents, earlier: Contents, language: str, *, has_same_rulings: bool) -> Message:
    """What an earlier box has otherwise than the one in use."""
    known = exhibits(box.edition.game.standard, language) | exhibits(box.edition, language)
    names = [] if has_same_rulings else [say("box-rulings")]
    for section, theirs in earlier.tables.items():
        for name, table in (box.tables[section] | theirs).items():
            if box.tables[section].get(name) != theirs.get(name):
                exhibit = known.get((section, name))
                names.append(exhibit.name if exhibit else plain(table.get("name") or name))
    return say("box-earlier-differs", names=first_few(names)) if names else say("box-earlier-same")


def first_few(names: list[Message]) -> list[Message]:
    if len(names) <= _MOST_NAMED:
        return names
    return [*names[: _MOST_NAMED - 1], say("box-differs-others", count=len(names) - _MOST_NAMED + 1)]


def _change(difference: Difference, captions: Captions) -> Message:
    def told(key: str, old: object, new: object) -> Message:
        label = captions.key(difference.section, key) or plain(key)
        if (was := _figures(old)) and (now := _figures(new)):
            return say("box-value-changed", label=label, old=was, new=now)
        return label

    name = captions.component(difference.section, difference.name)
    keys = [told(key, *values) for key, values in difference.changes.items()]
    return say(f"box-component-{difference.kind}", name=name, keys=keys)


def _figures(value: object) -> str:
    """A number, or a row of them, as it would be read out; "" for any other value."""
    numbers = value if isinstance(value, list) else [value]
    return "/".join(map(str, numbers)) if all(isinstance(each, int) for each in numbers) else ""
