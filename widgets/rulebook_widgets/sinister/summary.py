"""What mattered in a run of steps: the story card, the deeds, who was hurt, and the sorcerer's health."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulebook_engine.core.examples import Step
from rulebook_engine.core.messages import Message
from rulebook_engine.sinister import names
from rulebook_engine.sinister.grid import CELL_NAMES
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.position import MINION_SUPPLY, Position
from rulebook_widgets.sinister.words import say

# Who does the harm under each rule. Under any other it is a card.
_ATTACKERS = {
    "sorcerer.damage": "sorcerer",
    "move.sorcerer": "sorcerer",
    "minion.ambush": "minion",
    "move.minion": "minion",
}


class _Change(NamedTuple):
    rule: str
    old: Position
    new: Position


def progress(position: Position) -> Message:
    return say("summary-progress", health=position.sorcerer_health, cards=len(position.story))


def summary(pack: Pack, before: Position, steps: Sequence[Step[Position]], *, in_full: bool) -> list[Message]:
    positions = [before, *(step.position for step in steps)]
    changes = [
        _Change(step.rule or "", old, step.position) for step, old in zip(steps, positions, strict=False)
    ]
    after = positions[-1]
    lines = [*_walk(pack, changes)]
    if deeds := [deed for change in changes for deed in _deeds(pack, change)] + _journey(changes):
        lines.append(say("summary-deeds", player=names.seat(before.player.seat), deeds=deeds))
    for who in range(len(after.players)):
        lines += _health(changes, who, in_full=in_full)
    if lost := sum(len(old.story) - len(new.story) for rule, old, new in changes if rule == "faint.story"):
        lines.append(say("summary-cards-lost", count=lost))
    lines += _sorcerer(changes)
    if placed := [CELL_NAMES[cell] for cell in after.minions if cell not in before.minions]:
        count = len(after.minions)
        lines.append(
            say("summary-minions", tiles=placed, placed=len(placed), count=count, most=MINION_SUPPLY)
        )
    elif in_full:
        lines += [
            step.caption
            for step, (rule, old, new) in zip(steps, changes, strict=True)
            if rule == "minion.place" and old.minions == new.minions
        ]
    if after.pending:
        # The table has to act on the card's own words.
        lines += [step.caption for step in steps if step.caption.key == "event-card-text"][-1:]
    if after.phase in ("won", "lost") or (in_full and after.pending):
        lines.append(steps[-1].caption)
    return lines


def _walk(pack: Pack, changes: Sequence[_Change]) -> Iterator[Message]:
    walked = [new.sorcerer for rule, old, new in changes if old.sorcerer != new.sorcerer]
    drawn = [new.story_card for _, old, new in changes if new.story_card and not old.story_card]
    if walked and drawn:
        card = names.story(pack, drawn[-1])
        yield say("summary-story", card=card, steps=len(walked), tile=CELL_NAMES[walked[-1]])
    elif walked:
        yield say("summary-walk", steps=len(walked), tile=CELL_NAMES[walked[-1]])


def _deeds(pack: Pack, change: _Change) -> Iterator[Message]:
    rule, old, new = change
    was, now = old.player, new.players[old.active]
    for cell, (earlier, tile) in enumerate(zip(old.tiles, new.tiles, strict=True)):
        if tile != earlier:
            deed = "explored" if not earlier.face_up else "rotated" if tile.turn != earlier.turn else "portal"
            yield say(f"deed-{deed}", tile=CELL_NAMES[cell])
    for item in Counter(now.backpack) - Counter(was.backpack):
        yield say("deed-got", item=names.item(pack, item))
    if (kind := rule.partition(".")[0]) in ("use", "drop"):
        for item in Counter(was.backpack) - Counter(now.backpack):
            yield say(f"deed-{kind}", item=names.item(pack, item))
    if now.level > was.level:
        yield say("deed-channelled", level=names.level(now.level))
    if rule == "ritual.needs":
        yield say("deed-ritual", ritual=names.ritual(pack, was.ritual))


def _journey(changes: Sequence[_Change]) -> list[Message]:
    stops = [
        new.player.at
        for rule, old, new in changes
        if rule.startswith("move.") and old.player.at != new.player.at
    ]
    return [say("deed-moved", space=str(stop)) for stop in stops[-1:]]


def _health(changes: Sequence[_Change], who: int, *, in_full: bool) -> Iterator[Message]:
    healths = [(rule, old.players[who].health, new.players[who].health) for rule, old, new in changes]
    blows = [(_ATTACKERS.get(rule, "card"), old - new) for rule, old, new in healths if new < old]
    # Waking from a faint is no healing.
    gained = sum(new - old for _, old, new in healths if new > old > 0)
    player = changes[-1].new.players[who]
    name, health = names.seat(player.seat), player.health
    if blows:
        *others, last = [say(f"attacker-{each}") for each in dict.fromkeys(each for each, _ in blows)]
        by = say("attackers", others=others, last=last) if others else last
        fainted = any(old > new == 0 for _, old, new in healths)
        then = "faints" if fainted else "heals" if gained else "nothing"
        lost = sum(amount for _, amount in blows)
        yield say("summary-hurt", player=name, lost=lost, by=by, then=then, gained=gained, health=health)
    elif gained:
        yield say("summary-healed", player=name, gained=gained, health=health)
    elif in_full:
        yield say("summary-unhurt", player=name, health=health)


def _sorcerer(changes: Sequence[_Change]) -> Iterator[Message]:
    moves = [new.sorcerer_health - old.sorcerer_health for _, old, new in changes]
    damage, gained = -sum(move for move in moves if move < 0), sum(move for move in moves if move > 0)
    if damage or gained:
        what = "both" if damage and gained else "hurt" if damage else "healed"
        yield say(
            "summary-sorcerer",
            what=what,
            damage=damage,
            gained=gained,
            health=changes[-1].new.sorcerer_health,
        )
