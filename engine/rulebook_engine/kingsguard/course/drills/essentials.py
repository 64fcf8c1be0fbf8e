"""The five-minute exam's questions, on what the first game and its summary teach."""

from dataclasses import replace
from functools import partial
from random import Random

from rulebook_engine.authoring import Draft, Essential
from rulebook_engine.kingsguard.course.drills import turns
from rulebook_engine.kingsguard.course.drills.army import volley
from rulebook_engine.kingsguard.course.drills.sketch import KNOWN_MONSTERS, MELEE, SUPPORT, Sketch, attack
from rulebook_engine.kingsguard.phrasebook import say


def last_stand(random: Random) -> Draft:
    """A fighter stands beside both monsters, and the golem needs its blow."""
    sketch, side = Sketch(random, 4), random.choice([(2, 3), (3, 2)])
    kobold, golem = sketch.put("kobold", 1, 1), sketch.put("golem", 2, 2)
    between, behind = sketch.put("fighter", 1, 2), sketch.put("fighter", *side)
    moves = [attack([between], golem), attack([behind], golem), attack([sketch.put("fighter", 0, 1)], kobold)]
    return sketch.draft(moves, "phase = won", say("quick-win"), ["attack.once"])


def shoulder_to_shoulder(random: Random) -> Draft:
    """An ogre that falls only if the pair before it strikes as one and the wizard helps."""
    sketch, rank = Sketch(random, 4), random.choice([1, 2])
    members = sorted(sketch.put("fighter", column, rank) for column in (0, 1))
    ogre = sketch.put("ogre", random.randrange(2), rank - 1)
    moves = [attack(members, ogre), attack([sketch.put("wizard", random.randrange(4), 3)], ogre)]
    return sketch.draft(moves, "phase = won", say("quick-win"), ["attack.once"])


def relief(random: Random) -> Draft:
    """Another unit holds the only cell from which the fighter could hit the monster."""
    sketch = Sketch(random, 3)
    sketch.put(random.choice(KNOWN_MONSTERS), 1, 0)
    post = sketch.put(random.choice(MELEE[1:]), 1, 1)
    (waiting, gap, taken) = random.sample([(0, 1), (1, 2), (2, 1)], 3)
    fighter = sketch.put("fighter", *waiting)
    sketch.put(random.choice(SUPPORT), *taken)
    moves = [f"slide {post} {sketch.cell(*gap)}", f"slide {fighter} {post}"]
    draft = sketch.draft(moves, f"cards.{post} = fighter", say("quick-relief"), ["slide.step"], phase="slide")
    return replace(draft, frame=[draft.frame[0], sketch.corner(3)])


def pair(random: Random, *, is_first: bool) -> Draft:
    """A pair of fighters tries to attack a golem, before or after one of its members."""
    sketch, rank = Sketch(random, 3), random.choice([1, 2])
    members = [sketch.put("fighter", column, rank) for column in range(2)]
    golem = sketch.put("golem", 1, rank - 1)
    return volley(sketch, [members, members[1:]] if is_first else [members[1:], members], golem)


def _prey(sketch: Sketch, monster: str) -> Draft:
    intro, choice = say("drill-monsters-next"), ["enemy.crowd", "enemy.sure"]
    return sketch.draft(["enemy"], f"victims {monster}", intro, choice, phase="monsters", first="monsters")


def diagonal(random: Random) -> Draft:
    """A golem points at one of three units, and not at the one straight ahead."""
    sketch, rank = Sketch(random, 3), random.choice([1, 2])
    for kind, cell in zip(random.sample(MELEE, 3), ((0, rank + 1), (1, rank + 1), (2, rank)), strict=True):
        sketch.put(kind, *cell)
    return _prey(sketch, sketch.put("golem", 1, rank))


def weak_link(random: Random) -> Draft:
    """A kobold points at three units, and is sure to defeat one."""
    sketch, rank = Sketch(random, 3), random.choice([0, 1])
    for column, kind in enumerate(random.sample(["fighter", "armor", "knight"], 3)):
        sketch.put(kind, column, rank + 1)
    return _prey(sketch, sketch.put("kobold", 1, rank))


def open_line(random: Random) -> Draft:
    """A monster in the box, with or without a unit left in its line."""
    # The whole width, so that the King is in the picture. His own line would raise another question.
    sketch, column = Sketch(random, 7), random.choice([1, 2, 4, 5])
    sketch.put(random.choice(KNOWN_MONSTERS), column, 1)
    for other in range(column - 1, column + 2):
        if other != column or random.random() < 1 / 2:
            sketch.put(random.choice(MELEE), other, 3)
    # Its text gives the one ruling that it needs.
    regardless = ["advance.gap", "end.king"]
    draft = sketch.draft(["advance"], "outcome", say("quick-advance"), regardless, phase="advance")
    return replace(draft, frame=[draft.frame[0], sketch.corner(4)])


def clear_board(random: Random) -> Draft:
    """The last monster on the board falls, with or without more in the deck."""
    sketch, rank = Sketch(random, 3), random.choice([0, 1])
    kobold, fighter = sketch.put("kobold", 1, rank), sketch.put("fighter", 1, rank + 1)
    deck = random.choices(KNOWN_MONSTERS, k=random.choice([0, 3, 6]))
    intro = say("quick-clear-board", deck=len(deck))
    return sketch.draft([attack([fighter], kobold)], "outcome", intro, ["attack.once"], deck=deck)


ESSENTIALS = (
    [
        Essential(last_stand, ("attack.damage", "reach.melee", "end.win"), ("attack",)),
        Essential(shoulder_to_shoulder, ("form.attack", "reach.wizard", "end.win"), ("attack",)),
    ],
    [Essential(turns.half_time, ("wheel.first", "turn.order"))],
    [
        Essential(partial(pair, is_first=True), ("form.attack",)),
        Essential(partial(pair, is_first=False), ("form.separate",)),
        Essential(turns.two_turns, ("attack.recover", "attack.damage")),
        Essential(clear_board, ("end.win",)),
    ],
    [Essential(diagonal, ("enemy.arrows",)), Essential(weak_link, ("enemy.sure", "enemy.arrows"))],
    [Essential(relief, ("slide.step", "reach.melee"), ("slide",))],
    [Essential(open_line, ("end.king", "advance.gap"))],
)
