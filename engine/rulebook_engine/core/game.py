"""What a game is, and how games are found: each is a sibling package with a `GAME`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib import import_module
from itertools import combinations
from pathlib import Path
from typing import Any, Generic, Literal

import attrs

from rulebook_engine.core.errors import InputError, inside, one_of
from rulebook_engine.core.events import P
from rulebook_engine.core.files import read_toml
from rulebook_engine.core.messages import Message, Phrasebook
from rulebook_engine.core.rules import Rules, Table, Variant
from rulebook_engine.core.schema import structure
from rulebook_engine.core.words import say

# Where a rule, number or picture comes from; "own" is a user's pack.
Source = Literal["stated", "inferred", "stand-in", "own"]
# Section, then id, then that card or tile's table.
Components = dict[str, dict[str, Table]]

MOST_COMPONENTS = 2000
_ENGINE = Path(__file__).parent.parent


@attrs.frozen
class RuleEntry:
    """A rule in `rulebook.toml`. Its words are the messages `rule-ID`, `rule-ID-title` and so on."""

    section: str
    source: Literal["stated", "inferred"] = "stated"
    # It only forbids or describes, so no event cites it.
    silent: bool = False


@attrs.frozen
class _Rulebook:
    order: int
    rules: dict[str, RuleEntry]


@dataclass(frozen=True)
class RuleNote:
    """A rule as the learner reads it. `ruling` is the inferred part, and `reason` says why we read it so."""

    id: str
    source: Source
    silent: bool
    section: Message
    title: Message
    text: Message
    ruling: Message | None
    reason: Message | None


@dataclass(frozen=True, eq=False)
class Game(Generic[P]):
    """A game's folder holds `rulebook.toml`, `pack.toml`, `examples/` and `locales/`."""

    id: str
    say: Phrasebook
    make_rules: Callable[[Components], Rules[P]]
    # The other readings that a table may switch to; each has the message `ruling-ID`.
    rulings: Sequence[Variant] = ()
    # What in a user's valid components can't work as meant.
    pack_warnings: Callable[[Edition[Any]], Iterable[Message]] = lambda edition: ()

    @property
    def folder(self) -> Path:
        return _ENGINE / self.id

    @property
    def title(self) -> Message:
        return self.say("title")

    @cached_property
    def notes(self) -> Mapping[str, RuleNote]:
        return {rule: self._note(rule, entry) for rule, entry in _rulebook(self.id).rules.items()}

    @cached_property
    def standard(self) -> Edition[P]:
        """The game with its stand-in pack and our rulings."""
        return Edition(self, read_toml((self.folder / "pack.toml").read_text("utf-8"))["components"])

    def _note(self, rule: str, entry: RuleEntry) -> RuleNote:
        say, key = self.say, f"rule-{rule}"
        ruling, reason = (say(part) if say.has(part) else None for part in (f"{key}-ruling", f"{key}-reason"))
        section = say(f"section-{entry.section}")
        return RuleNote(
            rule, entry.source, entry.silent, section, say(f"{key}-title"), say(key), ruling, reason
        )


@dataclass(frozen=True, eq=False)
class Edition(Generic[P]):
    """A game as one table has it: its components and the rulings that it has switched."""

    game: Game[P]
    components: Components
    rulings: tuple[str, ...] = ()
    # From a pack file: its `[setup]`, and what its owner should be told about it.
    setup: Table = field(default_factory=dict)
    warnings: tuple[Message, ...] = ()

    @cached_property
    def rules(self) -> Rules[P]:
        with inside("components"):
            rules = self.game.make_rules(self.components)
        variants = {variant.id: variant for variant in self.game.rulings}
        for ruling in self.rulings:
            rules = variants[one_of(ruling, variants, "rulings")].of(rules)
        return rules

    def setup_with(self, chosen: Table) -> Table:
        """The choices for a fresh game: these, and the pack's as far as they go with them."""
        packs = {key: value for key, value in self.setup.items() if key not in chosen}
        for kept in (kept for size in range(len(packs), 0, -1) for kept in combinations(packs.items(), size)):
            with suppress(InputError):
                self.rules.start(setup := dict(kept) | chosen, 0)
                return setup
        return chosen

    def of_game(self, game: Game[Any]) -> Edition[P]:
        """This edition, which a user's file gave, provided that it is of that game."""
        if self.game is not game:
            raise InputError(say("other-game", given=self.game.title))
        return self

    def changed(
        self, components: Components, replace: Sequence[str] = (), rulings: Sequence[str] = ()
    ) -> Edition[P]:
        """With these components added, each replacing its namesake, after emptying the `replace` sections."""
        if not (components or replace or rulings):
            return self
        merged = dict(self.components)
        for section in replace:
            merged[one_of(section, self.components, "replace")] = {}
        for section, entries in components.items():
            merged[section] = merged[one_of(section, merged, "components")] | entries
            # Counted after merging, since a saved game holds them all.
            if (count := len(merged[section])) > MOST_COMPONENTS:
                problem = say("components-too-many", given=count, most=MOST_COMPONENTS)
                raise InputError(problem, "components", section)
        return Edition(self.game, merged, tuple(dict.fromkeys((*self.rulings, *rulings))), self.setup)


@cache
def _rulebook(game_id: str) -> _Rulebook:
    return structure(read_toml((_ENGINE / game_id / "rulebook.toml").read_text("utf-8")), _Rulebook)


@cache
def game_ids() -> tuple[str, ...]:
    found = (path.parent.name for path in _ENGINE.glob("*/rulebook.toml"))
    return tuple(sorted(found, key=lambda game_id: _rulebook(game_id).order))


def find_game(game_id: str) -> Game[Any]:
    game: Game[Any] = import_module(f"rulebook_engine.{one_of(game_id, game_ids())}").GAME
    return game
