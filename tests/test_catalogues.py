"""Every message exists in every language, with the same placeholders."""

import ast
import re
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest
from fluent.syntax import ast as fluent
from fluent.syntax import parse, serialize

from rulebook_engine.core.messages import LANGUAGES, Phrasebook

ROOT = Path(__file__).parent.parent
PACKAGES = [ROOT / "engine" / "rulebook_engine", ROOT / "widgets" / "rulebook_widgets"]
FOLDERS = sorted(folder for package in PACKAGES for folder in package.rglob("locales"))
each_catalogue = pytest.mark.parametrize("folder", FOLDERS, ids=lambda path: "/".join(path.parts[-3:-1]))


@cache
def parsed(folder, language):
    return [
        entry for path in (folder / language).glob("*.ftl") for entry in parse(path.read_text("utf-8")).body
    ]


def placeholders(folder, language):
    messages = (entry for entry in parsed(folder, language) if isinstance(entry, fluent.Message))
    return {
        each.id.name: set(
            re.findall(r"\$(\w+)", serialize(fluent.Resource([fluent.Message(each.id, each.value)])))
        )
        for each in messages
    }


@each_catalogue
def test_languages_have_the_same_messages_and_placeholders(folder):
    assert placeholders(folder, "en")
    assert placeholders(folder, "ja") == placeholders(folder, "en")


@each_catalogue
@pytest.mark.parametrize("language", LANGUAGES)
def test_catalogues_are_valid_fluent_with_each_key_once(folder, language):
    entries = parsed(folder, language)
    assert [entry.content for entry in entries if isinstance(entry, fluent.Junk)] == []
    keys = [entry.id.name for entry in entries if isinstance(entry, fluent.Message)]
    assert sorted(keys) == sorted(Phrasebook(folder).catalogue(language))


def literal_messages(package):
    for path in package.rglob("*.py"):
        parts = [
            part for part in path.relative_to(package.parent).with_suffix("").parts if part != "__init__"
        ]
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        # Looked up where it comes from, since the live site's kernel can be imported only in a browser.
        origins = {
            alias.asname or alias.name: (node.module, alias.name)
            for node in nodes
            if isinstance(node, ast.ImportFrom)
            for alias in node.names
        }
        for call in nodes:
            match call:
                case ast.Call(func=ast.Name(id=name), args=[ast.Constant(value=str(key))]) if "say" in name:
                    module, attribute = origins.get(name, (".".join(parts), name))
                    book = getattr(import_module(module), attribute, None)
                    if isinstance(book, Phrasebook):
                        yield path.name, book, key.replace(".", "-"), {given.arg for given in call.keywords}


@pytest.mark.parametrize("package", PACKAGES, ids=lambda path: path.name)
def test_every_message_in_the_code_exists_and_gets_its_subjects(package):
    used = list(literal_messages(package))
    wanted = {folder: placeholders(folder, "en") for folder in FOLDERS}
    assert used
    assert [(file, key) for file, book, key, _ in used if not book.has(key)] == []
    assert [
        (file, key)
        for file, book, key, given in used
        if None not in given and wanted[book.folder][key] - given
    ] == []
