"""The tree that a screen's content is made of. Its messages have no language until it is rendered.

`tree_html`, `text` and `preview` each walk it. A node is never changed once it is made, so it can be cached.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from markupsafe import Markup

from rulebook_engine.core.messages import Message
from rulebook_engine.core.pointing import Pointer
from rulebook_widgets.board.scene import Scene
from rulebook_widgets.board.svg import scene_svg


class Node:
    """A piece of content. `+` puts one after another."""

    # Its latest HTML, with what that was written for, so that a cached node is written only once.
    written: tuple[object, str] = (None, "")

    def __add__(self, other: Content) -> Node:
        return group([self, other])

    def __radd__(self, other: Content) -> Node:
        return group([other, self])


# A string is text, unless it is `Markup`: finished HTML, which another package's view may give.
Content: TypeAlias = Node | Message | str
Attribute: TypeAlias = Content | int | bool | None


@dataclass
class Nodes(Node):
    """Pieces that follow one another, with nothing around them. An empty one is false."""

    children: Sequence[Content]

    def __bool__(self) -> bool:
        return bool(self.children)


NOTHING: Node = Nodes(())


@dataclass
class Element(Node):
    """An HTML element. An attribute that is False or None is left out."""

    name: str
    content: Content
    classes: str = ""
    attributes: Mapping[str, Attribute] = field(default_factory=dict)


@dataclass
class Link(Node):
    """A link to a notebook, to an anchor within one, or to an anchor on this page."""

    address: str
    content: Content
    classes: str = ""


@dataclass
class RuleLink(Link):
    """A link to a rule in the reference. A transcript gives the rule's id."""

    rule: str = ""


@dataclass
class Folded(Node):
    """A summary that opens to show more. A transcript or a preview gives only the summary."""

    summary: Content
    content: Content
    classes: str = ""
    content_classes: str = ""
    is_open: bool = False


@dataclass
class Picture(Node):
    """A scene, `width` CSS pixels wide or as large as a live board. Undescribed, it is decoration."""

    scene: Scene
    description: Content = ""
    width: float | None = None

    def svg(self, language: str) -> Markup:
        return scene_svg(self.scene, plain_text(self.description, language), self.width)


@dataclass
class Coordinates(Node):
    """Where some things are on the board, for a screen reader alone."""

    named: Sequence[Pointer]


@dataclass
class PerLanguage(Node):
    """Content whose shape depends on the language, such as a picture with labels in it."""

    build: Callable[[str], Content]


def group(pieces: Iterable[Content]) -> Node:
    return Nodes([piece for piece in pieces if piece])


def spaced(pieces: Iterable[Content]) -> Node:
    """The pieces with a space between each two."""
    return Nodes([each for piece in pieces for each in (" ", piece)][1:])


def tag(
    name: str, content: Content | Iterable[Content] = "", classes: str = "", **attributes: Attribute
) -> Node:
    """An element. An attribute's underscores stand for hyphens."""
    return Element(name, _one(content), classes, attributes)


def folded(
    summary: Content, content: Content | Iterable[Content], classes: str = "", *, is_open: bool = False
) -> Node:
    return Folded(summary, _one(content), classes, is_open=is_open)


def _one(content: Content | Iterable[Content]) -> Content:
    return content if isinstance(content, (str, Node, Message)) else Nodes(tuple(content))


def plain_text(content: Content, language: str) -> str:
    """All the text that can be seen or unfolded, run together."""
    match content:
        case Markup():
            return content.striptags()
        case str():
            return content
        case Message():
            return content.text(language)
        case Nodes():
            return "".join(plain_text(child, language) for child in content.children)
        case Element() | Link():
            return plain_text(content.content, language)
        case Folded():
            return plain_text(content.summary, language) + plain_text(content.content, language)
        case PerLanguage():
            return plain_text(content.build(language), language)
    return ""
