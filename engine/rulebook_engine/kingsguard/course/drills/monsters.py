"""Drills on the monsters' attack: their order, their choice and the life of formations."""

from random import Random

from rulebook_engine.authoring import Draft
from rulebook_engine.kingsguard.course.drills.sketch import (
    KNOWN_MONSTERS,
    MELEE,
    SUPPORT,
    Sketch,
    corrected_form,
    monsters_with_life,
    sketch_of,
)
from rulebook_engine.kingsguard.pack import Form
from rulebook_engine.kingsguard.phrasebook import say

# No monster that is asked about meets a tie, so our tie-breaks have no say.
_CHOICE = ("enemy.crowd", "enemy.sure")
_STURDY = ("armor", "knight")


def _monsters_first(sketch: Sketch, ask: str) -> Draft:
    intro = say("drill-monsters")
    return sketch.draft(["enemy"], ask, intro, _CHOICE, phase="monsters", first="monsters")


def _one_weak_link(random: Random, sketch: Sketch, rank: int, weak: int) -> None:
    """Lay out three units abreast, of which a kobold or golem is sure to defeat only one."""
    for column in range(3):
        sketch.put("fighter" if column == weak else random.choice(_STURDY), column, rank)


def lone_monster(random: Random) -> Draft:
    sketch, rank = Sketch(random, 3), random.choice([0, 1])
    kind = random.choice(KNOWN_MONSTERS)
    monster = sketch.put(kind, 1, rank)
    if kind == "kobold":
        _one_weak_link(random, sketch, rank + 1, random.randrange(3))
    else:
        # The golem's attack is a stand-in, so it faces a life of 5 that no likely number reaches.
        guard = random.choice(["armor", "lancer"])
        sketch.put(guard, 0, rank + 1)
        sketch.put(guard, 0, rank + 2)
        sketch.put(random.choice([*SUPPORT, "knight"]), 1, rank + 1)
        sketch.put("fighter", 2, rank + 1)
    return _monsters_first(sketch, f"victims {monster}")


def first_blow(random: Random) -> Draft:
    """A drill in which the leftmost monster is neither the nearest to the King nor alone."""
    sketch = Sketch(random, 6, mirror=False)
    sketch.put("kobold", 1, 0)
    _one_weak_link(random, sketch, 1, random.choice([0, 1, 1, 2]))
    sketch.put(random.choice(KNOWN_MONSTERS), random.choice([3, 3, 3, 4]), 0)
    sketch.put(random.choice(SUPPORT), 3, 1)
    sketch.put("lancer", 4, 1)
    sketch.put("kobold", 5, depth := random.choice([1, 2]))
    sketch.put(random.choice(["fighter", *SUPPORT]), 5, depth + 1)
    return _monsters_first(sketch, "first-victims")


def distant_crowd(random: Random) -> Draft:
    """One monster close by and two far off. The sure kill lies toward the two, so every ruling agrees."""
    sketch = Sketch(random, 6)
    for column, kind in enumerate((random.choice(KNOWN_MONSTERS), "golem")):
        sketch.put(kind, column, 0)
    sketch.put(random.choice(_STURDY), 0, 1)
    golem = sketch.put("golem", 4, 0)
    sketch.put("golem", 5, 0)
    sketch.put("fighter", 3, 1)
    sketch.put(random.choice([*SUPPORT, "knight"]), 4, 1)
    guard = random.choice(["armor", "lancer"])
    for rank in (1, 2):
        sketch.put(guard, 5, rank)
    return _monsters_first(sketch, f"victims {golem}")


def ragged(random: Random) -> Draft:
    """Three monsters that have come different distances."""
    sketch = Sketch(random, 5)
    columns, ranks = random.sample(range(5), 3), random.sample(range(3), 3)
    for column, rank, unit in zip(columns, ranks, random.sample(MELEE, 3), strict=True):
        sketch.put("kobold" if rank == 1 else random.choice(KNOWN_MONSTERS), column, rank)
        sketch.put(unit, column, rank + 1)
    return sketch.draft([], "leader", say("drill-monsters-next"), phase="monsters", first="monsters")


def broken_file(random: Random) -> Draft:
    """Blows on the front of a file, which may break it and so weaken the unit behind."""
    if form := corrected_form(random, "life"):
        return _own_shield(random, form)
    sketch, rank = Sketch(random, 3), random.choice([1, 2])
    kind = random.choice(["fighter", "fighter", "armor", "lancer"])
    sketch.put(kind, 1, rank)
    back = sketch.put(kind, 1, rank + 1)
    attackers = random.sample([("kobold", 1), ("golem", 0)], 1 if kind == "fighter" else 2)
    for monster, column in attackers:
        sketch.put(monster, column, rank - 1)
    sketch.put(random.choice(SUPPORT), 2, rank + 1)
    return _monsters_first(sketch, f"life {back}")


def crushed_file(random: Random) -> Draft:
    """One blow from straight ahead that breaks a file, however its life is counted."""
    if form := corrected_form(random, "life"):
        return _own_shield(random, form)
    sketch, rank = Sketch(random, 3), random.choice([1, 2])
    sketch.put(random.choice(["ogre", "demon"]), 1, rank - 1)
    sketch.put("fighter", 1, rank)
    back = sketch.put("fighter", 1, rank + 1)
    sketch.put(random.choice(SUPPORT), 2, rank + 1)
    return _monsters_first(sketch, f"life {back}")


def _own_shield(random: Random, form: Form) -> Draft:
    """Blows on the front of an owner's formation that gives life."""
    sketch, cells, _ = sketch_of(random, form)
    members = [sketch.put(form.unit, *cell) for cell in cells]
    front = next(column for column, rank in cells if rank == 1)
    for column in random.sample(range(front - 1, front + 2), random.randint(1, 2)):
        sketch.put(random.choice(monsters_with_life(random, 1)), column, 0)
    return _monsters_first(sketch, f"life {random.choice(members)}")
