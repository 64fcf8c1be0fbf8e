"""Mock copies of the manuals, and the ways in which a saved copy differs. No sentence here is a manual's."""

import html
import re
import textwrap

from rulebook_engine.manual.outline import HERE, outline


def sentence(cue):
    return "①" + "、その".join(cue.split()) + "、という話。"


def passage(figure):
    return "\n".join(sentence(cue) for cue in figure.cues if cue != HERE)


def mock_lines(game):
    """A made-up manual that has the outline's key words, with `[ID]` where each figure belongs."""
    for section in outline(game):
        yield from ("", "● " + "の".join(section.heading.split()), "") if section.heading else ()
        yield from map(sentence, section.cues)
        for figure in section.figures:
            yield from (f"[{figure.id}]" if cue == HERE else sentence(cue) for cue in figure.cues)


def mock_copy(game):
    return "\n".join(line for line in mock_lines(game) if not line.startswith("["))


def garbled(text):
    """The text as it reads when Windows' Shift_JIS is taken for the standard one."""
    return re.sub("[①-⑩]", lambda number: "\ufffd" + chr(ord(number[0]) - ord("①") + ord("@")), text)


def with_menus(text):
    """The text inside a site's page, which lists its short lines above and below as a table of contents."""
    contents = "\n".join(line for line in text.split("\n") if 0 < len(line) < 25 and "。" not in line)
    return f"ホーム\nログイン\n目次\n{contents}\n\n{text}\n\n関連記事\n{contents}\n利用規約"


def rewrapped(text, width=17):
    return "\n".join(part for line in text.split("\n") for part in textwrap.wrap(line, width) or [""])


def web_page(text):
    """The text as a browser saves a site's page of it."""
    lines = "".join(f"<p>{html.escape(line).replace('、', '、<b></b>')}</p>" for line in text.split("\n"))
    return f"<!DOCTYPE html><style>p {{}}</style><body><script>let unseen</script>{lines}one<br>\ntwo"


SPOILERS = {
    "menus": with_menus,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "no-blank-lines": lambda text: re.sub(r"\n\s*\n", "\n", text),
    "double-spaced": lambda text: text.replace("\n", " \n\n\u3000"),
    "spaced-out": lambda text: re.sub("([をのは、])", "\\1\u3000 ", text),
    "full-width": lambda text: re.sub("[!-~]", lambda sign: chr(ord(sign[0]) + 0xFEE0), text),
    "garbled": garbled,
    "rewrapped": rewrapped,
    "everything": lambda text: garbled(rewrapped(with_menus(text))).replace("\n", "\r\n"),
}
