"""This package's messages."""

from pathlib import Path

from rulebook_engine.core.messages import Phrasebook

say = Phrasebook(Path(__file__).parent / "locales")
