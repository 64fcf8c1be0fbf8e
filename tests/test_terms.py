"""What a learner reads keeps to the terms in docs/terms.md."""

import re
from pathlib import Path

import nbformat
import pytest
from fluent.syntax import ast as fluent
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

ROOT = Path(__file__).parent.parent
SECTIONS = {"Both games": "", "Sinister Institute": "sinister", "King's Guard": "kingsguard"}
# Phrases in which a retired word means something else, or quotes the manual or a file.
ALLOWED = [
    "form effect",
    "（ピックアップ）",
    "（ドロップ）",
    "「ピックアップ」と「ドロップ」",
    "ポータルマスター",
    "文字列",
    "“par”",
    "「par」",
]


def retired_words(heading):
    section = (ROOT / "docs/terms.md").read_text("utf-8").split(f"## {heading}\n")[1].split("\n## ")[0]
    return re.findall(r"`(.+?)`", section)


def uses(text, words):
    """The retired words in a text, English ones with their regular endings."""
    for phrase in ALLOWED:
        text = re.sub(re.escape(phrase), " ", text, flags=re.IGNORECASE)
    patterns = [rf"\b{word}(?:s|p?ed|p?ing)?\b" if word.isascii() else word for word in words]
    return re.findall("|".join(patterns), text, re.IGNORECASE | re.ASCII)


class Wording(Visitor):
    """A message's words, without its variables and the keys of its variants."""

    def __init__(self, message):
        self.parts = []
        self.visit(message)

    def visit_TextElement(self, node):
        self.parts.append(node.value)


def texts(game):
    for path in [*ROOT.glob("engine/**/*.ftl"), *ROOT.glob("widgets/**/*.ftl")]:
        if not game or game in path.relative_to(ROOT).parts:
            for entry in parse(path.read_text("utf-8")).body:
                if isinstance(entry, fluent.Message):
                    yield path, entry.id.name, " ".join(Wording(entry).parts)
    for path in ROOT.glob(f"notebooks/*/{game}/*.ipynb" if game else "notebooks/**/*.ipynb"):
        if path.stem != "glossary":
            for number, cell in enumerate(nbformat.read(path, nbformat.NO_CONVERT).cells):
                if cell.cell_type == "markdown":
                    yield path, f"cell {number}", re.sub(r"\]\(.*?\)|`.*?`", " ", cell.source)


@pytest.mark.parametrize(("heading", "game"), SECTIONS.items())
def test_no_retired_word_is_used(heading, game):
    words, read = retired_words(heading), list(texts(game))
    assert words
    assert {path.suffix for path, _, _ in read} == {".ftl", ".ipynb"}
    found = [
        f"{path.relative_to(ROOT)}, {where}: {used}"
        for path, where, text in read
        if (used := uses(text, words))
    ]
    assert found == []


def test_a_retired_word_is_found_in_any_ending_but_not_inside_another_word():
    text = "It Killed the form's unit: a skill, a formation, a form effect. 後列のHPを見る。"
    assert uses(text, ["kill", "form", "列", "HP"]) == ["Killed", "form", "列", "HP"]
