"""Parsing TOML that may have full-width signs or curly quotes in it.

Valid TOML is read as it is. Otherwise, what can mean only one thing is read that way, and for the rest the
error shows the line and says what to type.
"""

import re
import tomllib
import unicodedata
from contextlib import suppress
from typing import Any

from rulebook_engine.core.errors import InputError, quote
from rulebook_engine.core.messages import Message
from rulebook_engine.core.phrasebook import say

DEEPEST = 16

# The first and last lines of a sample that was copied from the docs or a chat.
_MARKDOWN_FENCE = re.compile(r"\A```\w*|(?<=\n)```(?=\s*\Z)")
_DOUBLE_QUOTES = '"“”„‟＂″'
_SINGLE_QUOTES = "'‘’‚‛＇′"
# A curly quote closes only where a key or value can end, so that ‘King’s Guard’ stays whole.
_THEN_PUNCTUATION = r"(?=[^\S\n]*+(?:[,、，.．=＝#＃\]］}｝]|$))"
_PIECE = re.compile(
    rf"""
      (?P<string>
          \"{{3}} (?:[^"\\]|\\[\s\S]|"(?!""))*+ \"{{3,5}} | '{{3}} (?:[^']|'(?!''))*+ '{{3,5}}
        | "(?!"") (?:[^"\\\n]|\\.)*+ " | '(?!'') [^'\n]*+ '
      )
    | (?P<comment> [#＃].* )
    | [{_DOUBLE_QUOTES}]{{3}} (?P<triple>[\s\S]*?) [{_DOUBLE_QUOTES}]{{3}}
    | [{_DOUBLE_QUOTES}](?!"") (?P<double>.*?) [{_DOUBLE_QUOTES}] {_THEN_PUNCTUATION}
    | [{_SINGLE_QUOTES}](?!'') (?P<single>.*?) [{_SINGLE_QUOTES}] {_THEN_PUNCTUATION}
    | (?P<unclosed> [{_DOUBLE_QUOTES}{_SINGLE_QUOTES}] )
    | (?P<bare> [^#＃{_DOUBLE_QUOTES}{_SINGLE_QUOTES}]++ )
    """,
    re.VERBOSE | re.MULTILINE,
)
_PLAIN_SIGNS = (
    {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
    | dict.fromkeys(map(ord, "、､"), ",")
    | dict.fromkeys(map(ord, "。｡"), ".")
    | dict.fromkeys(map(ord, "‐‑‒–—―−"), "-")
    | dict.fromkeys((0xA0, *range(0x2000, 0x200B), 0x202F, 0x3000), " ")
    | dict.fromkeys((0x200B, 0x2060, 0xFEFF), "")
)
# The minus key gives the long vowel mark, which within a Japanese word is a letter.
_LONG_VOWEL_AS_MINUS = re.compile(r"(?<![^\x00-\x7f])[ーｰ]")
# Besides letters: the middle dot, and the accents and voicing marks that macOS keeps apart from theirs.
_WORD = re.compile(r"[\w\-・\u0300-\u036f\u3099\u309a]+")
_KEYWORD = re.compile(r"true|false|[+-]?(?:inf|nan)|0[xob]\w+", re.IGNORECASE)
_KEY_BOUNDARY = re.compile(r"[=,\n\[\]{}]")

_LINE_AND_COLUMN = re.compile(r"\(at line (\d+), column (\d+)\)$")
_SHOWN_AROUND = 40
# tomllib says what it met only in English sentences. These are their beginnings, and our message for each.
_ADVICE = {
    "toml-twice": ("Cannot ", "Duplicate "),
    "toml-backslash": ("Unescaped ", "Invalid hex", "Escaped "),
    "toml-list": ("Unclosed array",),
    "toml-inline-table": ("Unclosed inline table",),
    "toml-heading": ("Expected ']",),
    "toml-key": ("Expected '='", "Invalid statement", "Invalid initial character"),
    "toml-line-end": ("Expected newline",),
}
_UNQUOTED_TEXT = re.compile(r"[A-Za-z][^,\]}#\n]*")


def parse_toml(text: str) -> dict[str, Any]:
    """The table that a text with Unix line ends describes."""
    with suppress(tomllib.TOMLDecodeError):
        return _parsed(text)
    plain = _plain_toml(_MARKDOWN_FENCE.sub("", text))
    try:
        return _parsed(plain)
    except tomllib.TOMLDecodeError as error:
        raise _explained(str(error), plain, text) from None


def _parsed(text: str) -> dict[str, Any]:
    # tomllib takes quadratic time over a long dotted key, so that is refused unparsed.
    if _has_too_deep_a_key(text):
        raise InputError(say("file-too-deep", most=DEEPEST))
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise InputError(say("file-too-deep", most=DEEPEST)) from None
    except tomllib.TOMLDecodeError:
        raise
    except ValueError:
        raise InputError(say("file-number-too-long")) from None


def _has_too_deep_a_key(text: str) -> bool:
    # A key lies on one line, and hardly any line has so many dots. Only then must strings be told from keys.
    if all(line.count(".") <= DEEPEST for line in text.split("\n")):
        return False
    bare = "".join(piece["bare"] or "" for piece in _PIECE.finditer(text))
    return any(key.count(".") > DEEPEST for key in _KEY_BOUNDARY.split(bare))


def error_at(text: str, line: int, column: int, advice: Message) -> InputError:
    """An error that shows a line, or its part around the column. Both count from 1."""
    whole = text.split("\n")[line - 1]
    start, end = max(0, column - _SHOWN_AROUND), column + _SHOWN_AROUND
    shown = "…" * (start > 0) + whole[start:end].strip() + "…" * (end < len(whole))
    return InputError(say("problem-in-line", number=str(line), line=shown, problem=advice))


def _plain_toml(text: str) -> str:
    """The same lines in standard TOML. What is between quotes stays as it was written."""
    pieces = []
    for piece in _PIECE.finditer(text):
        match piece.lastgroup:
            case "string":
                pieces.append(piece[0])
            case "triple":
                pieces.append(f'"""{piece["triple"]}"""')
            case "double":
                pieces.append(f'"{piece["double"]}"')
            case "single":
                pieces.append(f"'{piece['single']}'")
            case "unclosed":
                *above, before = text[: piece.end()].split("\n")
                raise error_at(text, len(above) + 1, len(before), say("toml-quote", character=piece[0]))
            case "bare":
                signs = _LONG_VOWEL_AS_MINUS.sub("-", piece[0].translate(_PLAIN_SIGNS))
                pieces.append(_WORD.sub(_plain_word, signs))
    return "".join(pieces)


def _plain_word(found: re.Match[str]) -> str:
    word = found[0]
    if not word.isascii():
        return f'"{word}"'
    return word.lower() if _KEYWORD.fullmatch(word) else word


def _explained(complaint: str, plain: str, text: str) -> InputError:
    lines = plain.rstrip().split("\n")
    location = _LINE_AND_COLUMN.search(complaint)
    line, column = (int(location[1]), int(location[2])) if location else (len(lines), len(lines[-1]) + 1)
    return error_at(text, line, column, _advice(complaint, plain.split("\n")[line - 1][column - 1 :]))


def _advice(complaint: str, rest: str) -> Message:
    """Advice on mending a line, from tomllib's error and the text at which it stopped."""
    character = rest[:1] or " "
    if character in "「」『』【】〔〕":
        return say("toml-bracket", character=character)
    if not (character.isprintable() or character == "\t"):
        return say("toml-invisible", code=f"U+{ord(character):04X}")
    for key, beginnings in _ADVICE.items():
        if complaint.startswith(beginnings) and (character.isascii() or key == "toml-backslash"):
            return say(key)
    if unicodedata.category(character)[0] in "PS" and character not in ",]}":
        return say("toml-character", character=character)
    if unquoted := _UNQUOTED_TEXT.match(rest):
        return say("toml-unquoted", text=quote(unquoted[0].strip()))
    return say("toml-value")
