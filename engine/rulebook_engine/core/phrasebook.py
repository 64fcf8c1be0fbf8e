"""This package's messages."""

from importlib.resources import files

from rulebook_engine.core.messages import Message, Phrasebook

say = Phrasebook(files(__package__) / "locales")
EMPTY_PHRASEBOOK = Phrasebook(None)


def plain(text: str) -> Message:
    """A sentence that is the same in every language, for a game that has no catalogues."""
    return say("plain", text=text)
