"""What mattered in a run of steps, each change with its cause: the walks, the deeds, the healths."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from rulebook_engine.authoring import Message, Step
from rulebook_engine.sinister import names
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.position import FULL_HEALTH, MINION_SUPPLY, Position
from rulebook_widgets.sinister.phrasebook import say

# What changes a health under each rule. Under any other it is a card's text.
_PLAYERS_CAUSES = {
    "sorcerer.damage": "sorcerer",
    "move.sorcerer": "sorcerer",
    "minion.ambush": "minion",
    "move.minion": "minion",
    "use.herb": "herb",
}
_SORCERERS_CAUSES = {
    "pickup.shard": "shards",
    "channel.damage": "channelling",
    "ritual.resolve": "ritual",
    "drop.shard": "dropped",
    "faint.drop": "dropped",
}


class _Change(NamedTuple):
    rule: str
    caption: Message
    old: Position
    new: Position

    @property
    def is_by_hand(self) -> bool:
        return self.caption.key == "event-changed"

    def cause(self, causes: dict[str, str]) -> str:
        return "card" if self.is_by_hand else causes.get(self.rule, "card")


def progress(position: Position) -> Message:
    return say("summary-progress", health=position.sorcerer_health, cards=len(position.story))


def summary(pack: Pack, before: Position, steps: Sequence[Step[Position]], *, in_full: bool) -> list[Message]:
    positions = [before, *(step.position for step in steps)]
    changes = [
        _Change(step.rule or "", step.caption, old, step.position)
        for step, old in zip(steps, positions, strict=False)
    ]
    after = positions[-1]
    lines = [*_walks(pack, changes, in_full=in_full), *_turns(pack, changes)]
    lines += [change.caption for change in changes if change.is_by_hand]
    for who in range(len(after.players)):
        lines += _health(pack, changes, who, in_full=in_full)
    if lost := sum(len(it.old.story) - len(it.new.story) for it in changes if it.rule == "faint.story"):
        lines.append(say("summary-cards-lost", count=lost))
    lines += _sorcerer(changes)
    if any(it.old.minions != it.new.minions for it in changes):
        lines.append(say("summary-minions", count=len(after.minions), most=MINION_SUPPLY))
    if after.pending:
        # The players have to act on the card's own text.
        lines += [step.caption for step in steps if step.caption.key == "event-card-text"][-1:]
    if after.phase in ("won", "lost") or (in_full and after.pending and not changes[-1].is_by_hand):
        lines.append(steps[-1].caption)
    return lines


def _walks(pack: Pack, changes: Sequence[_Change], *, in_full: bool) -> Iterator[Message]:
    """The sorcerer's walks, summed up.

    A story card's own walk, which ends in the placing of a minion, is told apart from any that follows.
    """
    card, walked = "", 0
    for index, (rule, _, old, new) in enumerate(changes, 1):
        card = new.story_card if rule == "turn.order" and len(new.story) < len(old.story) else card
        walked += rule == "sorcerer.walk"
        if rule == "minion.place" or (walked and index == len(changes)):
            minion = _placing(old, new, in_full=in_full) if rule == "minion.place" else "untold"
            tile = new.place_name(pack, new.sorcerer)
            if card:
                name = names.story(pack, card)
                yield say("summary-story", card=name, steps=walked, tile=tile, minion=minion)
            elif walked:
                yield say("summary-walk", steps=walked, tile=tile, minion=minion)
            elif minion == "placed":
                yield say("summary-card-minion", tile=tile)
            elif minion != "untold":
                yield say("summary-card-no-minion", minion=minion)
            card, walked = "", 0
        if rule == "minion.ambush" and old.minions != new.minions:
            met = [names.seat(player.seat) for player in old.players if player.at.cell == old.sorcerer]
            yield say("summary-ambush", players=_joined(met), count=len(met))


def _placing(old: Position, new: Position, *, in_full: bool) -> str:
    if old.minions != new.minions:
        return "placed"
    if not in_full:
        return "untold"
    return "already" if new.sorcerer in new.minions else "face-down"


def _turns(pack: Pack, changes: Sequence[_Change]) -> Iterator[Message]:
    for _, grouped in groupby(changes, key=lambda change: change.old.active):
        turn = [change for change in grouped if not change.is_by_hand]
        moves = [it for it in turn if it.rule == "move.adjacent" and it.old.player.at != it.new.player.at]
        deeds: list[Message] = []
        for change in turn:
            if moves and change is moves[-1]:
                deeds.append(say("deed-moved", space=_whereabouts(pack, change.new)))
            deeds += _deeds(pack, change)
        if deeds:
            yield say("summary-deeds", player=names.seat(turn[0].old.player.seat), deeds=deeds)


def _whereabouts(pack: Pack, position: Position) -> Message:
    """What a summary calls a place.

    A tile of one space is one place, whether the sorcerer or a player gets there.
    """
    at = position.player.at
    is_whole = len(pack.tiles[position.tiles[at.cell].id].spaces) == 1
    return position.place_name(pack, at.cell if is_whole else at)


def _deeds(pack: Pack, change: _Change) -> Iterator[Message]:
    rule, _, old, new = change
    was, now = old.player, new.players[old.active]
    if rule == "emergency.plan":
        yield say("deed-emergency")
    if len(new.used) > len(old.used):
        yield say("deed-ability")
    if (kind := rule.partition(".")[0]) in ("use", "drop"):
        for item in Counter(was.backpack) - Counter(now.backpack):
            yield say(f"deed-{kind}", item=names.item(pack, item))
    for cell, (earlier, tile) in enumerate(zip(old.tiles, new.tiles, strict=True)):
        if tile != earlier:
            deed = "explored" if not earlier.face_up else "rotated" if tile.turn != earlier.turn else "portal"
            yield say(f"deed-{deed}", tile=new.place_name(pack, cell))
    for item in Counter(now.backpack) - Counter(was.backpack):
        yield say("deed-picked-up" if kind == "pickup" else "deed-took", item=names.item(pack, item))
    if rule == "move.minion" and old.minions != new.minions:
        yield say("deed-fought")
    if now.level > was.level:
        yield say("deed-channelled", level=names.level(now.level))
    if rule == "ritual.needs":
        yield say("deed-ritual", ritual=names.ritual(pack, was.ritual))


def _health(pack: Pack, changes: Sequence[_Change], who: int, *, in_full: bool) -> list[Message]:
    """A sentence for each faint, and one for what follows the last, so that each adds up."""
    player, lines = changes[-1].new.players[who], []
    name = names.seat(player.seat)
    shifts: list[tuple[str, int]] = []
    dropped: Sequence[str] = ()
    scatters = False
    for change in changes:
        was, now = change.old.players[who], change.new.players[who]
        if was.health:
            shifts.append((change.cause(_PLAYERS_CAUSES), now.health - was.health))
            dropped = now.backpack
        elif not now.health:
            scatters |= change.rule == "faint.return" and change.old.minions != change.new.minions
        else:
            how, items = _shifts(shifts), names.items(pack, dropped)
            told = say("summary-faint", player=name, how=how, count=len(items), items=items, full=FULL_HEALTH)
            lines += [told, *([say("summary-hallway-minion")] if scatters else [])]
            shifts, scatters = [], False
    if how := _shifts(shifts):
        lines.append(say("summary-health", player=name, how=how, health=player.health))
    elif in_full and not lines:
        lines.append(say("summary-unhurt", player=name, health=player.health))
    return lines


def _sorcerer(changes: Sequence[_Change]) -> Iterator[Message]:
    shifts = [
        (it.cause(_SORCERERS_CAUSES), it.new.sorcerer_health - it.old.sorcerer_health) for it in changes
    ]
    if how := _shifts(shifts):
        yield say("summary-sorcerer", how=how, health=changes[-1].new.sorcerer_health)


def _shifts(shifts: Iterable[tuple[str, int]]) -> list[Message]:
    """The health lost and the health gained, each with its causes, and whichever began first."""
    ways: dict[str, Counter[str]] = {}
    for cause, amount in shifts:
        if amount:
            ways.setdefault("gains" if amount > 0 else "loses", Counter())[cause] += abs(amount)
    return [
        say(
            f"summary-{way}",
            amount=causes.total(),
            by=_joined([say(f"cause-{cause}", count=amount) for cause, amount in causes.items()]),
        )
        for way, causes in ways.items()
    ]


def _joined(parts: Sequence[Message]) -> Message:
    *others, last = parts
    return say("summary-and", others=others, last=last) if others else last
