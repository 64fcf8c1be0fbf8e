"""Many saved games in one file, as they are downloaded before being cleared from the browser."""

import json

from rulebook_engine import InputError
from rulebook_engine.core.errors import quote
from rulebook_engine.core.files import decoding, read_json
from rulebook_engine.core.phrasebook import say as core_say
from rulebook_widgets.phrasebook import say

_KIND, _FORMAT = "rulebook-tutor-games", 1


def write_archive(games: dict[str, str]) -> str:
    """An archive's text. `games` holds each save's text by its key."""
    saves = [{"key": key, "text": text} for key, text in games.items()]
    return json.dumps({"kind": _KIND, "format": _FORMAT, "games": saves}, ensure_ascii=False, indent=1)


def read_archive(content: bytes) -> dict[str, str] | None:
    """What `write_archive` was given, or None if the file is no JSON table, as one game's file never is."""
    with decoding(content) as (text, _):
        if not text.lstrip().startswith("{"):
            return None
        table = read_json(text)
    if table.get("kind") != _KIND:
        raise InputError(say("archive-other-file"))
    if table.get("format") != _FORMAT:
        raise InputError(core_say("format-unknown", given=quote(table.get("format")), known=_FORMAT))
    match table.get("games"):
        case [_, *_] as saves if all(map(_is_save, saves)):
            return {save["key"]: save["text"] for save in saves}
    raise InputError(say("archive-other-file"))


def _is_save(save: object) -> bool:
    return isinstance(save, dict) and all(isinstance(save.get(name), str) for name in ("key", "text"))
