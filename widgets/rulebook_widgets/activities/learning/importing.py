"""Adding a progress file to this browser's. The learner is asked whose each record in it is."""

from __future__ import annotations

from dataclasses import dataclass

from rulebook_engine import InputError
from rulebook_engine.core.files import MOST_BYTES
from rulebook_engine.teaching.progress.learner import Learner
from rulebook_engine.teaching.progress.record import Progress
from rulebook_engine.teaching.progress.record_file import read_progress, write_progress
from rulebook_widgets.activities.learning.saved import SavedProgress
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Menu, TextField
from rulebook_widgets.screens.screen import Part, Section

# Neither can be a learner's id, since ids are kept in lower case.
_NEW, _NOBODY = "NEW", "NOBODY"
_MOST_RECORDS = 100
# Progress must have room to grow, and still be a file that can be imported again.
_MOST_BYTES = MOST_BYTES // 2


@dataclass
class _Record:
    """One learner's work in the file, and whose it is to be here."""

    learner: Learner
    new_name: str
    owner: str = _NEW

    def assign(self, owner: str) -> None:
        self.owner = owner

    def rename(self, name: str) -> None:
        self.new_name = name


class Import:
    """A file that has been read, and not yet added."""

    def __init__(self, saved: SavedProgress, text: str) -> None:
        self._saved = saved
        file = read_progress(text)
        # The file's learner at work comes last, and so ends up at work here.
        others = [each for key, each in file.everyone.items() if key != file.learner_id]
        used = [each for each in (*others, file.learner) if not each.is_unused]
        if len(used) > _MOST_RECORDS:
            raise InputError(say("import-too-large"))
        self._records: list[_Record] = []
        taken = {saved.name_of(each).casefold() for each in saved.progress.everyone.values()}
        for learner in used or [file.learner]:
            names = saved.progress.free_names(saved.name_of(learner))
            name = next(name for name in names if name.casefold() not in taken)
            taken.add(name.casefold())
            self._records.append(_Record(learner, name))

    def parts(self) -> list[Part]:
        name_of = self._saved.name_of
        known = [
            (say("import-as-known", name=name_of(each)), key)
            for key, each in self._saved.progress.everyone.items()
        ]
        owners = [(say("import-as-new"), _NEW), *known, (say("import-as-nobody"), _NOBODY)]
        rows: list[Part] = []
        for number, record in enumerate(self._records, 1):
            whose = say("import-whose-record", name=name_of(record.learner), stars=record.learner.all_stars)
            menu = Menu(f"owner-{number}", whose, owners, self._owner(record), record.assign)
            name = TextField(f"new-name-{number}", say("import-new-name"), record.new_name, record.rename)
            rows.append(Section("rt-menus", [menu, name] if self._owner(record) == _NEW else [menu]))
        return rows

    def result(self) -> Progress:
        """This browser's progress with the file's added, as the learner has said."""
        progress, at = self._saved.progress, self._saved.now.at
        for record in self._records:
            if (owner := self._owner(record)) != _NOBODY:
                progress = (
                    progress.adding(record.new_name, at) if owner == _NEW else progress.switched(owner, at)
                )
                progress = progress.importing(record.learner)
        if len(write_progress(progress).encode()) > _MOST_BYTES:
            raise InputError(say("import-too-large"))
        return progress

    def _owner(self, record: _Record) -> str:
        """Whose the record is to be. Another tab may have removed the learner who was chosen."""
        return record.owner if record.owner in (_NOBODY, *self._saved.progress.everyone) else _NEW
