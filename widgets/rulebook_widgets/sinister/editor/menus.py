"""The referee's menus: what isn't on the board."""

from collections.abc import Callable, Iterable
from itertools import cycle, islice
from typing import Any

from rulebook_engine.authoring import Message, Table
from rulebook_engine.sinister import names
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.pack.items import USABLE
from rulebook_engine.sinister.position import ACTIONS_A_TURN, FULL_HEALTH, SEATS, TOP_LEVEL, Player, Position
from rulebook_engine.sinister.rules.setup import STORY_CARDS_REMOVED
from rulebook_widgets.sinister.dealing import players_field
from rulebook_widgets.sinister.phrasebook import say
from rulebook_widgets.view import Field

Options = list[tuple[Message | str, Any]]

_MOST_HEALTH_LISTED = 49


def item_ids(pack: Pack) -> list[str]:
    return list(dict.fromkeys((*USABLE, *pack.items)))


def in_phase(phase: str) -> Table:
    """The keys that put a position into the story phase or the actions."""
    settled: Table = {"phase": phase, "drawn": [], "pending": [], "cause": ""}
    return settled | (
        {"actions": ACTIONS_A_TURN, "boots": 0, "used": [], "story_card": ""} if phase == "story" else {}
    )


def fields(pack: Pack, position: Position) -> list[Field]:
    seats: Options = [(names.seat(player.seat), player.seat) for player in position.players]
    stages: Options = [(say("stage-story"), "story")]
    stages += [(say("status-actions", actions=left), left) for left in range(ACTIONS_A_TURN, -1, -1)]
    health, left = position.sorcerer_health, len(position.story)
    listed = [
        Field("story-left", say("status-story"), _numbers(0, len(pack.story_deck), left), left),
        Field("sorcerer_health", say("status-sorcerer"), _numbers(1, _MOST_HEALTH_LISTED, health), health),
        players_field(len(position.players)),
        Field("active", say("field-active"), seats, position.player.seat),
        Field(
            "stage", say("field-stage"), stages, "story" if position.phase == "story" else position.actions
        ),
    ]
    return listed + [field for player in position.players for field in _player_fields(pack, player)]


def _numbers(low: int, high: int, current: int) -> Options:
    return [(str(number), number) for number in sorted({*range(low, high + 1), current})]


def _cards(pack: Pack, ids: Iterable[str], name: Callable[[Pack, str], Message]) -> Options:
    return [(name(pack, card), card) for card in ids]


def _player_fields(pack: Pack, player: Player) -> list[Field]:
    none: Options = [(say("no-card"), "")]
    backpack: Options = [(say("backpack-holds", count=len(player.backpack)), "")]
    backpack += [
        (say("backpack-remove", item=names.item_label(pack, item)), f"-{item}")
        for item in dict.fromkeys(player.backpack)
    ]
    backpack += [
        (say("backpack-add", item=names.item_label(pack, item)), f"+{item}") for item in item_ids(pack)
    ]
    menus: dict[str, tuple[Options, Any]] = {
        "health": (_numbers(1, FULL_HEALTH, player.health), player.health),
        "backpack": (backpack, ""),
        "class": (none + _cards(pack, pack.classes, names.class_), player.class_),
        "level": ([(names.level(level), level) for level in range(1, TOP_LEVEL + 1)], player.level),
        "ritual": (none + _cards(pack, pack.rituals, names.ritual), player.ritual),
    }
    return [
        Field(f"{player.seat} {key}", say(f"field-{key}", player=names.seat(player.seat)), options, value)
        for key, (options, value) in menus.items()
    ]


def change(pack: Pack, written: Table, field: str, value: Any) -> None:
    seat, _, key = field.partition(" ")
    if key == "backpack":
        _repack(written["players"][seat]["backpack"], written["item_pile"], value)
    elif key:
        written["players"][seat][key] = value
    elif field == "players":
        _reseat(pack, written, value)
    elif field == "stage":
        written |= in_phase("story") if value == "story" else in_phase("actions") | {"actions": value}
    elif field == "story-left":
        _resize_story(pack, written, value)
        if not value and written["phase"] == "story":
            written |= in_phase("actions")
    else:
        written[field] = value


def _repack(backpack: list[str], pile: list[str], change: str) -> None:
    if change.startswith("+"):
        backpack.append(change[1:])
        if change[1:] in pile:
            pile.remove(change[1:])
    elif change[1:] in backpack:
        backpack.remove(change[1:])


def _resize_story(pack: Pack, written: Table, count: int) -> None:
    spare = sorted(pack.story, key=written["story"].__contains__)
    written["story"] = [*written["story"], *islice(cycle(spare), count)][:count]


def _reseat(pack: Pack, written: Table, count: int) -> None:
    """Change the number of players, and with it how many story cards the setup put back in the box."""
    players = written["players"]
    if left := len(written["story"]):
        more = STORY_CARDS_REMOVED[len(players)] - STORY_CARDS_REMOVED[count]
        _resize_story(pack, written, max(1, left + more))
    seats = sorted(SEATS, key=lambda seat: seat not in players)[:count]
    written["players"] = {seat: players.get(seat, {}) for seat in seats}
    if written["active"] not in seats:
        written["active"] = seats[0]
