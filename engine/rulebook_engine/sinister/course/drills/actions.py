"""Drills about what moving, carrying and using items cost."""

from random import Random

from rulebook_engine.authoring import Draft
from rulebook_engine.sinister.course.drills.sketch import BLUE, Sketch, moves_along
from rulebook_engine.sinister.grid import HALLWAY, Spot
from rulebook_engine.sinister.pack.items import USABLE


def on_foot(random: Random, steps: int) -> tuple[Sketch, list[Spot]]:
    """A sketch with a way of that many steps, clear of the Hallway, where Red waits."""
    while True:
        sketch = Sketch(random)
        sketch.stand(BLUE, sketch.any_cell())
        path = sketch.stroll(steps)
        if len(path) == steps and all(spot.cell != HALLWAY for spot in path):
            return sketch, path


def visit(random: Random) -> Draft:
    sketch, path = on_foot(random, random.randint(1, 3))
    sketch.sorcerer = random.choice(path).cell
    sketch.change(BLUE, health=random.randint(2, 5))
    return sketch.told(moves_along(path), "health blue")


def _fight(random: Random) -> tuple[Sketch, list[str]]:
    sketch, path = on_foot(random, random.randint(2, 3))
    sketch.add_minions(spot.cell for spot in random.sample(path, random.randint(1, 2)))
    sketch.add_idle_minion()
    sketch.change(BLUE, health=random.randint(4, 5))
    return sketch, moves_along(path)


def fight_health(random: Random) -> Draft:
    sketch, moves = _fight(random)
    return sketch.told(moves, "health blue")


def fight_minions(random: Random) -> Draft:
    sketch, moves = _fight(random)
    return sketch.told(moves, f"minions {sketch.corners}")


def herb(random: Random) -> Draft:
    sketch, path = on_foot(random, 1)
    sketch.add_minions([path[0].cell])
    sketch.change(BLUE, health=random.randint(3, 4))
    sketch.give(BLUE, "herb")
    return sketch.told(random.sample(["use herb", *moves_along(path)], 2), "health blue")


def gauntlet(random: Random) -> Draft:
    """A drill in which Blue meets a herb, a minion and the sorcerer, and perhaps steps back."""
    sketch, path = on_foot(random, 2)
    sketch.add_minions([path[0].cell])
    sketch.sorcerer = path[1].cell
    sketch.change(BLUE, health=random.randint(3, 4))
    sketch.give(BLUE, "herb")
    back = path[: random.randint(0, 1)]
    return sketch.told(["use herb", *moves_along(path + back)], "health blue")


def gather(random: Random) -> Draft:
    sketch = Sketch(random)
    sketch.divide(cell := sketch.any_cell())
    sketch.stand(BLUE, cell)
    items = random.sample(USABLE, random.randint(2, 3))
    for item in items:
        sketch.put(random.choice(sketch.spaces(cell)), item)
    return sketch.told([f"pickup {item}" for item in items], "carried", "drill-tries")


def trade(random: Random) -> Draft:
    sketch = Sketch(random)
    spot = sketch.stand(BLUE, sketch.any_cell())
    carried, other, *lying = sketch.shards(random.randint(3, 4))
    lying += random.sample(USABLE, 1)
    sketch.give(BLUE, carried, other)
    sketch.put(spot, *lying)
    moves = [f"drop {carried}", *(f"pickup {item}" for item in lying)]
    return sketch.told(random.sample(moves, len(moves)), "sorcerer-health")


def unpack(random: Random) -> Draft:
    sketch, path = on_foot(random, random.randint(0, 1))
    dropped = random.sample(("boots", "talisman", "pendant"), random.randint(1, 2))
    sketch.give(BLUE, "herb", *dropped)
    sketch.change(BLUE, health=random.randint(1, 2))
    moves = ["use herb", *moves_along(path), *(f"drop {item}" for item in dropped)]
    return sketch.told(random.sample(moves, len(moves)), "actions")
