"""Finding the formulae in Markdown, by JupyterLab's delimiters, so that they reach MathJax as written."""

import re
from collections.abc import Callable

from markupsafe import Markup, escape

# A formula runs over line ends, but not over an empty line.
_WITHIN_A_PARAGRAPH = r"(?!\n[ \t]*\n)"
_ANY = rf"(?:{_WITHIN_A_PARAGRAPH}.)"
_PIECE = re.compile(
    rf"""
    (?P<fence>```+|~~~+)[^`\n]*\n.*?(?:(?P=fence)|\Z) | (?P<ticks>`+){_ANY}+?(?P=ticks)
    | (?P<dollar>\\\\?\$)
    | (?P<formula>
        \$\${_ANY}+?\$\$ | \\\\\[{_ANY}+?\\\\\] | \\\\\({_ANY}+?\\\\\)
        | \\begin\{{(?P<environment>[a-zA-Z]+\*?)\}}{_ANY}*?\\end\{{(?P=environment)\}}
        # A price starts none, as in "$5 and $10" or "$5 for $n$ cards".
        | \$(?!\d[^$]*(?:\$\d|\s\$[\w\\]))(?>{_WITHIN_A_PARAGRAPH}(?:\\.|\{{[^{{}}\n]*\}}|[^$`]))+\$
    )
    """,
    re.VERBOSE | re.DOTALL,
)
_DOUBLED_BACKSLASH = re.compile(r"^\\(?=\\[(\[])|\\(?=\\[)\]]$)")
# Only letters and digits pass through every part of Markdown unchanged, addresses included.
_MARK = re.compile(r"0formula(\d+)x0")
_NO_PLACE_FOR_ONE = re.compile(
    r"(<(?:code|pre|script|style)\b.*?</(?:code|pre|script|style)>|<[^>]*>)", re.DOTALL
)


def with_formulae(markdown: str, render: Callable[[str], str]) -> str:
    """Render Markdown with its formulae set aside, and put each back in a span for MathJax to typeset."""
    pieces: list[re.Match[str]] = []

    def set_aside(piece: re.Match[str]) -> str:
        if not (piece["formula"] or piece["dollar"]):
            return piece[0]
        pieces.append(piece)
        return f"0formula{len(pieces) - 1}x0"

    def put_back(html: str, is_text: bool) -> str:
        return _MARK.sub(lambda mark: _html(pieces[int(mark[1])], is_text), html)

    html = render(_PIECE.sub(set_aside, markdown.replace("\r\n", "\n")))
    if not pieces:
        return html
    return "".join(put_back(part, at % 2 == 0) for at, part in enumerate(_NO_PLACE_FOR_ONE.split(html)))


def _html(piece: re.Match[str], is_text: bool) -> str:
    if not is_text:
        return str(escape(piece[0]))
    if piece["dollar"]:
        return "$"
    return str(Markup('<span class="page-formula">{}</span>').format(_DOUBLED_BACKSLASH.sub("", piece[0])))
