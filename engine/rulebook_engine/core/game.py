"""`Game` declares a game's parts, `Edition` adds a user's cards and rulings, and `find_game` finds them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, field
from functools import cache, cached_property
from importlib.resources.abc import Traversable
from itertools import combinations
from pkgutil import resolve_name
from typing import Any, Generic, Literal, cast

import attrs

from rulebook_engine.core.errors import InputError, in_file, inside, one_of
from rulebook_engine.core.events import P
from rulebook_engine.core.files import read_toml
from rulebook_engine.core.messages import Message, Phrasebook
from rulebook_engine.core.parts import explained
from rulebook_engine.core.phrasebook import EMPTY_PHRASEBOOK, plain, say
from rulebook_engine.core.pickling import Recipe, by_name, by_token
from rulebook_engine.core.rules import Components, Rules, Table, Variant
from rulebook_engine.core.schema import structure, tidy

# Where a rule, number or picture comes from; "own" is a user's pack.
Source = Literal["stated", "inferred", "stand-in", "own"]

MOST_COMPONENTS = 2000
# Who plays, in a game that doesn't say.
ONLY_SEAT = "player"

# Other packages name their games in this group of entry points.
ENTRY_POINTS = "rulebook_tutor.games"
# Ours are named here instead, so that a page needn't read every installed package's metadata, and so that
# they are found where there is none, as in a browser.
OUR_GAMES = {"sinister": "rulebook_engine.sinister:GAME", "kingsguard": "rulebook_engine.kingsguard:GAME"}


@attrs.frozen
class RuleEntry:
    """A rule in `rulebook.toml`. Its text is in the messages `rule-ID`, `rule-ID-title` and so on."""

    section: str
    source: Literal["stated", "inferred"] = "stated"
    # It only forbids or describes, so no event cites it.
    silent: bool = False


@attrs.frozen
class _Rulebook:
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


class _Notes(dict[str, RuleNote]):
    """A game's `RuleNote`s by id. A rule that the rulebook doesn't list is known by its id alone."""

    def __missing__(self, rule: str) -> RuleNote:
        return RuleNote(rule, "stated", False, plain(""), plain(rule), plain(rule), None, None)


@dataclass(frozen=True, eq=False)
class Game(Generic[P]):
    """The declaration of a game and all its parts.

    Only the rules are needed; docs/adding-a-game.md has the rest.
    """

    id: str
    rules: type[Rules[P]]
    _: KW_ONLY
    # A TOML file of the rule ids.
    rulebook: Traversable | None = None
    # The title, the rules' texts, and the text of examples and exercises.
    say: Phrasebook = EMPTY_PHRASEBOOK
    # The other readings that players may switch to; each has the message `ruling-ID`.
    rulings: Sequence[Variant] = ()
    # Those that were our own reading when format 1 was written, and by which its files' moves are played.
    format_1_rulings: Sequence[str] = ()
    # A pack file of the standard components, and what in a user's valid ones can't work as meant.
    pack: Traversable | None = None
    pack_warnings: Callable[[Edition[Any]], Iterable[Message]] = lambda edition: ()
    # Folders of scenario files.
    examples: Traversable | None = None
    exercises: Traversable | None = None
    tutorials: Traversable | None = None
    # A folder with `index.toml`, which says how players ask about the rules, and a scenario for each FAQ.
    questions: Traversable | None = None
    # A TOML file of the manual's headings, and the figures that stand for its pictures.
    manual: Traversable | None = None
    # A folder of `LANGUAGE/GAME/NN-name.ipynb`. By default lessons are sought among the tutor's own.
    notebooks: Traversable | None = None
    # Each as "module:NAME". They are imported on first use, so the rules load without them.
    course: str | None = None
    strategy: str | None = None
    view: str | None = None
    host_script: str | None = None

    @property
    def title(self) -> Message:
        return self._message("title", self.id)

    @property
    def blurb(self) -> Message:
        """A sentence about the game, for the dashboard."""
        return self._message("blurb", "")

    @property
    def languages(self) -> tuple[str, ...]:
        """The languages that the game has catalogues for. In any other, English is shown."""
        return self.say.languages

    @cached_property
    def notes(self) -> Mapping[str, RuleNote]:
        listed = structure(read_table(self.rulebook), _Rulebook).rules if self.rulebook else {}
        return _Notes({rule: self._note(rule, entry) for rule, entry in listed.items()})

    @cached_property
    def standard(self) -> Edition[P]:
        """The game with its stand-in pack and our rulings."""
        return Edition(self, read_table(self.pack)["components"] if self.pack else {})

    def rule_id(self, given: str, *where: str | int) -> str:
        """A rule id from a user's file, which the rulebook must list if there is one."""
        return one_of(given, self.notes, *where) if self.rulebook else given

    def seat_name(self, seat: str) -> Message:
        unnamed = seat == ONLY_SEAT and not self.say.has(f"seat-{seat}")
        return say("only-seat") if unnamed else self.say.name("seat", seat)

    def __reduce__(self) -> Recipe:
        return by_name(self)

    def _message(self, key: str, fallback: str) -> Message:
        return self.say(key) if self.say.has(key) else plain(fallback)

    def _note(self, rule: str, entry: RuleEntry) -> RuleNote:
        say, key = self.say, f"rule-{rule}"
        ruling, reason = (say(part) if say.has(part) else None for part in (f"{key}-ruling", f"{key}-reason"))
        section = self._message(f"section-{entry.section}", entry.section)
        title, text = self._message(f"{key}-title", rule), self._message(key, rule)
        return RuleNote(rule, entry.source, entry.silent, section, title, text, ruling, reason)


