"""Drills on what follows the attacks: recovery, the advance, slides, new monsters and the end."""

from dataclasses import replace
from random import Random

from rulebook_engine.authoring import Draft
from rulebook_engine.kingsguard.course.drills.sketch import KNOWN_MONSTERS, MELEE, SUPPORT, Sketch, attack
from rulebook_engine.kingsguard.grid import Cell, neighbours
from rulebook_engine.kingsguard.phrasebook import say

# Passing, and how an advance is timed, make no difference to what these drills ask.
_ROUTINE = ("attack.once", "advance.gap")


def half_time(random: Random) -> Draft:
    """A drill in which one side has attacked and the other has not."""
    sketch, first = Sketch(random, 3), random.choice(["army", "monsters"])
    column, rank = random.randrange(3), random.choice([0, 1])
    sketch.put("golem", column, rank)
    sketch.put(random.choice(MELEE), column, rank + 1)
    sketch.put(random.choice(SUPPORT), random.randrange(3), 3)
    moves = [f"wheel {first}", "done" if first == "army" else "enemy"]
    return sketch.draft(moves, "next", say(f"drill-half-time-{first}"), _ROUTINE, phase="wheel")


def two_turns(random: Random) -> Draft:
    """A golem that points at nobody is wounded in one turn and attacked again in the next."""
    sketch, rank = Sketch(random, 3), random.choice([0, 0, 1])
    golem = sketch.put("golem", 1, rank)
    units = [sketch.put("fighter", 1, rank + 1), sketch.put("wizard", random.choice([0, 2]), 3)]
    first, second = random.choice(units), random.sample(units, random.choice([1, 1, 1, 2]))
    moves = [
        attack([first], golem),
        *("done", "enemy", "advance", "end", "wheel army"),
        *(attack([unit], golem) for unit in second),
    ]
    intro = say("drill-two-turns", first=sketch.name(first), second=[*map(sketch.name, second)])
    return sketch.draft(moves, f"life {golem}", intro, (*_ROUTINE, "spawn.draw"))


def next_wave(random: Random) -> Draft:
    """A kobold falls, and it may have been the last monster on the board."""
    sketch = Sketch(random, 4)
    first, *others = random.sample(range(4), random.choice([1, 1, 2, 2, 3]))
    kobold, fighter = sketch.put("kobold", first, 0), sketch.put("fighter", first, 1)
    for column in others:
        sketch.put(random.choice(KNOWN_MONSTERS), column, rank := random.choice([0, 1, 1]))
        sketch.put(random.choice(SUPPORT), column, rank + 1)
    deck = random.choices(KNOWN_MONSTERS, k=random.choice([6, 9]))
    intro = say("drill-next-wave", card=sketch.name(fighter), target=sketch.name(kobold), deck=len(deck))
    moves = [attack([fighter], kobold), "done", "advance", "end", "spawn"]
    return sketch.draft(moves, "monsters", intro, (*_ROUTINE, "spawn.front"), first="monsters", deck=deck)


def breakthrough(random: Random) -> Draft:
    """A kobold fells the front of a line, and a golem may fell the unit behind it."""
    sketch = Sketch(random, 3)
    kobold = sketch.put("kobold", 1, 0)
    sketch.put("fighter", 1, 1)
    sketch.put(random.choice(["fighter", "fighter", *SUPPORT]), 1, 2)
    sketch.put(random.choice(MELEE[1:]), 1, 3)
    if random.random() < 0.8:
        sketch.put("golem", 0, 1)
        sketch.put(random.choice(SUPPORT), 0, 2)
    draft = sketch.draft(["done", "enemy", "advance"], f"stop {kobold}", say("drill-play-on"), _ROUTINE)
    # Its text leaves it to the learner which steps are left of the turn.
    return replace(draft, tries=True)


def after_the_battle(random: Random) -> Draft:
    """Monsters with gaps of different depths before them."""
    sketch, monsters = Sketch(random, 3), {}
    for column, gap in enumerate(random.sample(range(3), 3)):
        monsters[gap] = sketch.put(random.choice(KNOWN_MONSTERS), column, 0)
        for rank in range(gap + 1, 4):
            sketch.put(random.choice(MELEE if rank == gap + 1 else SUPPORT), column, rank)
    ask = f"stop {monsters[2]}"
    return sketch.draft(["advance"], ask, say("drill-after-the-battle"), _ROUTINE, phase="advance")


def corridor(random: Random) -> Draft:
    """A corner of the box with one winding gap in it, and a unit at the gap's end."""
    sketch = Sketch(random, 3, at_edge=True)
    corner = [(column, rank) for column in range(3) for rank in (1, 2, 3)]
    path: list[Cell] = [(random.randrange(2), 1)]
    for _ in range(random.choice([2, 3])):
        steps = [cell for cell in neighbours(path[-1]) if cell in corner[:6] and cell not in path]
        path += random.sample(steps, min(1, len(steps)))
    army = dict(zip(corner, random.sample([*MELEE, *SUPPORT] * 2, len(corner)), strict=True))
    standing = {cell: sketch.put(kind, *cell) for cell, kind in army.items() if cell not in path[:-1]}
    for column in range(3):
        if (column, 1) in standing:
            sketch.put(random.choice(KNOWN_MONSTERS), column, 0)
    return sketch.draft([], f"slides {standing[path[-1]]}", say("drill-slides"), phase="slide")
