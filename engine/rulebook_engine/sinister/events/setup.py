"""The twelve steps of the setup."""

from rulebook_engine.sinister.events.subjects import mark, name
from rulebook_engine.sinister.grid import HALLWAY_SPOT, RINGS, Cell
from rulebook_engine.sinister.play import Play, Told
from rulebook_engine.sinister.words import say


def ring_laid(play: Play, kind: str) -> Told:
    return Told("setup.map", say(f"event-setup-{kind}"), tuple(mark("focus", cell) for cell in RINGS[kind]))


def items_shuffled(play: Play) -> Told:
    return Told("setup.items", say("event-setup-items", count=len(play.item_pile)))


def first_tiles_revealed(play: Play, cells: tuple[Cell, ...]) -> Told:
    return Told("setup.reveal", say("event-setup-reveal"), tuple(mark("focus", cell) for cell in cells))


def sorcerer_placed(play: Play) -> Told:
    return Told("setup.sorcerer", say("event-setup-sorcerer"), (mark("focus", play.sorcerer),))


def health_set(play: Play) -> Told:
    return Told("setup.sorcerer", say("event-setup-health", health=play.sorcerer_health))


def story_shuffled(play: Play, players: int, removed: int) -> Told:
    return Told("setup.story", say("event-setup-story", players=players, removed=removed))


def pawns_placed(play: Play) -> Told:
    return Told("setup.players", say("event-setup-pawns"), (mark("focus", HALLWAY_SPOT),))


def rituals_dealt(play: Play) -> Told:
    return Told("setup.players", say("event-setup-rituals"))


def classes_dealt(play: Play) -> Told:
    return Told("setup.players", say("event-setup-classes"))


def trackers_set(play: Play) -> Told:
    return Told("setup.players", say("event-setup-trackers"))


def ready(play: Play) -> Told:
    return Told("setup.players", say("event-setup-ready", player=name(play)))
