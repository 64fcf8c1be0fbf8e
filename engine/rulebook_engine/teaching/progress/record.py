"""The progress of all the learners in one browser. Two records merge to the same result in either order."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count

import attrs

from rulebook_engine.core.errors import InputError
from rulebook_engine.teaching.phrasebook import say
from rulebook_engine.teaching.progress.learner import LONGEST_NAME, Latest, Learner, merged

MOST_LEARNERS = 20
# Two tabs of a new browser must agree on who its first learner is.
FIRST_LEARNER = "first"


@attrs.frozen
class Progress:
    """Every learner's record in one browser.

    `current` names the learner at work. The ids in `removed` are kept so that no tab brings one back.
    """

    current: Latest = attrs.field(default=Latest(0, FIRST_LEARNER))
    learners: dict[str, Learner] = attrs.Factory(lambda: {FIRST_LEARNER: Learner()})
    removed: tuple[str, ...] = ()

    @property
    def learner_id(self) -> str:
        """The id of the learner at work, or of another if that one was removed or was never there."""
        current = self.current.value
        if current in self.removed:
            return min(self.learners, default=self._free_id(0))
        if current in self.learners:
            return current
        # A damaged file's id is nobody's. Whoever was named last is a better guess than an empty guest.
        return max(self.learners, key=lambda key: (self.learners[key].name, key), default=current)

    @property
    def learner(self) -> Learner:
        return self.learners.get(self.learner_id, Learner())

    @property
    def everyone(self) -> dict[str, Learner]:
        """Each learner by id, with the one at work even if they have done nothing yet."""
        return self.learners | {self.learner_id: self.learner}

    def with_learner(self, learner: Learner) -> Progress:
        """A copy with this as the record of the learner at work."""
        return attrs.evolve(self, learners=self.learners | {self.learner_id: learner})

    def switched(self, learner_id: str, at: int) -> Progress:
        return attrs.evolve(self, current=self.current.set(learner_id, at))

    def adding(self, name: str, at: int) -> Progress:
        """A copy with a new learner, who is then the one at work."""
        if len(self.learners) >= MOST_LEARNERS:
            raise InputError(say("learners-too-many", most=MOST_LEARNERS))
        key = self._free_id(at)
        return (
            attrs.evolve(self, learners=self.learners | {key: Learner()}).switched(key, at).renaming(name, at)
        )

    def renaming(self, name: str, at: int) -> Progress:
        """A copy with the learner at work under this name."""
        # Half of an emoji, as a cut and paste may leave, is no text that could be saved.
        whole = name.encode(errors="ignore").decode()
        if not (name := " ".join(whole.split())[:LONGEST_NAME]):
            raise InputError(say("learner-unnamed"))
        if self._find(name) not in (None, self.learner_id):
            raise InputError(say("learner-exists", name=name))
        return self.with_learner(self.learner.named(self.learner.name.set(name, at)))

    def removing(self, learner_id: str) -> Progress:
        return self.merge(Progress(self.current, {}, (learner_id,)))

    def importing(self, theirs: Learner) -> Progress:
        """A copy with a file's record added to that of the learner at work, who keeps their name."""
        name = self.learner.name if self.learner.name.value or self._find(theirs.name.value) else theirs.name
        return self.with_learner(self.learner.named(name).merge(theirs.named(name)))

    def free_names(self, name: str) -> Iterator[str]:
        """Names like this one that no learner has: "Aki", "Aki 2", "Aki 3"."""
        names = (f"{name[: LONGEST_NAME - 3]} {number}" if number > 1 else name for number in count(1))
        return (each for each in names if not self._find(each))

    def merge(self, other: Progress) -> Progress:
        removed = tuple(sorted({*self.removed, *other.removed}))
        learners = merged(self.learners, other.learners, Learner.merge)
        return Progress(
            max(self.current, other.current),
            {key: learner for key, learner in learners.items() if key not in removed},
            removed,
        )

    def _find(self, name: str) -> str | None:
        found = (
            key for key, known in self.learners.items() if known.name.value.casefold() == name.casefold()
        )
        return next(found, None) if name else None

    def _free_id(self, at: int) -> str:
        ids = (f"learner-{number}" for number in count(at))
        return next(each for each in ids if each not in self.learners and each not in self.removed)
