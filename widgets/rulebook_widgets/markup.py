"""Small pieces of HTML. Everything is `Markup`, which escapes whatever text is put into it."""

import re
from collections.abc import Iterable, Sequence
from typing import Any
from urllib.parse import quote

from markupsafe import Markup, escape

from rulebook_engine.core.examples import Step
from rulebook_engine.core.game import Game, Source
from rulebook_engine.core.messages import Message
from rulebook_engine.core.pointing import pointers
from rulebook_engine.core.provenance import Standing
from rulebook_widgets.phrasebook import say

_BARE_PAGE = re.compile(r'(?<= href=")(?=[\w-]+\.ipynb)')


def tag(name: str, content: str | Iterable[str] = "", classes: str = "") -> Markup:
    """An element. `name` and `classes` are ours; plain strings in `content` are escaped."""
    inner = escape(content) if isinstance(content, str) else "".join(map(escape, content))
    attribute = f' class="{escape(classes)}"' if classes else ""
    return Markup(f"<{name}{attribute}>{inner}</{name}>")


def link(address: str, content: str, classes: str = "") -> Markup:
    return Markup('<a class="{}" href="{}">{}</a>').format(classes, address, content)


def with_links_via(way: str, html: str) -> str:
    """With `way` put before each link to a notebook in the same folder."""
    return _BARE_PAGE.sub(quote(way), str(html)) if way else str(html)


def notice(content: str, classes: str = "") -> Markup:
    """A call-out: plain, `rt-good`, `rt-warning` or `rt-problem`."""
    return tag("div", content, f"rt-notice {classes}")


def live(content: str, classes: str = "") -> Markup:
    """A part whose changes a screen reader announces. It must be on the screen while it is empty, too."""
    return Markup('<div class="rt-live {}" aria-live="polite">{}</div>').format(classes, content)


def counter(words: str, done: int, of: int) -> Markup:
    bar = Markup('<progress aria-hidden="true" value="{}" max="{}"></progress>').format(done, of)
    return tag("div", bar + words, "rt-counter")


def folded(summary: str, content: str | Iterable[str], classes: str = "") -> Markup:
    return tag("details", [tag("summary", summary), tag("div", content)], classes)


def rule_link(game: Game[Any], rule: str, language: str, folder: str = "") -> Markup:
    """A rule's title, linked to the reference. `folder` leads there from a page outside the game's own."""
    if rule not in game.notes:
        return tag("code", rule)
    return link(f"{folder}reference.ipynb#{quote(rule)}", game.notes[rule].title.text(language), "rt-rule")


def source_mark(source: Source | Standing, language: str, reason: Message | None = None) -> Markup:
    """The quiet mark that says where something comes from, and opens the reason."""
    explanation = reason or say(f"source-{source}-meaning")
    return folded(
        say(f"source-{source}").text(language), explanation.text(language), f"rt-source rt-{source}"
    )


def citation(game: Game[Any], rule: str, language: str, *, inferred: bool = False) -> Markup:
    """The link to a rule, with the mark and our reason if a ruling decided the matter."""
    note, cited = game.notes[rule], rule_link(game, rule, language)
    if not inferred and note.source == "stated":
        return cited
    reason = (
        say("ruling-because", ruling=note.ruling or note.text, reason=note.reason) if note.reason else None
    )
    return cited + source_mark("inferred", language, reason)


def spoken(message: Message, language: str) -> Markup:
    """A sentence, followed for a screen reader alone by the coordinates of what it points at."""
    return escape(message.text(language)) + coordinates([message], language)


def coordinates(messages: Sequence[Message], language: str) -> Markup:
    """Where the things are that the messages point at, for a screen reader alone."""
    places = ", ".join(dict.fromkeys(named.located().text(language) for named in pointers(messages)))
    return Markup('<span class="rt-spoken" data-words=" {}"></span>').format(places) if places else Markup()


def step_caption(game: Game[Any], step: Step[Any], language: str) -> Markup:
    """A step's sentence, with the rule that it cites."""
    parts = [tag("strong", say("refused").text(language))] if step.refused else []
    parts.append(tag("span", spoken(step.caption, language)))
    if step.rule:
        parts.append(citation(game, step.rule, language, inferred=step.inferred))
    return tag("div", Markup(" ").join(parts), "rt-step rt-refused" if step.refused else "rt-step")
