"""Progress in the browser's storage.

The roster holds the learners' names and who is at work. Each learner's work is a record of its own, so a page
reads and saves only that of the learner at work. All are progress files, and merge into the whole.

A record is stored under its own hash and never changed. Saving writes a new one and removes only those
merged into it, so no tab can erase another's work, and a record that can't be read is never touched.
"""

from collections.abc import Callable, Iterable
from hashlib import sha256

import attrs

from rulebook_engine import InputError
from rulebook_engine.core.schema import Verbatim
from rulebook_engine.teaching.progress.learner import Learner
from rulebook_engine.teaching.progress.memory import Now
from rulebook_engine.teaching.progress.record import Progress
from rulebook_engine.teaching.progress.record_file import (
    read_progress,
    write_progress,
    write_roster,
)
from rulebook_widgets.activities.activity import Activity
from rulebook_widgets.activities.learning.older_formats import holds_work
from rulebook_widgets.activities.slots import Setting, Slot
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.pieces import live, notice
from rulebook_widgets.screens.tree import NOTHING, Node, group, tag

_ROSTER, _LEARNERS = "progress:", "learner:"
# A page with no panel reads this, to show who is at work.
_AT_WORK = "at-work"


def _roster(progress: Progress) -> Progress:
    names = {key: Learner(learner.name) for key, learner in progress.learners.items()}
    return attrs.evolve(progress, learners=names)


def _prefix_of(learner_id: str) -> str:
    return f"{_LEARNERS}{learner_id}:"


class SavedProgress:
    """The learners' progress in this browser. Its activity must call `read` whenever storage has changed.

    Of a learner who isn't at work, `progress` may hold only the name, until `fetch_everyone`.
    """

    def __init__(self, activity: Activity) -> None:
        self.progress = Progress()
        self._activity = activity
        self._storage = activity.storage
        self._merged: dict[str, str] = {}
        self._unreadable: list[Slot[Progress]] = []
        self._storage.slot_sources.append(lambda: self._unreadable)
        self._watched = ""
        self._storage.watch(_ROSTER)
        self._at_work: Setting[str | None] = Setting(self._storage, _AT_WORK, Verbatim | None)
        self._storage.watch(_AT_WORK)

    @property
    def learner(self) -> Learner:
        return self.progress.learner

    @property
    def now(self) -> Now:
        return Now.of(self._activity.now())

    def name_of(self, learner: Learner) -> str:
        return learner.name.value or say("learner-guest").text(self._activity.language)

    def notices(self) -> Node:
        """Who is at work, if it could be someone else."""
        name = self.name_of(self.learner)
        who = tag("div", say("learner-at-work", name=name), "rt-at-work") if self._is_shared else ""
        return live(group([who]))

    def reminder_to_export(self) -> Node:
        browser = self._activity.browser
        if not (browser and browser.may_forget):
            return NOTHING
        return notice(say("progress-at-risk"), "rt-warning")

    def read(self) -> None:
        records = self._storage.under(_ROSTER) | self._storage.under(_LEARNERS)
        progress, unreadable, unsplit = self.progress, list[Slot[Progress]](), set[str]()
        for key, _ in records.items() - self._merged.items():
            slot = Slot(self._storage, key, read_progress)
            if (record := slot.value) is None:
                unreadable.append(slot)
                del records[key]
                continue
            try:
                progress = progress.merge(record)
            except InputError as error:
                slot.reject(error)
                unreadable.append(slot)
                del records[key]
                continue
            if key.startswith(_ROSTER) and holds_work(record):
                unsplit.update(record.learners)
        self._storage.fetch(_prefix_of(progress.learner_id))
        self.progress, self._unreadable, self._merged = progress, unreadable, records
        self._store(unsplit & progress.learners.keys(), with_roster=bool(unsplit))
        # Only once: two tabs that disagreed would otherwise correct each other for ever.
        if not self._activity.has_arrived:
            self._name_who_is_at_work()

    def fetch_everyone(self) -> None:
        """Read every learner's work. Call it before changing anything, as with `Storage.fetch`."""
        self._storage.fetch(_LEARNERS)
        self.read()

    def record(self, change: Callable[[Learner, Now], Learner]) -> None:
        """Change the record of the learner at work, and save it."""
        self.save(self.progress.with_learner(change(self.learner, self.now)))

    def save(self, progress: Progress) -> None:
        if progress == self.progress:
            return
        before, self.progress = self.progress, progress
        changed = [key for key, each in progress.learners.items() if each != before.learners.get(key)]
        has_roster = any(key.startswith(_ROSTER) for key in self._merged)
        self._store(changed, with_roster=not has_roster or _roster(progress) != _roster(before))
        self._name_who_is_at_work()

    def _store(self, learner_ids: Iterable[str], *, with_roster: bool) -> None:
        """Write those records, drop any of a removed learner, and follow the learner at work."""
        progress, storage = self.progress, self._storage
        removed = tuple(map(_prefix_of, progress.removed))
        with storage.together():
            for key in learner_ids:
                self._replace(
                    _prefix_of(key), write_progress(Progress(learners={key: progress.learners[key]}))
                )
            if with_roster:
                self._replace(_ROSTER, write_roster(progress))
            for key in [key for key in self._merged if key.startswith(removed)]:
                storage.write(key, None)
                del self._merged[key]
        storage.unwatch(self._watched)
        self._watched = _prefix_of(progress.learner_id)
        storage.watch(self._watched)

    def _replace(self, prefix: str, text: str) -> None:
        key = prefix + sha256(text.encode()).hexdigest()[:16]
        superseded = [old for old in self._merged if old.startswith(prefix)]
        self._storage.write(key, text, superseded)
        self._merged = {old: it for old, it in self._merged.items() if old not in superseded} | {key: text}

    @property
    def _is_shared(self) -> bool:
        return len(self.progress.everyone) > 1

    def _name_who_is_at_work(self) -> None:
        if self._is_shared or not self._at_work.is_empty:
            self._at_work.keep(self.learner.name.value if self._is_shared else None)
