"""This package's messages."""

from importlib.resources import files

from rulebook_engine.authoring import Phrasebook

say = Phrasebook(files(__package__) / "locales")
