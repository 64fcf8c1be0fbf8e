"""What lies beside the board: the tracks, the decks and each player's things."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from rulebook_engine.authoring import Message
from rulebook_engine.sinister import names
from rulebook_engine.sinister.grid import Spot
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.position import (
    ACTIONS_A_TURN,
    FULL_HEALTH,
    MINION_SUPPLY,
    OFF_THE_MAP,
    Player,
    Position,
)
from rulebook_widgets.sinister.art import figures, items, signs, symbols
from rulebook_widgets.sinister.art.cards import COLOURS, Sign
from rulebook_widgets.sinister.phrasebook import say
from rulebook_widgets.sinister.status import cards
from rulebook_widgets.view import Folded, Node, Picture, Scene, Sprite, group, tag

_MOST_KINDS_UNFOLDED = 5


class _Turn(NamedTuple):
    actions: int
    boots: int
    used: tuple[int, ...]


def status(pack: Pack, position: Position) -> Node:
    parts = []
    if position.drawn:
        drawn = (cards.ritual_card(pack, card, unfolded=True) for card in position.drawn)
        parts.append(tag("div", drawn, "rt-sa-cards"))
    turn = None if position.phase == "setup" else _Turn(position.actions, position.boots, position.used)
    # In order of play, so that the active player's cards lie next to the buttons.
    seated = position.players[position.active :] + position.players[: position.active]
    parts += [_player(pack, player, None if later else turn) for later, player in enumerate(seated)]
    if position.story_card and not position.drawn:
        # A card that waits for a choice comes first.
        card = cards.story_card(pack, position.story_card, len(position.players))
        parts.insert(0 if position.pending else len(parts), card)
    parts += [_on_the_map(pack, position.items)] if position.items else []
    if position.rituals or position.item_pile or position.discards:
        rituals, pile, discards = map(len, (position.rituals, position.item_pile, position.discards))
        decks = say("status-decks", rituals=rituals, items=pile, discards=discards)
        parts.append(tag("div", decks, "rt-sa-decks"))
    return tag("div", parts, "rt-sa")


def at_hand(pack: Pack, position: Position, taught: Sequence[str]) -> Node:
    """The active player's actions and items, and in one line the card that these rules are about."""
    player, parts = position.player, list[Node]()
    if "sorcerer.walk" in taught and position.story_card:
        parts.append(cards.story_line(pack, position.story_card, len(position.players)))
    elif position.phase == "actions":
        carried = [cards.icon(signs.item_sign(pack, item)) for item in player.backpack]
        parts += [cards.icon(figures.pawn(player.seat), 20, 16)]
        parts += _actions(_Turn(position.actions, position.boots, position.used))
        parts += [_meter(tag("small", say("status-backpack")), group(carried))] if carried else []
    if "end.win" in taught:
        # A phone's tracks have no room for their names.
        parts += [_meter(icon, tag("span", name)) for icon, name in _track_signs()]
    if "channel.place" in taught and player.class_:
        parts.append(cards.class_line(pack, player.class_, player.level))
    if "ritual.needs" in taught and player.ritual:
        parts.append(cards.ritual_line(pack, player.ritual))
    return tag("div", parts, "rt-sa-at-hand")


def _track_signs() -> list[tuple[Node, Message]]:
    return [
        (cards.icon(figures.sorcerer(), 32, 25), say("status-sorcerer")),
        (cards.icon(symbols.deck(COLOURS["story"]), 26), say("status-story")),
        (cards.icon(figures.minion(), 26), say("status-minions")),
    ]


