"""The small language in which cards say what they do."""

from typing import NamedTuple

from rulebook_engine.core.errors import InputError, one_of, quote
from rulebook_engine.core.schema import read_integer
from rulebook_engine.sinister.pack.items import USABLE
from rulebook_engine.sinister.words import say

LONGEST_WALK = 250
MOST_HEALING = 99
MOST_EFFECTS = 20
ANY_ITEM = "any"

# The passive abilities that the engine carries out. One of any other name is left to the table.
HIDES_FROM_SORCERER = "hides-from-sorcerer"
WARDS_OFF_MINIONS = "wards-off-minions"
EMPOWERS_RITUALS = "empowers-rituals"

_CARD_VERBS = ("heal", "walk", "minion", "take")
_CLASS_VERBS = ("free", "passive")


class Effect(NamedTuple):
    """`heal` and `walk` have an amount; `take`, `free` and `passive` name a subject."""

    verb: str
    amount: int = 0
    subject: str = ""

    def __str__(self) -> str:
        return f"{self.verb} {self.subject or self.amount}" if self.verb != "minion" else self.verb


def read_effect(text: str) -> Effect:
    """An effect of a story or ritual card."""
    effect = read_ability(text)
    if effect.verb in _CLASS_VERBS:
        raise InputError(say("bad-class-effect", given=quote(text)))
    return effect


def read_ability(text: str) -> Effect:
    """An effect of a class card, which may also be free or passive."""
    verb, _, rest = text.partition(" ")
    if (one_of(verb, _CARD_VERBS + _CLASS_VERBS) == "minion") == bool(rest):
        raise InputError(say("bad-effect", given=quote(text)))
    if verb == "minion":
        return Effect(verb)
    if verb == "heal":
        return Effect(verb, read_integer(rest, 0, MOST_HEALING))
    if verb == "walk":
        return Effect(verb, read_integer(rest, 1, LONGEST_WALK))
    if verb == "passive":
        return Effect(verb, subject=rest)
    if rest.startswith("shard"):
        raise InputError(say("bad-shard-effect", given=quote(text)))
    return Effect(verb, subject=one_of(rest, (*USABLE, ANY_ITEM) if verb == "take" else USABLE))
