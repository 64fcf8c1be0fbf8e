"""What a notebook stores of a panel, for those who open it before it has run.

The preview is for JupyterLab and GitHub. They strip an output of its styles and of any SVG, so it is plain
HTML with images. The placeholder is for our own pages. It leaves out the preview's pictures, which are most
of a notebook's size.
"""

import base64
import re
from collections.abc import Iterable
from urllib.parse import unquote

from markupsafe import Markup, escape

from rulebook_widgets.board.svg import scene_svg
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.html import panel_tree
from rulebook_widgets.screens.screen import Screen, Section
from rulebook_widgets.screens.tree import (
    Content,
    Element,
    Folded,
    Link,
    Node,
    Nodes,
    PerLanguage,
    Picture,
    group,
    plain_text,
    tag,
)
from rulebook_widgets.screens.tree_html import BOARD_GOES_HERE, Links, tree_html

_STORED_IMAGE = re.compile(r'<img alt="([^"]*)" src="data:image/svg\+xml;base64,([^"]*)">')
_KEPT = {"code", "div", "em", "h2", "h3", "li", "ol", "p", "strong", "table", "td", "th", "tr", "ul"}
_CONTROLS = {"button", "label", "progress"}
_EXHIBIT = ' style="display:inline-block;vertical-align:top;width:190px;margin:6px"'


def preview_and_placeholder(screen: Screen, language: str, links: Links) -> tuple[str, str]:
    board = screen.diagram.picture(language) if screen.diagram else None
    whole = panel_tree(screen, language, board, disabled=True)
    preview = _Preview(language, links)
    preview.add(tag("p", tag("em", say("preview-how-to-run"))))
    for part in [screen.heading, board, screen.caption] if board else [whole]:
        preview.add(tag("div", part))
    if board:
        # A link to a rule may open the reference before it has run.
        for section in screen.below:
            if isinstance(section, Section) and section.style == "rt-entries":
                preview.add_linkable(group(part for part in section.parts if isinstance(part, Node)))
    placeholder = tree_html(whole, language, links, without=preview.pictures)
    return f'<div lang="{language}">{"".join(preview.html)}</div>', str(placeholder)


def image(picture: Picture, language: str) -> str:
    """The picture as an HTML image."""
    encoded = base64.b64encode(scene_svg(picture.scene, width=picture.width).encode()).decode()
    description = escape(plain_text(picture.description, language))
    return f'<img alt="{description}" src="data:image/svg+xml;base64,{encoded}">'


def pictures_in(preview: str) -> list[str]:
    """The images of a preview that a notebook has stored, each as SVG."""
    pictures = []
    for description, encoded in _STORED_IMAGE.findall(preview):
        svg = base64.b64decode(encoded).decode(errors="replace")
        if description:
            svg = svg.replace(' aria-hidden="true"', ' role="img"', 1)
            svg = svg.replace("<svg", f'<svg aria-label="{description}"', 1)
        pictures.append(svg)
    return pictures


def with_pictures(placeholder: str, pictures: Iterable[str]) -> Markup:
    """A stored placeholder with its pictures put back."""
    remaining = iter(pictures)
    first, *rest = str(placeholder).split(BOARD_GOES_HERE)
    return Markup(first + "".join(str(next(remaining, "")) + piece for piece in rest))


class _Preview:
    """The walk that keeps text, links and pictures, and leaves out controls and what is folded away."""

    def __init__(self, language: str, links: Links) -> None:
        self.html: list[str] = []
        self.pictures: list[Picture] = []
        self._language = language
        self._links = links
        # Where in `html` the latest entry begins, while entries are being added.
        self._entry_start: int | None = None

    def add_linkable(self, entries: Content) -> None:
        """Add entries, each with the id that its own link to the board names."""
        self._entry_start = len(self.html)
        self.add(entries)
        self._entry_start = None

    def add(self, content: Content) -> None:
        match content:
            case Nodes():
                for child in content.children:
                    self.add(child)
            case Element(name) if name in _KEPT:
                style = _EXHIBIT * ("rt-exhibit" in content.classes.split())
                if self._entry_start is not None and "rt-entry" in content.classes.split():
                    self._entry_start = len(self.html)
                self._within(f"<{name}{style}>", content.content, f"</{name}>")
            case Element(name):
                if name not in _CONTROLS:
                    self._within(" ", content.content, " ")
            case Link():
                self._add_link(content)
            case Folded():
                self._within(" (", content.summary, ") ")
            case Picture():
                self.pictures.append(content)
                self.html.append(f"<div>{image(content, self._language)}</div>")
            case PerLanguage():
                self.add(content.build(self._language))
            case _ if text := plain_text(content, self._language):
                self.html.append(str(escape(text)))

    def _add_link(self, link: Link) -> None:
        # A link within the panel needs the live one.
        if not link.address.startswith("#"):
            # Without their styles, a row of links would read as one.
            gap = " · " * (self.html[-1] == "</a> ")
            self._within(
                f'{gap}<a href="{escape(self._links.address(link.address))}">', link.content, "</a> "
            )
        elif self._entry_start is not None:
            self.html[self._entry_start] = f'<div id="{escape(unquote(link.address[1:]))}">'

    def _within(self, start: str, content: Content, end: str) -> None:
        self.html.append(start)
        self.add(content)
        self.html.append(end)
