"""Drills on the army's attack: reach, formations and damage."""

from collections.abc import Sequence
from random import Random

from rulebook_engine.kingsguard.course.drills.sketch import (
    KNOWN_MONSTERS,
    MELEE,
    Sketch,
    attack,
    monsters_with_life,
)
from rulebook_engine.kingsguard.words import say
from rulebook_engine.teaching.course import Draft


def surrounded(random: Random) -> Draft:
    """A monster in the box, with units on both sides of the limits of their reach."""
    sketch, rank = Sketch(random, 6), random.choice([1, 1, 2])
    monster = sketch.put(random.choice(monsters_with_life(1)), 1, rank)
    melee = iter(random.sample(MELEE, 3))
    sketch.put(next(melee), 1, rank + 1)
    flank = random.choice([0, 2])
    for kind, column, at in (
        (next(melee), 0, rank),
        (next(melee), flank, rank + 1),
        ("archer", random.choice([3, 4, 5, 5]), rank),
        ("archer", random.choice([2 - flank, 3]), 3),
        ("wizard", random.choice([4, 5]), 3),
    ):
        if random.random() < 0.85:
            sketch.put(kind, column, at)
    return sketch.draft([], f"attackers {monster}", say("drill-army"))


def formation_first(random: Random) -> Draft:
    """Fighters strike together, and then one of them may try again."""
    sketch, rank = Sketch(random, 3), random.choice([1, 2])
    members = [sketch.put("fighter", column, rank) for column in range(random.choice([2, 2, 2, 3]))]
    target = sketch.put(random.choice(monsters_with_life(len(members) + 2)), 1, rank - 1)
    tries = [members, *([[members[1]]] if random.random() < 0.7 else [])]
    return _volley(random, sketch, tries, target)


def member_first(random: Random) -> Draft:
    """A fighter strikes alone, among tries at a formation with one neighbour or the other."""
    sketch, rank = Sketch(random, 3), random.choice([1, 2])
    partner, fighter = sketch.put("fighter", 0, rank), sketch.put("fighter", 1, rank)
    neighbour = sketch.put(random.choice(MELEE), 2, rank)
    target = sketch.put(random.choice(monsters_with_life(4)), 1, rank - 1)
    tries = [[fighter], [partner, fighter]]
    if random.random() < 0.7:
        tries.insert(0, [fighter, neighbour])
    elif random.random() < 0.5:
        tries.append([partner])
    return _volley(random, sketch, tries, target)


def _volley(random: Random, sketch: Sketch, tries: Sequence[list[str]], target: str) -> Draft:
    wizard = sketch.put("wizard", random.randrange(3), 3)
    if len(tries) < 3 and random.random() < 0.7:
        tries = [*tries, [wizard]]
    intro = say("drill-volley", target=sketch.name(target), tries=[sketch.attacker(who) for who in tries])
    # No unit tries twice by itself, so the stated rules on formations settle every refusal.
    return sketch.draft([attack(who, target) for who in tries], f"life {target}", intro, ["attack.once"])


def ganging_up(random: Random) -> Draft:
    """Two monsters, each hit by the one or two fighters beside it."""
    sketch, moves = Sketch(random, 5), []
    for column, flank in ((1, 0), (3, 4)):
        monster = sketch.put(random.choice([*KNOWN_MONSTERS, "golem"]), column, 1)
        fighters = [sketch.put("fighter", column, 2)]
        if random.random() < 0.6:
            fighters.append(sketch.put("fighter", flank, 1))
        moves += [attack([fighter], monster) for fighter in fighters]
    return sketch.draft(moves, "kills", say("drill-ganging-up"), deck=["kobold"])
