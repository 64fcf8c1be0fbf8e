"""Reshuffling what the player can't see, so that bots and hints can't depend on it."""

from random import Random

from rulebook_engine.authoring import LARGEST_STATE
from rulebook_engine.kingsguard.position import Position


def with_real_cards(position: Position) -> Position:
    """The position for a player who draws and spins: it keeps no order of the deck, and no seed."""
    return position._replace(deck=tuple(sorted(position.deck)), chance=0, real_cards=True)


def redeal(position: Position, random: Random) -> Position:
    """Reshuffle the deck. The player can count which monsters are left in it, but not their order."""
    deck = sorted(position.deck)
    random.shuffle(deck)
    return position._replace(deck=tuple(deck), chance=random.getrandbits(LARGEST_STATE.bit_length()))
