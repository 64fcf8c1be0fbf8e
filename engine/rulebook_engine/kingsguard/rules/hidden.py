"""What the player can't see, and dealing it afresh."""

from random import Random

from rulebook_engine.core.chance import LARGEST_STATE
from rulebook_engine.kingsguard.position import Position


def redeal(position: Position, random: Random) -> Position:
    """The player can count which monsters are left in the deck, but not their order."""
    deck = sorted(position.deck)
    random.shuffle(deck)
    return position._replace(deck=tuple(deck), chance=random.getrandbits(LARGEST_STATE.bit_length()))
