"""An owner's boxes and rulings, as the browser stores them.

No box is ever written over. A load or a reset starts another under keys of its own, and one small key says
which is in use. So neither full storage nor a tab that is behind can cost the box that was there.
"""

from __future__ import annotations

import re
import secrets
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache, partial
from itertools import dropwhile
from typing import Any, TypeAlias

from rulebook_engine import InputError
from rulebook_engine.core.game import Edition
from rulebook_engine.core.pack_file import write_pack
from rulebook_engine.core.provenance import as_written, attributed
from rulebook_engine.core.rules import Table
from rulebook_engine.core.scenario import read_pack
from rulebook_engine.core.schema import Verbatim
from rulebook_widgets.activities.box.contents import Address, Contents, contents, read_edit
from rulebook_widgets.activities.box.older_formats import BACKUP, WholeBox, whole_box
from rulebook_widgets.activities.slots import Setting, Slot
from rulebook_widgets.activities.storage import Storage
from rulebook_widgets.activities.stored_values import SETTING
from rulebook_widgets.phrasebook import say

# One change: for each storage key, its text before and after.
BoxStep: TypeAlias = dict[Verbatim, tuple[Verbatim | None, Verbatim | None]]
# Components' new tables. None removes one.
Edits: TypeAlias = Mapping[Address, Table | None]

# The box that an owner starts with has no id in its keys.
_FIRST = ""
_MORE_KEYS_THAN_FIT = 1_000_000
_BOX_OF_KEY = re.compile(r":(earlier|[0-9a-f]{8})(?::|$)|:(?:pack$|playable$|part:)|$")


@lru_cache(maxsize=8)
def _with_pack(base: Edition[Any], pack: str | None) -> Edition[Any] | None:
    """The edition that a pack's text gives, or None if it is damaged."""
    if not pack:
        return None if pack is None else base
    try:
        return read_pack(pack, must_deal=False).of_game(base.game)
    except InputError:
        return None


@lru_cache(maxsize=8)
def _with_rulings(edition: Edition[Any], rulings: tuple[str, ...]) -> Edition[Any]:
    is_same = set(rulings) == set(edition.rulings)
    return edition if is_same else replace(edition, rulings=rulings)


