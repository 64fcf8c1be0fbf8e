"""The moves that answer a card's choice. The rest of the card's effects follow."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from rulebook_engine.authoring import Message, Move, Refusal, read_integer, reporting
from rulebook_engine.sinister import names
from rulebook_engine.sinister.grid import Spot, mark, marks, read_spot
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.pack.effects import MOST_OPTIONS, Effect
from rulebook_engine.sinister.pack.items import read_item
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import Cause, Position
from rulebook_engine.sinister.rules.aiming import Aim, AimedMove
from rulebook_engine.sinister.rules.cards import CAUSE_RULES, carry_out, takeable
from rulebook_engine.sinister.rules.carrying import lift
from rulebook_engine.sinister.rules.classes import free_item, unsuited_aim
from rulebook_engine.sinister.rules.rituals import conclude_ritual
from rulebook_engine.sinister.rules.spaces import lowest, spots
from rulebook_engine.sinister.rules.state import State
from rulebook_engine.sinister.rules.story import report_actions_begin
from rulebook_engine.sinister.rules.using import have_effect

_SPOT_THEN_ITEM = re.compile(r"(.*?[0-9]) ([^0-9.].*)")


@dataclass(frozen=True)
class Take(Move):
    """Answer a `take` effect with an item from anywhere on the map."""

    spot: Spot
    item: str

    verb = "take"
    sample = "take b3.1 herb"

    @classmethod
    def legal(cls, state: State) -> Iterable[Move]:
        return [cls.shared(spot, item) for spot, item in _offered(state)]

    def objections(self, state: State) -> Iterator[Refusal]:
        if is_awaited(state, "take") and (lowest(state, self.spot), self.item) not in _offered(state):
            item, effect = names.item(state.pack, self.item), names.effect(state.pending[0])
            why = say("refuse-take", item=item, space=names.marked(self.spot.cell), effect=effect)
            yield Refusal(CAUSE_RULES[state.cause], why, marks("bad", self.spot.cell))

    def play(self, state: State) -> None:
        rest, cause = _stop_waiting(state)
        origin = lift(state, spots(state, self.spot), self.item)
        _report_take(state, origin, self.item, CAUSE_RULES[cause])
        _go_on(state, rest, cause)

    def name(self, pack: Pack) -> Message:
        return say("do-take", item=names.item(pack, self.item), space=str(self.spot))

    def narrated(self, state: State) -> Message:
        return say("do-take", item=names.item(state.pack, self.item), space=state.place_name(self.spot))

    @classmethod
    def read(cls, pack: Pack, text: str) -> Self:
        if not (found := _SPOT_THEN_ITEM.fullmatch(text)):
            raise cls.misspelled()
        return cls(read_spot(found[1]), read_item(found[2]))


@dataclass(frozen=True)
class Choose(AimedMove):
    """Answer an `or` effect with one of its options, which count from 1. Any may be chosen, even in vain."""

    option: int
    aim: Aim = None

    verb = "choose"
    sample = "choose 2"

    @property
    def what(self) -> int:
        return self.option

    @classmethod
    def legal(cls, state: State) -> Iterable[Move]:
        options = enumerate(state.pending[0].options, 1)
        return [move for number, each in options for move in cls.every_aim(state, number, free_item(each))]

    def objections(self, state: State) -> Iterator[Refusal]:
        if is_awaited(state, "or"):
            options, rule = state.pending[0].options, CAUSE_RULES[state.cause]
            if self.option > len(options):
                yield Refusal(rule, say("refuse-option", count=len(options)))
            else:
                yield from unsuited_aim(state, options[self.option - 1], self.aim, rule)

    def play(self, state: State) -> None:
        chosen = state.pending[0].options[self.option - 1]
        rest, cause = _stop_waiting(state)
        state.report(CAUSE_RULES[cause], say("event-chosen", player=state.name(), text=names.effect(chosen)))
        if item := free_item(chosen):
            have_effect(state, item, self.aim)
        _go_on(state, rest if item else (chosen, *rest), cause)

    def name(self, pack: Pack) -> Message:
        return self.with_aim_named(say("do-choose", number=self.option))

    @classmethod
    def read(cls, pack: Pack, text: str) -> Self:
        option, _, aim = text.partition(" ")
        return cls(read_integer(option, 1, MOST_OPTIONS)).with_any_aim_read(aim)


@dataclass(frozen=True)
class PlayOn(Move):
    """Go on with the game, once the players have carried out a `by-hand` effect by `files.changes`."""

    verb = "done"

    def play(self, state: State) -> None:
        rest, cause = _stop_waiting(state)
        state.report(CAUSE_RULES[cause], say("event-done-by-hand"))
        _go_on(state, rest, cause)

    def name(self, pack: Pack) -> Message:
        return say("do-done")


def is_awaited(state: State | Position, verb: str) -> bool:
    """Whether play has stopped at an effect with that verb."""
    return bool(state.pending) and state.pending[0].verb == verb


def _offered(state: State) -> Iterable[tuple[Spot, str]]:
    """What the waiting `take` allows, each kind of item once in each space."""
    return {(lowest(state, spot), item): None for spot, item in takeable(state, state.pending[0].subject)}


def _stop_waiting(state: State) -> tuple[tuple[Effect, ...], Cause]:
    """Leave the `choice` phase. Gives the effects that follow the one that asked, and whose they are."""
    rest, cause = state.pending[1:], state.cause
    state.phase, state.pending, state.cause = "story" if cause == "story" else "actions", (), ""
    return rest, cause


def _go_on(state: State, rest: tuple[Effect, ...], cause: Cause) -> None:
    """Carry out the rest of the card's text, and then whatever follows that kind of card."""
    if carry_out(state, rest, cause):
        if cause == "ritual":
            conclude_ritual(state)
        elif cause == "story":
            report_actions_begin(state)


@reporting
def _report_take(state: State, origin: Spot, item: str, rule: str) -> None:
    message = say(
        "event-taken",
        player=state.name(),
        item=names.item(state.pack, item),
        space=names.scene_of("map", origin),
    )
    state.report(rule, message, mark("focus", origin), mark("good", state.player.at))
