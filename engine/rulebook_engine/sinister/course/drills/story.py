"""Drills that start with a story card."""

from random import Random

from rulebook_engine.authoring import Draft
from rulebook_engine.sinister.course.drills.sketch import BLUE, GREEN, RED, WALKS, Sketch, moves_along
from rulebook_engine.sinister.course.drills.ways import explorations
from rulebook_engine.sinister.grid import HALLWAY, SIDE, Cell
from rulebook_engine.sinister.position import Deck
from rulebook_engine.sinister.rules.exploring import explorable

_STORY = ("story",)


def _send(sketch: Sketch, start: Cell, card: str) -> list[Cell]:
    """Put the card on the deck for a walk over face-up tiles, and give the tiles that he will enter."""
    steps = WALKS[card][len(sketch.players) - 2]
    sketch.story = Deck([card, *sketch.story])
    sketch.phase, sketch.sorcerer = "story", start
    path = list(range(start + 1, start + steps + 1))
    for cell in path:
        sketch.flip(cell)
    return path


def crossing(random: Random, players: int = 2) -> tuple[Sketch, Cell, Cell]:
    """A sketch in which the sorcerer walks two tiles clear of the Hallway, and those two tiles."""
    sketch = Sketch(random, players=players)
    starts = [cell for cell in sketch.cells[::3] if cell // SIDE != HALLWAY // SIDE]
    passed, last = _send(sketch, random.choice(starts), "footsteps")
    return sketch, passed, last


def _row_change(random: Random, players: int) -> tuple[Sketch, list[Cell]]:
    sketch = Sketch(random, width=SIDE, height=2, players=players)
    walks = {card: walk[players - 2] for card, walk in WALKS.items() if walk[players - 2] > 1}
    card, steps = random.choice(list(walks.items()))
    return sketch, _send(sketch, sketch.cells[SIDE - random.randint(1, min(steps, SIDE - 1))], card)


def _fight_nearby(sketch: Sketch, last: Cell) -> list[str]:
    """Blue's move onto a minion, away from the tile where he will stop, if there is a way."""
    sketch.stand(BLUE, sketch.any_cell(sketch.sorcerer, last))
    path = [spot for spot in sketch.stroll(1) if spot.cell not in (last, HALLWAY)]
    sketch.add_minions(spot.cell for spot in path)
    return moves_along(path)


def row_end(random: Random) -> Draft:
    sketch, _ = _row_change(random, random.randint(2, 4))
    return sketch.told(_STORY, f"stop {sketch.corners}")


def in_his_path(random: Random) -> Draft:
    sketch, passed, last = crossing(random, random.randint(3, 4))
    cells = [passed, last, *random.sample([c for c in sketch.cells if not passed - 1 <= c <= last], 3)]
    for who, cell in enumerate(random.sample(cells, len(sketch.players))):
        sketch.stand(who, cell)
    return sketch.told(_STORY, "hurt")


def dark_stop(random: Random) -> Draft:
    sketch, _, last = crossing(random)
    fight = _fight_nearby(sketch, last)
    sketch.flip(last, face_up=False)
    sketch.add_idle_minion()
    ask = f"minions {sketch.corners}"
    return sketch.told([*_STORY, *fight], ask, "drill-plays-in-the-dark", regardless=["sorcerer.walk"])


def ambush_health(random: Random) -> Draft:
    sketch, _, last = crossing(random)
    who = random.choice((BLUE, RED))
    sketch.stand(who, last)
    sketch.change(who, health=random.randint(3, 5))
    return sketch.told(_STORY, f"health {sketch.players[who].seat}")


def ambush_minions(random: Random) -> Draft:
    sketch, _, last = crossing(random)
    sketch.stand(RED, last)
    fight = _fight_nearby(sketch, last)
    sketch.add_idle_minion()
    return sketch.told([*_STORY, *fight], f"minions {sketch.corners}")


def _red_faints(random: Random, players: int = 2) -> tuple[Sketch, Cell, Cell]:
    """A sketch in which Red has 1 health where the sorcerer stops, and so faints under any misreading."""
    sketch, passed, last = crossing(random, players)
    sketch.stand(RED, last)
    sketch.change(RED, health=1)
    return sketch, passed, last


def spilled_shards(random: Random) -> Draft:
    sketch, _, _ = _red_faints(random)
    sketch.give(RED, *sketch.shards(random.randint(1, 3)), *random.sample(("herb", "boots"), 1))
    return sketch.told(_STORY, "sorcerer-health")


def lost_time(random: Random) -> Draft:
    sketch, passed, last = _red_faints(random, 3)
    # Green may faint too: by his passing, or by the minion where he stops.
    cell, health = random.choice([(passed, 1), (last, 2), (last, 2)])
    sketch.stand(GREEN, cell)
    sketch.change(GREEN, health=health)
    sketch.story = Deck(sketch.story[: random.randint(4, 7)])
    return sketch.told(_STORY, "turns")


def countdown(random: Random) -> Draft:
    sketch, _, _ = crossing(random)
    sketch.story = Deck(sketch.story[: random.randint(2, 5)])
    return sketch.told(_STORY, "turns")


def rough_turn(random: Random) -> Draft:
    """The sorcerer passes Blue or stops there, and then Blue makes a move that may cost health."""
    sketch, passed, last = crossing(random)
    sketch.stand(BLUE, random.choice((passed, last)))
    path = sketch.stroll(random.randint(1, 2))
    sketch.add_minions(spot.cell for spot in path[-1:] if spot.cell not in (last, HALLWAY))
    return sketch.told(["story", *moves_along(path)], "health blue")


def minion_turn(random: Random) -> Draft:
    """The sorcerer changes rows and stops on Red or on a face-down tile, and Blue fights a minion."""
    sketch, walk = _row_change(random, 2)
    last = walk[-1]
    moves, ask = ["story", *_fight_nearby(sketch, last)], f"minions {sketch.corners}"
    if random.random() < 1 / 2:
        sketch.stand(RED, last)
        return sketch.told(moves, ask)
    sketch.flip(last, face_up=False)
    return sketch.told(moves, ask, "drill-plays-in-the-dark", regardless=["sorcerer.walk"])


def scouting_turn(random: Random) -> Draft:
    """The sorcerer stops on a face-down tile, and Blue fights a minion on the way to exploring it."""
    while True:
        sketch, _, last = crossing(random)
        sketch.stand(BLUE, sketch.any_cell(sketch.sorcerer, last, *sketch.nearby(last)))
        path = sketch.stroll(1)
        sketch.flip(last, face_up=False)
        if any(last in explorable(sketch, spot) for spot in path):
            break
    sketch.add_minions({path[0].cell} - {HALLWAY})
    moves = ["story", *moves_along(path), *explorations([last])]
    return sketch.told(
        moves, f"minions {sketch.corners}", "drill-plays-in-the-dark", regardless=["sorcerer.walk"]
    )


def costly_turn(random: Random) -> Draft:
    """Red faints with shards, and Blue picks some up and drops one."""
    sketch, _, _ = _red_faints(random)
    sketch.give(RED, *sketch.shards(2))
    spot = sketch.stand(BLUE, sketch.any_cell(*range(sketch.sorcerer, sketch.sorcerer + 3)))
    carried, *lying = sketch.shards(random.randint(2, 3))
    sketch.give(BLUE, carried)
    sketch.put(spot, *lying)
    return sketch.told(
        ["story", *(f"pickup {shard}" for shard in lying), f"drop {carried}"], "sorcerer-health"
    )
