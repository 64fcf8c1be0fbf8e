"""The host's script: the manual's twelve steps of setting up, the goal, and a turn for each player."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rulebook_engine.authoring import HostCue, HostScript, Illustration
from rulebook_engine.sinister import GAME
from rulebook_engine.sinister.grid import RINGS
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import (
    ACTIONS_A_TURN,
    FULL_HEALTH,
    MINION_SUPPLY,
    NORMAL_HEALTH,
    RITUALS_DRAWN,
)
from rulebook_engine.sinister.rules.setup import STORY_CARDS_REMOVED

_from_example = partial(Illustration.of, GAME)
_ACTIONS = (
    "move.adjacent explore.adjacent pickup.space drop.space use.item use.boots use.herb use.talisman "
    "use.pendant channel.place ritual.needs class.level emergency.plan"
)


def _cues(answer: str) -> list[HostCue]:
    players = int(answer)
    opening = HostCue.of(GAME, say("host-part-welcome"), "players", asks=True)
    return [opening, *_setup(players), *_goal(), *_first_round(players)]


def _setup(players: int) -> Iterator[HostCue]:
    cue = partial(HostCue.of, GAME, say("host-part-setup", players=players))
    after = Illustration.of_setup(GAME, {"players": players}, seed=3)
    pack = GAME.standard.rules.pack
    for ring, cells in RINGS.items():
        yield cue(ring, "setup.map", after[f"event-setup-{ring}"], tiles=len(cells))
    yield cue("items", "setup.items", items=len(pack.item_pile))
    yield cue("reveal", "setup.reveal", after["event-setup-reveal"])
    yield cue("sorcerer", "setup.sorcerer", after["event-setup-sorcerer"])
    yield cue("health", "setup.sorcerer", minions=MINION_SUPPLY, health=NORMAL_HEALTH)
    yield cue("story", "setup.story", removed=STORY_CARDS_REMOVED[players])
    yield cue("pawns", "setup.players", after["event-setup-pawns"], players=players)
    yield cue("rituals", "setup.players")
    cards = len(pack.class_cards)
    yield cue("classes", "setup.players", cards=cards, spare=cards - players)
    yield cue("trackers", "setup.players", health=FULL_HEALTH)
    yield cue("backpack", "setup.players")


def _goal() -> Iterator[HostCue]:
    cue = partial(HostCue.of, GAME, say("host-part-goal"))
    yield cue("win", "end.win", health=NORMAL_HEALTH)
    yield cue("lose", "end.story end.minions", minions=MINION_SUPPLY)


def _first_round(players: int) -> Iterator[HostCue]:
    def turn(number: int) -> partial[HostCue]:
        return partial(HostCue.of, GAME, say("host-part-turn", turn=number, players=players))

    cue = turn(1)
    yield cue("draw", "turn.order", players=players)
    yield cue("walk", "sorcerer.walk sorcerer.damage", _from_example("story-turn", "sorcerer.walk"))
    yield cue("minion", "minion.place minion.ambush", _from_example("faint", "minion.place"))
    yield cue("event", "story.event")
    move = _from_example("move", "move.adjacent", -1)
    yield cue("move", "move.adjacent move.wrap move.sorcerer move.minion", move, actions=ACTIONS_A_TURN)
    yield cue("explore", "explore.adjacent explore.reveal", _from_example("explore", "explore.reveal", -1))
    yield cue("pickup", "pickup.space drop.shard", _from_example("pickup", "pickup.space", -1))
    yield cue("use", "use.boots use.herb use.talisman use.pendant", health=FULL_HEALTH)
    yield cue("finish", _ACTIONS, actions=ACTIONS_A_TURN)
    for number in range(2, players + 1):
        cue = turn(number)
        story = cue("next", "sorcerer.walk minion.ambush story.event faint.when")
        yield replace(story, id=f"next-{number}")
        if number == 2:
            yield cue("ritual", "ritual.needs ritual.spend ritual.draw", drawn=RITUALS_DRAWN)
            yield cue("class", "class.level class.free class.passive channel.place")
        yield replace(cue("act", _ACTIONS, actions=ACTIONS_A_TURN), id=f"act-{number}")
    cue = partial(HostCue.of, GAME, say("host-part-onward"))
    yield cue("emergency", "emergency.plan", actions=ACTIONS_A_TURN)
    yield cue("faint", "faint.when faint.drop faint.return faint.story", health=FULL_HEALTH)
    yield cue("onward", "turn.order end.win", actions=ACTIONS_A_TURN)


SCRIPT = HostScript({str(count): say("host-count", players=count) for count in STORY_CARDS_REMOVED}, _cues)
