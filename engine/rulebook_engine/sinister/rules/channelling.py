"""Channelling a place's energy to go up a level (その場所のエネルギーをチャネル)."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rulebook_engine.authoring import Message, Move, Refusal, replaceable
from rulebook_engine.sinister import names
from rulebook_engine.sinister.grid import mark, marks
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.rules.ending import wound_sorcerer
from rulebook_engine.sinister.rules.spaces import area, find_place
from rulebook_engine.sinister.rules.state import State
from rulebook_engine.sinister.rules.turn import cannot_pay, pay


@dataclass(frozen=True)
class Channel(Move):
    """In the place that your class card shows for your level, go up a level and deal 1 damage."""

    verb = "channel"

    @classmethod
    def legal(cls, state: State) -> Iterable[Move]:
        return (cls.shared(),) if state.actions and _can_channel(state) else ()

    def objections(self, state: State) -> Iterator[Refusal]:
        yield from cannot_pay(state)
        if not state.player.class_:
            yield Refusal("channel.place", say("refuse-no-class"))
        elif not (places := channel_places(state)):
            yield Refusal("channel.place", say("refuse-top-level"))
        elif not _can_channel(state):
            why = say(
                "refuse-channel",
                level=names.level(state.player.level),
                place=names.place(places[0], state.pack),
            )
            yield Refusal("channel.place", why, marks("focus", *find_place(state, places[0])))

    def play(self, state: State) -> None:
        pay(state)
        state.change(state.active, level=state.player.level + 1)
        message = say("event-channelled", player=state.name(), level=names.level(state.player.level))
        state.report("channel.place", message, mark("good", state.player.at))
        wound_sorcerer(state, 1, "channel.damage")

    def name(self, pack: Pack) -> Message:
        return say("do-channel")


@replaceable
def channel_places(state: State) -> tuple[str, ...]:
    """Where the active player can channel: one place, or none at the top level or with no class."""
    player = state.player
    return state.pack.classes[player.class_].channel[player.level - 1 : player.level] if player.class_ else ()


def _can_channel(state: State) -> bool:
    here = area(state, state.player.at).places
    return bool(here) and not here.isdisjoint(channel_places(state))
