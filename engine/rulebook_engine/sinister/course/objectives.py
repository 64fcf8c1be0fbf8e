"""The goals that a teacher can set for moves that they have played."""

from collections import Counter
from collections.abc import Iterator

from rulebook_engine.authoring import GoalOption
from rulebook_engine.sinister import names
from rulebook_engine.sinister.course.reading import Trial, pack_of
from rulebook_engine.sinister.grid import CELL_NAMES, Spot
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import Player
from rulebook_engine.sinister.rules.spaces import spots
from rulebook_engine.sinister.rules.state import State


def objectives(trial: Trial) -> Iterator[GoalOption]:
    start, end = trial.start, trial.position
    if end.phase == "won":
        yield GoalOption(say("objective-win"), ("phase = won",))
    if end.sorcerer_health < start.sorcerer_health:
        health = end.sorcerer_health
        yield GoalOption(say("objective-sorcerer", health=health), (f"sorcerer_health <= {health}",))
    for before, after in zip(start.players, end.players, strict=True):
        yield from _about_player(trial, before, after)
    yield from _about_map(trial)
    if end.phase in ("story", "actions") and (end.active != start.active or start.phase != end.phase):
        label = say(f"objective-{end.phase}-of", who=names.seat(end.player.seat))
        yield GoalOption(label, (f"active = {end.player.seat}", f"phase = {end.phase}"))


def _about_player(trial: Trial, before: Player, after: Player) -> Iterator[GoalOption]:
    who, key = names.seat(after.seat), f"players.{after.seat}"
    if after.at != before.at:
        label = say("objective-at", who=who, space=str(after.at))
        yield GoalOption(label, (f"{key}.at = {_every_name(trial, after.at)}",))
    for item in Counter(after.backpack) - Counter(before.backpack):
        count = after.backpack.count(item)
        label = say("objective-carry", who=who, item=names.item_label(pack_of(trial), item), count=count)
        yield GoalOption(label, (f"{key}.backpack has {' '.join([item] * count)}",))
    if after.level > before.level:
        label = say("objective-level", who=who, level=names.level(after.level))
        yield GoalOption(label, (f"{key}.level >= {after.level}",))
    if after.health > 1:
        label = say("objective-health", who=who, health=after.health)
        yield GoalOption(label, (f"{key}.health >= {after.health}",))


def _about_map(trial: Trial) -> Iterator[GoalOption]:
    start, end = trial.start, trial.position
    if (left := len(end.minions)) < len(start.minions):
        yield GoalOption(say("objective-minions", count=left), (f"minions <= {left}",))
    for name, before, after in zip(CELL_NAMES, start.tiles, end.tiles, strict=True):
        if after.face_up and not before.face_up:
            yield GoalOption(say("objective-explore", tile=name), (f"tiles.{name}.face = up",))
        elif after.turn != before.turn:
            label = say("objective-rotate", tile=name, degrees=(after.turn - before.turn) % 4 * 90)
            yield GoalOption(label, (f"tiles.{name}.turn = {after.turn}",))
    for line in end.portals:
        if line not in start.portals:
            yield GoalOption(say("objective-portal", line=str(line)), (f"portals has {line}",))
    for spot, item in Counter(end.items) - Counter(start.items):
        if start.tiles[spot.cell].face_up:
            label = say("objective-drop", item=names.item(pack_of(trial), item), space=str(spot))
            yield GoalOption(label, (f"items.{spot} has {' '.join([item] * end.items.count((spot, item)))}",))


def _every_name(trial: Trial, spot: Spot) -> str:
    """Every name of a space, since a pawn keeps the one by which it entered spaces that a portal joins."""
    return " ".join(map(str, spots(State(trial.rules, trial.start), spot)))
