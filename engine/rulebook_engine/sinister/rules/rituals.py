"""Completing a ritual (儀式を完了する), and keeping the next."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from rulebook_engine.authoring import Message, Move, Refusal, one_of, replaceable, reporting
from rulebook_engine.sinister import names
from rulebook_engine.sinister.grid import mark, marks
from rulebook_engine.sinister.pack import Pack, RitualCard
from rulebook_engine.sinister.pack.effects import EMPOWERS_RITUALS
from rulebook_engine.sinister.pack.items import is_shard
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import RITUALS_DRAWN
from rulebook_engine.sinister.rules.cards import carry_out, report_text
from rulebook_engine.sinister.rules.ending import wound_sorcerer
from rulebook_engine.sinister.rules.passives import applies
from rulebook_engine.sinister.rules.spaces import find_place, is_in_place
from rulebook_engine.sinister.rules.state import State, minus
from rulebook_engine.sinister.rules.turn import cannot_pay, pay
from rulebook_engine.sinister.rules.using import discard


@dataclass(frozen=True)
class Ritual(Move):
    """Complete your ritual card, while in its place and carrying its items."""

    verb = "ritual"

    @classmethod
    def legal(cls, state: State) -> Iterable[Move]:
        card = state.pack.rituals.get(state.player.ritual) if state.actions else None
        return (
            (cls.shared(),)
            if card and is_in_place(state, card.place) and not missing_items(state, card)
            else ()
        )

    def objections(self, state: State) -> Iterator[Refusal]:
        yield from cannot_pay(state)
        if (card := state.pack.rituals.get(state.player.ritual)) is None:
            yield Refusal("ritual.needs", say("refuse-no-ritual"))
            return
        if not is_in_place(state, card.place):
            why = say("refuse-ritual-place", place=names.place(card.place, state.pack))
            yield Refusal("ritual.needs", why, marks("focus", *find_place(state, card.place)))
        if missing := missing_items(state, card):
            yield Refusal("ritual.needs", say("refuse-ritual-items", items=names.items(state.pack, missing)))

    def play(self, state: State) -> None:
        pay(state)
        card = state.pack.rituals[state.player.ritual]
        _report_ritual(state, card)
        spent = spent_items(state, card)
        for item in spent:
            discard(state, item)
            message = say("event-ritual-spent", item=names.item(state.pack, item))
            state.report("ritual.spend", message, inferred=True)
        _report_kept(state, [item for item in card.needs if item not in spent])
        report_text(state, card, "ritual.resolve")
        if carry_out(state, card.effects, "ritual"):
            conclude_ritual(state)

    def name(self, pack: Pack) -> Message:
        return say("do-ritual")


@replaceable
def missing_items(state: State, card: RitualCard) -> list[str]:
    """What the active player's own backpack still lacks."""
    missing = list(card.needs)
    for item in state.player.backpack:
        if item in missing:
            missing.remove(item)
    return missing


@replaceable
def spent_items(state: State, card: RitualCard) -> Sequence[str]:
    """The items that a ritual uses up: all that it needs but the shards."""
    return [item for item in card.needs if not is_shard(item)]


def conclude_ritual(state: State) -> None:
    """After the card's text: set it aside, deal its damage, and draw three more to keep one."""
    card = state.pack.rituals[state.player.ritual]
    state.change(state.active, ritual="")
    wound_sorcerer(state, card.damage + applies(state, state.active, EMPOWERS_RITUALS), "ritual.resolve")
    state.drawn, state.rituals = state.rituals[:RITUALS_DRAWN], state.rituals[RITUALS_DRAWN:]
    if state.drawn:
        state.phase = "choice"
    message = say("event-rituals-drawn", player=state.name(), count=len(state.drawn))
    state.report("ritual.draw", message, inferred=len(state.drawn) < RITUALS_DRAWN)


@dataclass(frozen=True)
class Keep(Move):
    """Keep one of the ritual cards drawn. The others go under the deck, as drawn or in reverse."""

    card: str
    reverse: bool = False

    verb = "keep"
    sample = "keep CARD"

    @classmethod
    def legal(cls, state: State) -> Iterable[Move]:
        orders = (False, True) if len(state.drawn) == RITUALS_DRAWN else (False,)
        return [cls(card, reverse) for card in dict.fromkeys(state.drawn) for reverse in orders]

    def objections(self, state: State) -> Iterator[Refusal]:
        if self.card not in state.drawn:
            yield Refusal("ritual.draw", say("refuse-keep", ritual=names.ritual(state.pack, self.card)))

    def play(self, state: State) -> None:
        others = minus(state.drawn, self.card)
        state.rituals += others[::-1] if self.reverse else others
        state.phase, state.drawn = "actions", ()
        state.change(state.active, ritual=self.card)
        ritual = names.ritual(state.pack, self.card)
        message = say("event-ritual-kept", player=state.name(), ritual=ritual, others=len(others))
        state.report("ritual.draw", message)

    def name(self, pack: Pack) -> Message:
        return say("do-keep-reversed" if self.reverse else "do-keep", ritual=names.ritual(pack, self.card))

    def __str__(self) -> str:
        return f"keep {self.card} reversed" if self.reverse else f"keep {self.card}"

    @classmethod
    def read(cls, pack: Pack, text: str) -> Self:
        card = text if text in pack.rituals else text.removesuffix(" reversed")
        return cls(one_of(card, pack.rituals), card != text)


@reporting
def _report_ritual(state: State, card: RitualCard) -> None:
    message = say(
        "event-ritual",
        player=state.name(),
        ritual=names.ritual(state.pack, card.id),
        place=names.place(card.place, state.pack),
        items=names.items(state.pack, card.needs),
    )
    state.report("ritual.needs", message, mark("good", state.player.at))


@reporting
def _report_kept(state: State, kept: list[str]) -> None:
    if kept:
        message = say("event-ritual-not-spent", player=state.name(), items=names.items(state.pack, kept))
        state.report("ritual.spend", message, inferred=not all(map(is_shard, kept)))
