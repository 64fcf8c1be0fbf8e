"""Progress in the browser's storage.

A record is stored under its own hash and never changed. Saving writes a new one and removes only those
merged into it, so no tab can erase another's work, and a record that can't be read is never touched.
"""

from collections.abc import Callable
from hashlib import sha256

from markupsafe import Markup

from rulebook_engine import InputError
from rulebook_engine.teaching.learner import Learner
from rulebook_engine.teaching.memory import Now
from rulebook_engine.teaching.progress import Progress
from rulebook_engine.teaching.progress_file import NewerProgressError, read_progress, write_progress
from rulebook_widgets.activities.activity import Activity
from rulebook_widgets.markup import live, notice, tag
from rulebook_widgets.words import say

_RECORDS = "progress:"
# A page with no panel reads this, to show who is at work.
_AT_WORK = "at-work"


class SavedProgress:
    """Its activity must call `read` whenever storage has changed."""

    def __init__(self, activity: Activity) -> None:
        self.progress = Progress()
        self.unreadable: dict[str, InputError] = {}
        self._activity = activity
        self._storage = activity.storage
        self._merged: dict[str, str] = {}
        self._storage.watch(_RECORDS)
        self._storage.watch(_AT_WORK)

    @property
    def learner(self) -> Learner:
        return self.progress.learner

    @property
    def now(self) -> Now:
        return Now.of(self._activity.now())

    def name_of(self, learner: Learner) -> str:
        return learner.name.value or say("learner-guest").text(self._activity.language)

    def notices(self) -> Markup:
        """Who is at work, if it could be someone else, and any record that can't be read."""
        language, name = self._activity.language, self.name_of(self.learner)
        who = (
            tag("div", say("learner-at-work", name=name).text(language), "rt-at-work")
            if self._is_shared
            else ""
        )
        newer = {isinstance(error, NewerProgressError) for error in self.unreadable.values()}
        problems = [say("stored-newer") if is_newer else say("stored-damaged") for is_newer in sorted(newer)]
        return live(Markup("").join([who, *(notice(each.text(language), "rt-warning") for each in problems)]))

    def reminder_to_export(self) -> Markup:
        browser = self._activity.browser
        if not (browser and browser.may_forget):
            return Markup()
        return notice(say("progress-at-risk").text(self._activity.language), "rt-warning")

    def read(self) -> None:
        self.unreadable = {}
        records = self._storage.under(_RECORDS)
        for key, text in records.items() - self._merged.items():
            try:
                self.progress = self.progress.merge(read_progress(text))
            except InputError as error:
                self.unreadable[key] = error
        self._merged = {key: text for key, text in records.items() if key not in self.unreadable}
        # Only once: two tabs that disagreed would otherwise correct each other for ever.
        if not self._activity.has_arrived:
            self._name_who_is_at_work()

    def record(self, change: Callable[[Learner, Now], Learner]) -> None:
        """Change the record of the learner at work, and save it."""
        self.save(self.progress.with_learner(change(self.learner, self.now)))

    def save(self, progress: Progress) -> None:
        if progress == self.progress:
            return
        self.progress, text = progress, write_progress(progress)
        key = _RECORDS + sha256(text.encode()).hexdigest()[:16]
        self._storage.write(key, text, superseded=self._merged)
        self._merged = {key: text}
        self._name_who_is_at_work()

    def unreadable_text(self) -> str:
        return "\n".join(self._storage.texts[key] for key in self.unreadable)

    def discard_unreadable(self) -> None:
        for key in self.unreadable:
            self._storage.write(key, None)
        self.read()

    @property
    def _is_shared(self) -> bool:
        return len(self.progress.everyone) > 1

    def _name_who_is_at_work(self) -> None:
        if self._is_shared or _AT_WORK in self._storage.texts:
            self._storage.keep(_AT_WORK, self.learner.name.value if self._is_shared else None)
