"""The small language in which cards say what they do.

An effect is read here, put into words in `names.py` and carried out in `rules/cards.py`. One that needs a
choice leaves the rest of its card in `pending`, and is answered by a move in `rules/choices.py`.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rulebook_engine.authoring import InputError, one_of, quote, read_integer
from rulebook_engine.sinister.pack.items import USABLE
from rulebook_engine.sinister.phrasebook import say

LONGEST_WALK = 250
MOST_HEALTH_AT_ONCE = 99
MOST_EFFECTS = 20
MOST_OPTIONS = 4
ANY_ITEM = "any"
EVERYONE = "all"
BY_HAND = "by-hand"

# The passive abilities that the engine carries out. One of any other name is left to the players.
HIDES_FROM_SORCERER = "hides-from-sorcerer"
WARDS_OFF_MINIONS = "wards-off-minions"
EMPOWERS_RITUALS = "empowers-rituals"
PASSIVES = (HIDES_FROM_SORCERER, WARDS_OFF_MINIONS, EMPOWERS_RITUALS)

_CARD_VERBS = ("heal", "hurt", "walk", "minion", "take", BY_HAND)
_CLASS_VERBS = ("free", "passive")
_BARE_VERBS = ("minion", BY_HAND)


class Effect(NamedTuple):
    """One thing that a card does. `heal`, `hurt` and `walk` have an amount, and `or` has options.

    The subject of `take`, `free` and `passive` is what they name. That of `heal` and `hurt` may be everyone.
    """

    verb: str
    amount: int = 0
    subject: str = ""
    options: tuple[Effect, ...] = ()

    @property
    def has_amount(self) -> bool:
        return self.verb in ("heal", "hurt", "walk")

    def __str__(self) -> str:
        if self.options:
            return " or ".join(map(str, self.options))
        return " ".join(filter(None, (self.verb, str(self.amount) * self.has_amount, self.subject)))


def possibilities(effects: Iterable[Effect]) -> Iterator[Effect]:
    """The effects, with each choice replaced by its options."""
    for effect in effects:
        yield from effect.options or (effect,)


def is_for_classes(effect: Effect) -> bool:
    return any(each.verb in _CLASS_VERBS for each in possibilities([effect]))


def read_effect(text: str) -> Effect:
    """An effect of a story or ritual card."""
    if is_for_classes(effect := read_ability(text)):
        raise InputError(say("bad-class-effect", given=quote(text)))
    return effect


def read_ability(text: str) -> Effect:
    """An effect of a class card, which may also be free or passive."""
    # The name of a passive ability may hold any words.
    if text.startswith("passive ") or "or" not in text.split():
        return _single(text)
    written = [option.strip() for option in f" {text} ".split(" or ")]
    if not all(written) or len(written) > MOST_OPTIONS:
        raise InputError(say("bad-options", given=quote(text), most=MOST_OPTIONS))
    options = tuple(map(_single, written))
    if any(option.verb == "passive" for option in options):
        raise InputError(say("bad-passive-option", given=quote(text)))
    return Effect("or", options=options)


def _single(text: str) -> Effect:
    verb, _, rest = text.partition(" ")
    if text == "by hand":
        return Effect(BY_HAND)
    if (one_of(verb, _CARD_VERBS + _CLASS_VERBS) in _BARE_VERBS) == bool(rest):
        raise InputError(say("bad-effect", given=quote(text)))
    if verb in _BARE_VERBS:
        return Effect(verb)
    if verb in ("heal", "hurt"):
        amount, _, whom = rest.partition(" ")
        return Effect(verb, read_integer(amount, 0, MOST_HEALTH_AT_ONCE), whom and one_of(whom, [EVERYONE]))
    if verb == "walk":
        return Effect(verb, read_integer(rest, 1, LONGEST_WALK))
    if verb == "passive":
        return Effect(verb, subject=rest)
    if rest.startswith("shard"):
        raise InputError(say("bad-shard-effect", given=quote(text)))
    return Effect(verb, subject=one_of(rest, (*USABLE, ANY_ITEM) if verb == "take" else USABLE))
