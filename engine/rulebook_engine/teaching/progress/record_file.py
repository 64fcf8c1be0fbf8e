"""Progress as versioned JSON: the same text in the browser's storage and in an exported file."""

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
