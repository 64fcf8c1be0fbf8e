"""A Markdown cell as HTML."""

import re
from collections.abc import Container, Mapping
from typing import Any
from urllib.parse import unquote

import mistune
from markupsafe import Markup, escape
from mistune.util import striptags

from rulebook_widgets.site.pages.formulae import with_formulae

_LINK = re.compile(r'<a href="([^"]*)"[^>]*>(.*?)</a>', re.DOTALL)
_ANY_LINK = re.compile(r"""<a\s[^>]*?\bhref=["']([^"']*)["'][^>]*>(.*?)</a>""", re.DOTALL | re.IGNORECASE)
_ATTACHED = re.compile(r'src="attachment:([^"]*)"')
# Enough for "Previous:" and "Next:", too few for a sentence.
_MOST_LETTERS_BESIDE_LINKS = 32


class _Renderer(mistune.HTMLRenderer):
    def heading(self, text: str, level: int, **attrs: Any) -> str:
        # JupyterLab's ids, so that one link serves both.
        anchor = Markup(striptags(text)).unescape().replace(" ", "-")
        return super().heading(text, level, id=escape(anchor))


_markdown = mistune.create_markdown(
    renderer=_Renderer(escape=False, allow_harmful_protocols=["attachment:"]),
    plugins=["table", "strikethrough", "task_lists", "url"],
)


def prose(source: str, attachments: Mapping[str, Mapping[str, str]] | None = None) -> Markup:
    """Render Markdown as HTML.

    `attachments` are the pictures pasted into the cell: by name, then by media type, in base 64.
    """

    def attached(found: re.Match[str]) -> str:
        versions = (attachments or {}).get(unquote(found[1]), {})
        return next((Markup('src="data:{};base64,{}"').format(*each) for each in versions.items()), found[0])

    html = _ATTACHED.sub(attached, with_formulae(source, lambda text: str(_markdown(text))))
    # A wide table scrolls inside a frame, which the keyboard can reach, rather than widening the page.
    html = html.replace("<table>", '<div class="page-table" tabindex="0"><table>')
    return Markup(html.replace("</table>", "</table></div>"))


def unlinked(html: Markup, addresses: Container[str]) -> Markup:
    """The HTML with each link to one of these addresses replaced by its label."""

    def kept(link: re.Match[str]) -> str:
        path = re.split("[?#]", Markup(link[1]).unescape().strip())[0]
        return link[2] if unquote(path) in addresses else link[0]

    return Markup(_ANY_LINK.sub(kept, str(html)))


def links_only(html: Markup) -> list[tuple[Markup, Markup]]:
    """The address and label of each link, if the cell is a row of links; otherwise nothing."""
    beside = Markup(_LINK.sub("", html)).striptags()
    if sum(character.isalnum() for character in beside) > _MOST_LETTERS_BESIDE_LINKS or re.search(
        "<h[1-6]", html
    ):
        return []
    return [(Markup(address), Markup(label)) for address, label in _LINK.findall(html)]