def glance(position: Position) -> Node:
    """The three tracks, and for a phone each player's health."""

    def track(picture: Node, value: str, label: Message) -> Node:
        return tag("div", [picture, tag("small", label), tag("b", value)], "rt-sa-track")

    # During the setup, a track that isn't in the play area yet shows a dash.
    waiting = position.phase == "setup"
    unplaced = position.sorcerer == OFF_THE_MAP or (waiting and not position.sorcerer_health)
    health, minions = (
        ("–", "–")
        if unplaced
        else (str(position.sorcerer_health), f"{len(position.minions)}/{MINION_SUPPLY}")
    )
    story = "–" if waiting and not position.story else str(len(position.story))
    values = (health, story, minions)
    tracks = [track(icon, value, name) for (icon, name), value in zip(_track_signs(), values, strict=True)]
    team = [_health(each.seat, each.health, each is position.player) for each in position.players]
    # Their cards say the same as text.
    hearts = tag("div", team, "rt-sa-team", aria_hidden=True)
    return tag("div", [*tracks, hearts], "rt-sa-tracks")


@cache
def _health(seat: str, health: int, is_active: bool) -> Node:
    return tag("span", [cards.icon(figures.pawn(seat), 20, 16), f"♥{health}"], "rt-sa-up" * is_active)


@cache
def _pips(full: Sign, empty: Sign, count: int, most: int) -> Node:
    pips = (Sprite(full if index < count else empty, 12 + 23 * index, 12) for index in range(most))
    return Picture(Scene(23 * most + 1, 24, tuple(pips)), width=14 * most)


def _meter(pips: Node, label: Message | Node) -> Node:
    return tag("span", [pips, tag("span", label)], "rt-sa-meter")


@lru_cache(maxsize=64)
def _player(pack: Pack, player: Player, turn: _Turn | None) -> Node:
    active = turn is not None
    head = [cards.icon(figures.pawn(player.seat), 28, 19), tag("b", names.seat(player.seat))]
    if player.level:
        hearts = _pips(symbols.heart(), symbols.heart(full=False), player.health, FULL_HEALTH)
        head.append(_meter(hearts, say("status-health", health=player.health)))
    parts = [tag("div", head, "rt-sa-head")]
    if means := [
        *(_actions(turn) if turn else ()),
        *_backpack(pack, player, active=active),
    ]:
        parts.append(tag("div", means, "rt-sa-items"))
    held = []
    if player.class_:
        used = turn.used if turn else ()
        held.append(cards.class_card(pack, player.class_, player.level, used, unfolded=active))
    if player.ritual:
        held.append(cards.ritual_card(pack, player.ritual, unfolded=active))
    parts += [tag("div", held, "rt-sa-cards")] if held else []
    return tag("div", parts, f"rt-sa-player rt-sa-{player.seat}" + " rt-sa-active" * active)


def _actions(turn: _Turn) -> Iterator[Node]:
    pips = _pips(symbols.action(full=True), symbols.action(full=False), turn.actions, ACTIONS_A_TURN)
    yield _meter(pips, say("status-actions", actions=turn.actions))
    if turn.boots:
        yield _meter(cards.icon(items.token("boots")), say("status-boots", moves=turn.boots))


def _backpack(pack: Pack, player: Player, *, active: bool) -> Iterator[Node]:
    carried = [
        cards.signed(
            signs.item_sign(pack, item),
            group([names.item_label(pack, item), f" ×{count}" * (count > 1)]),
        )
        for item, count in Counter(player.backpack).items()
    ]
    if carried or active:
        label = say("status-backpack" if carried else "status-backpack-empty")
        yield tag("div", [tag("small", label), *carried], "rt-sa-items")


@lru_cache(maxsize=16)
def _on_the_map(pack: Pack, lying: tuple[tuple[Spot, str], ...]) -> Node:
    """A key to the tokens, as shards are told apart by name."""
    spaces = defaultdict(list)
    for spot, item in lying:
        spaces[item].append(str(spot))
    entries = [
        cards.signed(
            signs.item_sign(pack, item),
            say("status-lying", item=names.item_label(pack, item), spaces=list(dict.fromkeys(spots))),
        )
        for item, spots in sorted(spaces.items())
    ]
    is_open = len(entries) <= _MOST_KINDS_UNFOLDED
    return Folded(say("status-on-the-map"), group(entries), content_classes="rt-sa-items", is_open=is_open)