class BoxStore:
    """An owner's boxes, worked out afresh from the browser's storage, so as to follow other tabs.

    A box is a pack's text and a key for each component edited since, so tabs that edit two can't collide.
    The owner's own rulings hold in every box, and a pack's only in its box. Each change gives its step.

    Only the box in use is watched. What needs another fetches it, and so may raise `UnreportedError`.
    """

    def __init__(self, storage: Storage, base: Edition[Any]) -> None:
        self._storage = storage
        self._base = base
        self._root = f"box:{base.game.id}"
        self._order = f"{self._root}:order"
        self._boxes_in_order = Setting[list[str]](storage, self._order, list[str])
        self._format_1 = Slot(storage, self._root, whole_box)
        storage.watch_key(self._root)
        storage.watch(self._order)
        storage.watch(self._key(_FIRST, "ruling:"))
        storage.follow(lambda: self._prefixes(self.current))
        storage.slot_sources.append(self._slots_in_use)

    # Reading

    @property
    def current(self) -> str:
        """The id of the box in use."""
        return self._listed()[0]

    @property
    def earlier(self) -> list[str]:
        """The other boxes, last used first, found by their keys. The first is fetched, and holds something.

        An empty one comes first only as a way out of a pack's rulings.
        """
        keys = self._storage.last_keys(f"{self._root}:", _MORE_KEYS_THAN_FIT)
        others, with_keys = self._boxes()[1:], set(map(self._box, keys))
        self.fetch(_FIRST)
        held = [box for box in others if (box in with_keys if box else not self._is_empty(box))]
        held = list(dropwhile(self._is_empty, held))
        return held or (others[:1] if self._packs_rulings(self.current) else [])

    def fetch(self, box: str) -> None:
        self._storage.fetch(*self._prefixes(box))

    @property
    def is_stored(self) -> bool:
        return self._storage.is_stored(self._root)

    @property
    def is_changed(self) -> bool:
        """Whether the box in use holds anything that the page's own pack doesn't."""
        box = self.current
        return self._pack(box) != "" or self.contents(box).tables != self._base.components

    @property
    def edition(self) -> Edition[Any]:
        """The box that games are dealt from: as it is, or as it last was when it could deal one."""
        if (box := self.contents(self.current)).obstacle:
            playable = self._text(self.current, "playable").value
            packs = _with_pack(self._base, playable), self._packed(self.current)
            earlier = (contents(each, ()) for each in packs if each)
            box = next((each for each in earlier if not each.obstacle), contents(self._base, ()))
        return _with_rulings(box.edition, self.rulings(self.current))

    def contents(self, box: str) -> Contents:
        addressed = (((*part.split(":", 1), "")[:2], text) for part, text in self._parts(box).items())
        # New ids are numbered, so this is the order in which they were made.
        edits = sorted(addressed, key=lambda edit: (len(edit[0][1]), edit[0]))
        return contents(self._packed(box) or self._base, tuple(edits))

    def rulings(self, box: str) -> tuple[str, ...]:
        return tuple(each.id for each in self._base.game.rulings if self._is_switched(box, each.id))

    def last_seen(self, section: str, name: str) -> Table:
        """A component as it was before it was removed, or else as the game has it."""
        self._storage.fetch(self._root)
        game, box = self._base.game, self.current
        for _ in self._boxes():
            if (origin := self._text(box, "origin").value) is None:
                break
            if table := self.contents(box := origin).tables[section].get(name):
                return as_written(game, section, name, table)
        return as_written(game, section, name, game.standard.components[section][name])

    # Changing

    def switch(self, ruling: str, is_switched: bool) -> None:
        boxes = [_FIRST, self.current] if ruling in self._packs_rulings(self.current) else [_FIRST]
        with self._storage.together():
            for slot in (self._ruling(box, ruling) for box in boxes):
                slot.check_writable()
                slot.keep(is_switched)

    def edit(self, edits: Edits) -> BoxStep:
        named = self._part_texts(self._packed(self.current), edits)
        texts = {self._key(self.current, name): text for name, text in named.items()}
        for section, name in edits:
            key = self._key(self.current, f"part:{section}:{name}")
            Slot(self._storage, key, self._edit_parser(section, name)).check_writable()
        return self._store(texts)

    def discard(self, edits: Edits) -> BoxStep:
        """As `edit`, for a reset or a removal. If it takes anything of the owner's, it is made in a copy."""
        box, ours = self.current, self._base.game.standard.components
        tables = self.contents(box).tables
        if all(tables[section].get(name) == ours[section].get(name) for section, name in edits):
            return self.edit(edits)
        declined = set(self._packs_rulings(box)) - set(self.rulings(box))
        return self._begin(
            {"pack": SETTING.write(self._pack(box) or ""), "origin": SETTING.write(box)}
            | {f"ruling:{ruling}": SETTING.write(False) for ruling in declined}
            | {f"part:{part}": text for part, text in self._parts(box).items()}
            | self._part_texts(self._packed(box), edits)
        )

    def load(self, pack: str, edits: Edits) -> BoxStep:
        """Start a box from a pack's text, or with "" from the page's own pack."""
        parts = self._part_texts(_with_pack(self._base, pack), edits)
        return self._begin({"pack": SETTING.write(pack), **parts})

    def bring_back(self, box: str) -> BoxStep:
        """Put a box in use. Those that it passes go last, so bringing back the first reaches them all."""
        self._storage.fetch(self._root)
        boxes = self._boxes()
        index = boxes.index(box)
        return self._store({self._order: SETTING.write(boxes[index:] + boxes[:index])})

    def delete(self, box: str) -> BoxStep:
        self._storage.fetch(self._root)
        texts: dict[str, str | None] = dict.fromkeys(
            key for key in self._storage.texts if self._box(key) == box
        )
        if self._root in texts:
            # That record holds rulings too, so its pack is covered over.
            del texts[self._root]
            texts[self._key(box, "pack")] = SETTING.write("")
        return self._store(
            texts | {self._order: SETTING.write([each for each in self._boxes() if each != box])}
        )

    def fetch_for(self, step: BoxStep) -> None:
        """Have at hand all that taking back this step needs."""
        if self._order in step:
            self._storage.fetch(self._root)

    def take_back(self, step: BoxStep) -> BoxStep:
        """Undo a step, and give the step that would redo it."""
        self.fetch_for(step)
        is_here = self._order in step or self.current in map(self._box, step)
        if not is_here or any(self._storage.texts.get(key) != after for key, (_, after) in step.items()):
            raise InputError(say("box-changed-elsewhere"))
        return self._store({key: before for key, (before, _) in step.items()})

    def _begin(self, named: Mapping[str, str | None]) -> BoxStep:
        """Put a box with these texts in use. Undoing that leaves it among the earlier ones."""
        self._storage.fetch(self._root)
        texts, boxes = {name: text for name, text in named.items() if text is not None}, self._boxes()
        same = (box for box in boxes if box not in (_FIRST, BACKUP) and self._texts(box) == texts)
        box = next(same, secrets.token_hex(4))
        step = self._store(
            {self._key(box, name): text for name, text in texts.items()}
            | {self._order: SETTING.write([box, *(other for other in boxes if other != box)])}
        )
        return {key: change for key, change in step.items() if key == self._order}

    def _store(self, texts: Mapping[str, str | None]) -> BoxStep:
        if self._order in texts:
            self._boxes_in_order.check_writable()
        storage, dealt = self._storage, self.edition
        step = {key: (was, text) for key, text in texts.items() if (was := storage.texts.get(key)) != text}
        with storage.together():
            for key, (_, text) in step.items():
                storage.write(key, text)
            playable = self._text(self.current, "playable")
            obstacle = self.contents(self.current).obstacle
            if bool(obstacle) == playable.is_empty and not playable.problem:
                storage.write(playable.key, SETTING.write(write_pack(dealt)) if obstacle else None)
        return step

    def _part_texts(self, packed: Edition[Any] | None, edits: Edits) -> dict[str, str | None]:
        packed, texts = packed or self._base, {}
        for (section, name), table in edits.items():
            marked = None if table is None else attributed(packed.game, section, name, table)
            is_the_packs = marked == packed.components[section].get(name)
            texts[f"part:{section}:{name}"] = None if is_the_packs else SETTING.write(table)
        return texts

    # The keys

    def _key(self, box: str, name: str) -> str:
        if (box, name) == (BACKUP, "pack"):
            return f"{self._root}:{box}"
        return f"{self._root}:{box}:{name}" if box else f"{self._root}:{name}"

    def _prefixes(self, box: str) -> list[str]:
        if box == _FIRST:
            return [self._key(box, start) for start in ("pack", "part:", "playable")]
        return [f"{self._root}:{box}"]

    def _slots_in_use(self) -> Iterator[Slot[Any]]:
        box = self.current
        yield from (self._boxes_in_order, self._format_1)
        for name in ("pack", "playable"):
            yield Slot(self._storage, self._key(box, name), self._read_pack)
        for part in self._parts(box):
            section, _, name = part.partition(":")
            yield Slot(self._storage, self._key(box, f"part:{part}"), self._edit_parser(section, name))
        for ruling in self._base.game.rulings:
            yield from (self._ruling(each, ruling.id) for each in {_FIRST, box})

    def _read_pack(self, text: str) -> Edition[Any]:
        pack = SETTING.read(text, Verbatim)
        # Only a pack that fails is read again, for its error.
        return _with_pack(self._base, pack) or read_pack(pack, must_deal=False).of_game(self._base.game)

    def _edit_parser(self, section: str, name: str) -> Callable[[str], Table | None]:
        return partial(read_edit, self._base.game, section, name)

    def _is_empty(self, box: str) -> bool:
        self.fetch(box)
        return self._pack(box) == "" and not self._parts(box)

    def _text(self, box: str, name: str) -> Setting[str]:
        return Setting(self._storage, self._key(box, name), Verbatim)

    def _ruling(self, box: str, ruling: str) -> Setting[bool]:
        return Setting(self._storage, self._key(box, f"ruling:{ruling}"), bool)

    def _box(self, key: str) -> str | None:
        """The box that a key belongs to."""
        found = _BOX_OF_KEY.match(key, len(self._root)) if key.startswith(self._root) else None
        return (found[1] or _FIRST) if found else None

    def _listed(self) -> list[str]:
        listed = self._boxes_in_order.value or ()
        return [box for box in listed if self._box(self._key(box, "pack")) == box] or [_FIRST]

    def _boxes(self) -> list[str]:
        """Every box, the one in use first. Tabs that start two at once each list one, so keys count."""
        keys = self._storage.texts.keys() | self._storage.keys
        found = {box for key in keys if (box := self._box(key)) is not None}
        return list(dict.fromkeys([*self._listed(), *sorted(found)]))

    def _texts(self, box: str, start: str = "") -> dict[str, str]:
        prefix = self._key(box, start)
        texts = {key.removeprefix(prefix): text for key, text in self._storage.under(prefix).items()}
        return {name: text for name, text in texts.items() if name != "playable"}

    def _parts(self, box: str) -> dict[str, str]:
        return self._texts(box, "part:")

    def _pack(self, box: str) -> str | None:
        """The text of the box's pack: "" if it has none, and None if it is damaged."""
        if not (pack := self._text(box, "pack")).is_empty:
            return pack.value
        record = self._format_1.value if box == _FIRST and not self._format_1.is_empty else WholeBox()
        return (record.pack or "") if record else None

    def _packed(self, box: str) -> Edition[Any] | None:
        return _with_pack(self._base, self._pack(box))

    def _packs_rulings(self, box: str) -> tuple[str, ...]:
        return packed.rulings if self._pack(box) and (packed := self._packed(box)) else ()

    def _is_switched(self, box: str, ruling: str) -> bool:
        owners = self._ruling(_FIRST, ruling).value
        if owners is None and (record := self._format_1.value) and record.rulings is not None:
            owners = ruling in record.rulings
        if ruling in self._packs_rulings(box):
            here = owners if box == _FIRST else self._ruling(box, ruling).value
            return owners or here is not False
        return ruling in self._base.rulings if owners is None else owners
