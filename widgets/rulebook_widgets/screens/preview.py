"""What a notebook stores of a panel, for those who open it before it has run.

The preview is for JupyterLab and GitHub. They strip an output of its styles and of any SVG, so it is plain
HTML with images. The placeholder is for our own pages. It leaves out the preview's pictures, which are most
of a notebook's size.
"""

import base64
import re
from collections.abc import Iterable
from html.parser import HTMLParser

from markupsafe import Markup, escape

from rulebook_widgets.markup import tag
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.html import BOARD_GOES_HERE, screen_html
from rulebook_widgets.screens.screen import Screen

_SVG = re.compile(r"<svg xmlns=.*?</svg>", re.DOTALL)
_DESCRIPTION = re.compile(r'^(<svg[^>]*?) aria-label="([^"]*)"')
_IMAGE = re.compile(r'<img alt="([^"]*)" src="data:image/svg\+xml;base64,([^"]*)">')
_KEPT = {"a", "code", "div", "em", "h2", "h3", "li", "ol", "p", "strong", "table", "td", "th", "tr", "ul"}
_CONTROLS = {"button", "label", "progress", "select", "svg", "textarea"}
_WITHOUT_END_TAG = {"br", "hr", "img", "input"}
_STYLES = {"rt-exhibit": "display:inline-block;vertical-align:top;width:190px;margin:6px"}


def preview_and_placeholder(screen: Screen, language: str) -> tuple[str, str]:
    picture = screen.diagram.svg() if screen.diagram else Markup()
    whole = screen_html(screen, language, picture, disabled=True)
    shown = [screen.heading, picture, screen.caption] if picture else [whole]
    plain = _Plain(str(Markup().join(tag("div", part) for part in shown)))
    line = tag("p", tag("em", say("preview-how-to-run").text(language)))
    return f'<div lang="{language}">{line}{plain.html}</div>', _without(plain.pictures, str(whole))


def image(svg: str) -> str:
    """The picture as an HTML image, which its description goes with."""
    description = found[2] if (found := _DESCRIPTION.match(svg)) else ""
    encoded = base64.b64encode(_DESCRIPTION.sub(r"\1", svg).encode()).decode()
    return f'<img alt="{description}" src="data:image/svg+xml;base64,{encoded}">'


def pictures_in(preview: str) -> list[str]:
    """Each image as SVG again."""
    pictures = []
    for description, encoded in _IMAGE.findall(preview):
        svg = base64.b64decode(encoded).decode(errors="replace")
        pictures.append(svg.replace("<svg", f'<svg aria-label="{description}"', 1) if description else svg)
    return pictures


def with_pictures(placeholder: str, pictures: Iterable[str]) -> Markup:
    remaining = iter(pictures)
    return Markup(re.sub(BOARD_GOES_HERE, lambda _: next(remaining, ""), str(placeholder)))


def _without(pictures: Iterable[str], html: str) -> str:
    done = ""
    for picture in pictures:
        before, found, html = html.partition(picture)
        done += before + (found and BOARD_GOES_HERE)
    return done + html


class _Plain(HTMLParser):
    """Words, links and pictures, with no controls and nothing that is folded away."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.html = ""
        self.pictures: list[str] = []
        # For each open element: its name, whether it is left out, and what ends it.
        self._open = [("", False, "")]
        self._coming = iter(_SVG.findall(html))
        self.feed(_SVG.sub("<picture></picture>", html))
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _WITHOUT_END_TAG:
            return
        attributes = {name: value or "" for name, value in attrs}
        picture = next(self._coming) if tag == "picture" else ""
        parent, is_hidden, _ = self._open[-1]
        is_hidden |= tag in _CONTROLS or (parent == "details" and tag != "summary")
        # A link within the panel needs the live one.
        is_hidden |= attributes.get("href", "").startswith("#")
        start, end = ("", "") if is_hidden else _plain_tags(tag, attributes)
        if picture and not is_hidden:
            self.pictures.append(picture)
            start = f"<div>{image(picture)}</div>"
        # Without their styles, a row of links would read as one.
        self.html += " · " + start if start.startswith("<a ") and self.html.endswith("</a> ") else start
        self._open.append((tag, is_hidden, end))

    def handle_endtag(self, tag: str) -> None:
        if tag not in _WITHOUT_END_TAG:
            self.html += self._open.pop()[2]

    def handle_data(self, data: str) -> None:
        if not self._open[-1][1]:
            self.html += str(escape(data))


def _plain_tags(name: str, attributes: dict[str, str]) -> tuple[str, str]:
    if name == "summary":
        return "(", ")"
    if name == "a":
        return f'<a href="{escape(attributes.get("href", ""))}">', "</a> "
    if name not in _KEPT:
        return " ", " "
    styles = [_STYLES[each] for each in attributes.get("class", "").split() if each in _STYLES]
    return f'<{name} style="{styles[0]}">' if styles else f"<{name}>", f"</{name}>"
