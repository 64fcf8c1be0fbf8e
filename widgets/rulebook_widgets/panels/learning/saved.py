"""Progress in the browser's storage.

A record is stored under its own hash and never changed. Saving writes a new one and removes only those
merged into it, so no tab can erase another's work, and a record that can't be read is never touched.
"""

from collections.abc import Callable
from hashlib import sha256

from markupsafe import Markup

from rulebook_engine import InputError
from rulebook_engine.teaching.progress import Learner, Progress, now
from rulebook_engine.teaching.progress_file import NewerProgressError, read_progress, write_progress
from rulebook_widgets.markup import notice
from rulebook_widgets.panels.panel import Panel
from rulebook_widgets.panels.storage import Storage
from rulebook_widgets.words import say


class SavedProgress:
    """Put `widgets` in the panel. `on_arrival` is called once, when the browser first sends its records."""

    def __init__(
        self, panel: Panel, on_change: Callable[[], None], on_arrival: Callable[[], None] | None = None
    ) -> None:
        self.progress = Progress()
        self.unreadable: dict[str, InputError] = {}
        self._panel = panel
        self._on_change = on_change
        self._on_arrival = on_arrival
        self._storage = Storage(panel, "progress", self._read)
        self._warnings = panel.html("rt-live")
        self.widgets = (self._warnings, self._storage.widget)

    @property
    def learner(self) -> Learner:
        return self.progress.learner

    def record(self, change: Callable[[Learner, int], Learner]) -> None:
        """Change the current learner's record, given the time, and save it."""
        self.save(self.progress.with_learner(change(self.learner, now())))

    def save(self, progress: Progress) -> None:
        if progress == self.progress:
            return
        self.progress, text = progress, write_progress(progress)
        key = sha256(text.encode()).hexdigest()[:16]
        merged = [old for old in self._storage.texts if old != key and old not in self.unreadable]
        self._storage.write(key, text, superseded=merged)
        self._on_change()

    def add_file(self, content: bytes) -> None:
        together = self.progress.importing(read_progress(content), now())
        # What couldn't be read back, being over a limit, must not replace what can.
        self.save(read_progress(write_progress(together).encode()))

    def unreadable_text(self) -> str:
        return "\n".join(self._storage.texts[key] for key in self.unreadable)

    def discard_unreadable(self) -> None:
        for key in self.unreadable:
            self._storage.remove(key)
        self._read()

    def _read(self) -> None:
        self.unreadable = {}
        for key, text in self._storage.texts.items():
            try:
                self.progress = self.progress.merge(read_progress(text))
            except InputError as error:
                self.unreadable[key] = error
        newer = {isinstance(error, NewerProgressError) for error in self.unreadable.values()}
        problems = [say("stored-newer") if is_newer else say("stored-damaged") for is_newer in sorted(newer)]
        self._warnings.value = Markup("").join(notice(self._panel.words(p), "rt-warning") for p in problems)
        arrival, self._on_arrival = self._on_arrival, None
        if arrival:
            arrival()
        self._on_change()
