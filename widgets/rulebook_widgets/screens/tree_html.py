"""The walk that writes a tree as HTML. All text is escaped here."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup, escape

from rulebook_engine.core.messages import Message
from rulebook_widgets.screens.tree import (
    Attribute,
    Content,
    Coordinates,
    Element,
    Folded,
    Link,
    Node,
    Nodes,
    PerLanguage,
    Picture,
    plain_text,
)

# Where the placeholder leaves out a picture that the output's preview has.
BOARD_GOES_HERE = "<!--board-->"
_HREF = re.compile(r"""(<a\s[^>]*?\bhref=["'])([^"']*)""", re.IGNORECASE)
_WITHOUT_END_TAG = {"br", "hr", "img", "input"}


class Links(NamedTuple):
    """How links to notebooks are written.

    `way` leads to the game's pages from a notebook in another folder, and `suffix` ends each page's name.
    """

    way: str = ""
    suffix: str = ".ipynb"

    def address(self, address: str) -> str:
        path, mark, anchor = address.partition("#")
        if not path.endswith(".ipynb") or "://" in path:
            return address
        way = "" if "/" in path else quote(self.way)
        return f"{way}{path.removesuffix('.ipynb')}{self.suffix}{mark}{anchor}"


BESIDE = Links()


def tree_html(
    content: Content, language: str, links: Links = BESIDE, without: Iterable[Picture] = ()
) -> Markup:
    """The content as HTML. The pictures `without`, given in order, each become `BOARD_GOES_HERE`."""
    return Markup(_Walk(language, links, without).html(content))


class _Walk:
    def __init__(self, language: str, links: Links, without: Iterable[Picture]) -> None:
        self._language = language
        self._links = links
        self._purpose = (language, links)
        self._without = deque(without)

    def html(self, content: Content) -> str:
        if isinstance(content, Markup):
            return _HREF.sub(lambda found: found[1] + self._links.address(found[2]), str(content))
        if isinstance(content, str):
            return str(escape(content)) if content else ""
        if isinstance(content, Message):
            return str(escape(content.text(self._language)))
        if self._without:
            return self._node(content)
        if content.written[0] != self._purpose:
            content.written = self._purpose, self._node(content)
        return content.written[1]

    def _node(self, node: Node) -> str:
        match node:
            case Element():
                start = f"<{node.name}{_classes(node.classes)}"
                for name, value in node.attributes.items():
                    start += self._attribute(name, value)
                if node.name in _WITHOUT_END_TAG:
                    return f"{start}>"
                return f"{start}>{self.html(node.content)}</{node.name}>"
            case Nodes():
                return "".join(map(self.html, node.children))
            case Link():
                address = escape(self._links.address(node.address))
                return f'<a{_classes(node.classes)} href="{address}">{self.html(node.content)}</a>'
            case Folded():
                return (
                    f"<details{_classes(node.classes)}{' open' * node.is_open}>"
                    f"<summary>{self.html(node.summary)}</summary>"
                    f"<div{_classes(node.content_classes)}>{self.html(node.content)}</div></details>"
                )
            case Picture() if self._without and node is self._without[0]:
                self._without.popleft()
                return BOARD_GOES_HERE
            case Picture():
                return str(node.svg(self._language))
            case Coordinates():
                places = ", ".join(dict.fromkeys(each.located().text(self._language) for each in node.named))
                return f'<span class="rt-spoken" data-words=" {escape(places)}"></span>'
            case PerLanguage():
                return self.html(node.build(self._language))
        raise TypeError(node)

    def _attribute(self, name: str, value: Attribute) -> str:
        if value is None or value is False:
            return ""
        text = str(value).lower() if isinstance(value, int) else plain_text(value, self._language)
        text = self._links.address(text) if name == "href" else text
        return f' {name.replace("_", "-")}="{escape(text)}"'


def _classes(classes: str) -> str:
    return f' class="{escape(classes)}"' if classes else ""
