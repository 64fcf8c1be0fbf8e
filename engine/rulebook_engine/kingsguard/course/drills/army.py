"""Drills on the army's attack: reach, formations and damage."""

from collections.abc import Sequence
from dataclasses import replace
from math import dist
from random import Random

from rulebook_engine.authoring import Draft
from rulebook_engine.kingsguard.course.drills.sketch import (
    KNOWN_MONSTERS,
    MELEE,
    SUPPORT,
    Sketch,
    attack,
    corrected_form,
    monsters_with_life,
    sketch_of,
)
from rulebook_engine.kingsguard.pack import Form
from rulebook_engine.kingsguard.phrasebook import say


def surrounded(random: Random) -> Draft:
    """A monster in the box, with units on both sides of the limits of their reach."""
    sketch, rank = Sketch(random, 6), random.choice([1, 1, 2])
    monster = sketch.put(random.choice(monsters_with_life(random, 1)), 1, rank)
    melee = iter(random.sample(MELEE, 3))
    sketch.put(next(melee), 1, rank + 1)
    flank = random.choice([0, 2])
    for kind, column, at in (
        (next(melee), 0, rank),
        (next(melee), flank, rank + 1),
        ("archer", random.choice([3, 3, 4, 5, 5]), rank),
        ("archer", random.choice([2 - flank, 3]), 3),
        ("wizard", random.choice([4, 5]), 3),
    ):
        if random.random() < 0.85:
            sketch.put(kind, column, at)
    return sketch.draft([], f"attackers {monster}", say("drill-army"))


def formation_first(random: Random) -> Draft:
    """A pair strikes, and then one of them may try again. The target outlasts all but one way of counting."""
    if form := corrected_form(random, "attack"):
        return _own_formation(random, form, is_first=True)
    sketch, rank = Sketch(random, 3), random.choice([1, 2])
    kind, tries_again = random.choice(["fighter", "fighter", "fighter", "armor"]), random.random() < 0.7
    members = [sketch.put(kind, column, rank) for column in range(2)]
    life = 6 if kind == "fighter" and tries_again else 5
    target = sketch.put(random.choice(monsters_with_life(random, life)), 1, rank - 1)
    sketch.put(random.choice(SUPPORT), random.randrange(3), 3)
    return volley(sketch, [members, members[1:]] if tries_again else [members], target)


def member_first(random: Random) -> Draft:
    """A fighter strikes alone, among tries at a formation with one neighbour or the other."""
    if form := corrected_form(random, "attack"):
        return _own_formation(random, form, is_first=False)
    sketch, rank = Sketch(random, 3), random.choice([1, 2])
    partner, fighter = sketch.put("fighter", 0, rank), sketch.put("fighter", 1, rank)
    neighbour = sketch.put(random.choice(MELEE), 2, rank)
    target = sketch.put(random.choice(monsters_with_life(random, 4)), 1, rank - 1)
    tries = [[fighter], [partner, fighter]]
    if random.random() < 0.7:
        tries.insert(0, [fighter, neighbour])
    elif random.random() < 0.5:
        tries.append([partner])
    wizard = sketch.put("wizard", random.randrange(3), 3)
    if len(tries) < 3 and random.random() < 0.7:
        tries.append([wizard])
    return volley(sketch, tries, target)


def _own_formation(random: Random, form: Form, *, is_first: bool) -> Draft:
    """An owner's formation strikes before or after one of its members tries alone."""
    sketch, cells, targets = sketch_of(random, form)
    members = [sketch.put(form.unit, *cell) for cell in cells]
    aim = random.choice(targets)
    target = sketch.put(random.choice(monsters_with_life(random, 2 * (form.attack or 0))), *aim)
    nearest = min(zip(cells, members, strict=True), key=lambda pair: dist(pair[0], aim))[1]
    return volley(sketch, [members, [nearest]] if is_first else [[nearest], members], target)


def volley(sketch: Sketch, tries: Sequence[list[str]], target: str) -> Draft:
    intro = say("drill-volley", target=sketch.name(target), tries=[sketch.attacker(who) for who in tries])
    # No unit tries twice by itself, so the stated rules on formations settle every refusal.
    draft = sketch.draft([attack(who, target) for who in tries], f"life {target}", intro, ["attack.once"])
    return replace(draft, tries=True)


def ganging_up(random: Random) -> Draft:
    """A golem that takes two fighters' blows, a kobold that takes one, and a third monster that takes one."""
    sketch = Sketch(random, 6)
    golem = sketch.put("golem", 1, 1)
    moves = [attack([sketch.put("fighter", column, rank)], golem) for column, rank in ((1, 2), (0, 1))]
    for column, kind in zip(random.sample([3, 5], 2), ("kobold", random.choice(KNOWN_MONSTERS)), strict=True):
        rank = random.choice([0, 1])
        moves.append(attack([sketch.put("fighter", column, rank + 1)], sketch.put(kind, column, rank)))
    return sketch.draft(moves, "kills", say("drill-ganging-up"), deck=["kobold"])
