"""This package's messages."""

from pathlib import Path

from rulebook_engine.authoring import Phrasebook

say = Phrasebook(Path(__file__).parent / "locales")
