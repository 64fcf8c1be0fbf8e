"""Progress as versioned JSON: the same text in the browser's storage and in an exported file.

Beside `kind` and `format` it has `current` (the learner at work), `removed` (the ids of those who were
removed) and `learners`. Times are milliseconds since 1970. Each learner has:

    name, aliases       the name; a digest of each name that the record has had
    lesson, bookmarks   the lesson last opened; in each lesson, the exercise last opened
    exercises."GAME/ID" `earned`: when one, two and three stars were last earned; `reset`: when cleared
    reviews."GAME/RULE" the last three: `at`, `day`, `grade` (wrong, helped or right), and the `stability`
                        and `difficulty` that each left, in thousandths
    helps."GAME/ID"     when an exercise last took hints or wrong answers, and the `stars_lost`
    exams.GAME          the last result, with the rules to `reread`; "GAME/quick" is the five-minute exam
    sheets.GAME         the last exam, half done or `finished`: its `seed`, `answers` and the owner's `boxes`

Format 2 has no `sheets`, `aliases` or `reread`. Format 1 also has no `removed` or `helps`, and its reviews
have only `at` and `grade`.
"""

import json

import attrs

from rulebook_engine.core.errors import InputError, NewerFormatError, inside, quote
from rulebook_engine.core.files import read_json
from rulebook_engine.core.phrasebook import say as core_say
from rulebook_engine.core.schema import structure, tidy
from rulebook_engine.teaching.phrasebook import say
from rulebook_engine.teaching.progress.record import Progress

FORMAT = 3
_KIND = "rulebook-tutor-progress"


def write_progress(progress: Progress) -> str:
    return _written(attrs.asdict(progress))


def write_roster(progress: Progress) -> str:
    """The text of a progress file that holds nothing of each learner but the name."""
    names = {key: {"name": attrs.asdict(learner.name)} for key, learner in progress.learners.items()}
    return _written(attrs.asdict(attrs.evolve(progress, learners={})) | {"learners": names})


def _written(fields: dict[str, object]) -> str:
    table = {"kind": _KIND, "format": FORMAT} | fields
    return json.dumps(table, ensure_ascii=False, sort_keys=True, separators=(",", ":"))


def read_progress(content: bytes | str) -> Progress:
    """Parse a progress file.

    For a user's file, call it within `decoding`, which gives the text and any warning.
    """
    table = read_json(content)
    if not isinstance(table, dict) or tidy(quote(table.pop("kind", ""))) != _KIND:
        raise InputError(say("progress-other-file"))
    if "format" not in table:
        raise InputError(core_say("key-missing", key="format"))
    with inside("format"):
        version = structure(table.pop("format"), int)
    if version > FORMAT:
        raise NewerFormatError(say("progress-newer", given=quote(version), known=FORMAT))
    if version < 1:
        raise InputError(core_say("format-unknown", given=quote(version), known=FORMAT))
    return structure(table, Progress)