@dataclass(frozen=True, eq=False)
class Edition(Generic[P]):
    """A game with one set of components and one choice of rulings."""

    game: Game[P]
    components: Components
    rulings: tuple[str, ...] = ()
    # From a pack file: its `[setup]`, and what its owner should be told about it.
    setup: Table = field(default_factory=dict)
    warnings: tuple[Message, ...] = ()

    @cached_property
    def rules(self) -> Rules[P]:
        with inside("components"):
            pack = self.game.rules.read_components(self.components, self.game.standard.components)
        rules = self.game.rules(pack)
        variants = {variant.id: variant for variant in self.game.rulings}
        for ruling in self.rulings:
            rules = variants[one_of(ruling, variants, "rulings")].of(rules)
        rules.recipe = getattr, (self, "rules")
        return rules

    def __reduce__(self) -> Recipe:
        return (getattr, (self.game, "standard")) if self is self.game.standard else by_token(self)

    def __repr__(self) -> str:
        counts = [f"{len(entries)} {section}" for section, entries in self.components.items()]
        return f"<Edition of {', '.join([self.game.id, *counts, *self.rulings])}>"

    def setup_with(self, chosen: Table) -> Table:
        """The choices for a fresh game: those given, and any of the pack's that don't clash with them."""
        packs = {key: value for key, value in self.setup.items() if key not in chosen}
        for kept in (kept for size in range(len(packs), 0, -1) for kept in combinations(packs.items(), size)):
            with suppress(InputError):
                self.rules.start(setup := dict(kept) | chosen, 0)
                return setup
        return chosen

    def of_game(self, game: Game[Any]) -> Edition[P]:
        """Return this edition if it is for that game, and raise `InputError` if not."""
        if self.game is not game:
            raise InputError(say("other-game", given=self.game.title))
        return self

    def without(self, removed: Mapping[str, Sequence[str]]) -> Edition[P]:
        """A copy without the components that have these ids, by section."""
        if not removed:
            return self
        left = {section: dict(entries) for section, entries in self.components.items()}
        for section, names in removed.items():
            for name in dict.fromkeys(names):
                entries = left[one_of(section, left, "remove")]
                del entries[one_of(name, entries, "remove", section)]
        return Edition(self.game, left, self.rulings, self.setup)

    def changed(
        self, components: Components, replace: Sequence[str] = (), rulings: Sequence[str] = ()
    ) -> Edition[P]:
        """A copy with the `replace` sections emptied, and then these components added by id."""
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


def read_table(file: Traversable) -> Table:
    """One of a game's own TOML files."""
    with in_file(str(file)):
        return read_toml(file.read_text("utf-8"))


def scenario_files(folder: Traversable | None) -> dict[str, Traversable]:
    """A game's examples or exercises, by id and in that order."""
    files = (file for file in (folder.iterdir() if folder else ()) if file.name.endswith(".toml"))
    by_id = {file.name.removesuffix(".toml"): file for file in files}
    return {name: by_id[name] for name in sorted(by_id)}


@cache
def _installed() -> dict[str, str]:
    from importlib.metadata import entry_points

    others = sorted((entry.name, entry.value) for entry in entry_points(group=ENTRY_POINTS))
    return OUR_GAMES | {name: value for name, value in others if name not in OUR_GAMES}


def game_ids() -> tuple[str, ...]:
    """The ids of our games, and then those of other packages' games. No game is imported."""
    return tuple(_installed())


@cache
def find_game(game_id: str) -> Game[Any]:
    if game_id in OUR_GAMES:
        return cast("Game[Any]", resolve_name(OUR_GAMES[game_id]))
    declared = _installed()[one_of(game_id, game_ids())]
    try:
        if isinstance(game := resolve_name(declared), Game):
            # A game that is only half written should fail here, and not on a page that lists every game.
            _ = game.notes, game.standard.rules.start({}, 0)
    except (Exception, SystemExit) as error:
        raise InputError(
            say("game-unloadable", game=game_id, declared=declared, reason=explained(error))
        ) from error
    if not (isinstance(game, Game) and game.id == game_id == tidy(game_id)):
        raise InputError(say("game-misdeclared", game=game_id, declared=declared))
    return game
