"""Seeded games, bots and drills give the results that were recorded. `pinned.py` says how to compare."""

import pytest

from tests.support.pinned import DIGESTS, digest, transcripts

RECORDED = dict(line.split() for line in DIGESTS.read_text().splitlines())
TRANSCRIPTS = transcripts()


@pytest.mark.parametrize("name", RECORDED | TRANSCRIPTS)
def test_seeded_play_goes_as_recorded(name):
    assert digest(TRANSCRIPTS[name](1)) == RECORDED[name]
