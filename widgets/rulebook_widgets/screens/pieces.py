"""Pieces of content that many screens share: notices, counters, and the links and marks that cite a rule."""

from collections.abc import Sequence
from typing import Any
from urllib.parse import quote

from rulebook_engine.core.examples import Step
from rulebook_engine.core.game import Game, Source
from rulebook_engine.core.messages import Message
from rulebook_engine.core.pointing import pointers
from rulebook_engine.core.provenance import Standing
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.tree import NOTHING, Content, Coordinates, Node, RuleLink, folded, spaced, tag


def notice(content: Content, classes: str = "") -> Node:
    """A call-out: plain, `rt-good`, `rt-warning` or `rt-problem`."""
    return tag("div", content, f"rt-notice {classes}")


def live(content: Content, classes: str = "") -> Node:
    """A part whose changes a screen reader announces. It must be on the screen while it is empty, too."""
    return tag("div", content, f"rt-live {classes}", aria_live="polite")


def counter(label: Message, done: int, of: int) -> Node:
    """A progress bar with its label."""
    return tag("div", [tag("progress", aria_hidden=True, value=done, max=of), label], "rt-counter")


def rule_link(game: Game[Any], rule: str, folder: str = "") -> Node:
    """A rule's title, linked to the reference. `folder` leads there from a page outside the game's own."""
    if rule not in game.notes:
        return tag("code", rule)
    return RuleLink(f"{folder}reference.ipynb#{quote(rule)}", game.notes[rule].title, "rt-rule", rule)


def source_mark(source: Source | Standing, reason: Message | None = None) -> Node:
    """The quiet mark that says where something comes from, and opens the reason."""
    return folded(
        say(f"source-{source}"), reason or say(f"source-{source}-meaning"), f"rt-source rt-{source}"
    )


def citation(game: Game[Any], rule: str, *, inferred: bool = False) -> Node:
    """The link to a rule, with the mark and our reason if a ruling decided the matter."""
    note, cited = game.notes[rule], rule_link(game, rule)
    if not inferred and note.source == "stated":
        return cited
    reason = (
        say("ruling-because", ruling=note.ruling or note.text, reason=note.reason) if note.reason else None
    )
    return cited + source_mark("inferred", reason)


def spoken(message: Message) -> Node:
    """A sentence, followed for a screen reader alone by the coordinates of what it points at."""
    return message + coordinates([message])


def coordinates(messages: Sequence[Message]) -> Node:
    """Where the things are that the messages point at, for a screen reader alone."""
    named = list(pointers(messages))
    return Coordinates(named) if named else NOTHING


def step_caption(game: Game[Any], step: Step[Any]) -> Node:
    """A step's sentence, with the rules that it cites."""
    parts = [tag("strong", say("refused"))] if step.refused else []
    parts.append(tag("span", spoken(step.caption)))
    for rule, inferred in step.citations:
        may_be_marked = inferred or step.cited is None
        parts.append(citation(game, rule, inferred=inferred) if may_be_marked else rule_link(game, rule))
    return tag("div", spaced(parts), "rt-step rt-refused" if step.refused else "rt-step")
