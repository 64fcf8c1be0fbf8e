"""The words that a teacher types. They are stored as they are typed, so a closed tab loses none."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import partial

from rulebook_engine.core.messages import LANGUAGES, Message
from rulebook_engine.core.rules import Table
from rulebook_engine.core.schema import Verbatim
from rulebook_widgets.activities.activity import Activity
from rulebook_widgets.activities.slots import Setting
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action, TextField
from rulebook_widgets.screens.screen import Part, Section, buttons


class TypedWords:
    """A file's `[words]` as they are typed. A new lesson starts blank, and can take those last typed."""

    def __init__(self, activity: Activity, game_id: str) -> None:
        self.languages = sorted(LANGUAGES, key=lambda language: language != activity.language)
        key = f"maker:{game_id}"
        self._kept = Setting[dict[str, str]](activity.storage, key, dict[Verbatim, Verbatim]).watch()
        self._own: Mapping[str, str] = {}
        self._cleared: Mapping[str, str] = {}

    @property
    def texts(self) -> dict[str, str]:
        """The texts by language and part, as `en title`."""
        return dict(self._own)

    def restore(self, texts: Mapping[str, str]) -> None:
        self._own, self._cleared = texts, {}

    def take_from(self, words: Mapping[str, Message]) -> None:
        """Replace the texts with those of a file."""
        self._set(
            {f"{each} {part}": str(text) for part in words for each, text in words[part].subjects.items()}
        )

    def table(self, parts: Iterable[str]) -> Table:
        """These parts as a file's `[words]`, without what was left empty."""
        texts = self.texts
        table: Table = {}
        for part in parts:
            for language in self.languages:
                if text := texts.get(f"{language} {part}", "").strip():
                    table.setdefault(language, {})[part] = text
        return {language: table[language] for language in self.languages if language in table}

    def parts(self, labels: Mapping[str, Message]) -> list[Part]:
        """A text field for each part in each language, the page's own first."""
        texts = self.texts

        def field(language: str, part: str) -> TextField:
            label = say("maker-box", part=labels[part], language=say(f"maker-language-{language}"))
            name = f"{language} {part}"
            return TextField(
                f"words {name}", label, texts.get(name, ""), partial(self._type, name), live=True
            )

        fields = [
            Section("rt-inset", [field(language, part) for part in labels]) for language in self.languages
        ]
        if (last := self._cleared or self._kept.value) and not texts:
            return [*fields, buttons([Action(say("maker-unclear"), partial(self._set, last))], "rt-tools")]
        return [*fields, buttons([Action(say("maker-clear"), self._clear)], "rt-tools")]

    def _type(self, name: str, text: str) -> None:
        self._set(self.texts | {name: text})

    def _clear(self) -> None:
        self._cleared = self.texts
        self._set({})

    def _set(self, texts: Mapping[str, str]) -> None:
        self._own = texts
        self._kept.keep(dict(texts))
