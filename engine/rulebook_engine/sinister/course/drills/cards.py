"""Drills about class and ritual cards."""

from random import Random

from rulebook_engine.authoring import Draft
from rulebook_engine.sinister.course.drills.sketch import BLUE, RED, Sketch, drill_pack, moves_along
from rulebook_engine.sinister.course.drills.ways import explorations, unexplored
from rulebook_engine.sinister.grid import CELL_NAMES, RINGS, Spot
from rulebook_engine.sinister.pack import ClassFace, RitualCard
from rulebook_engine.sinister.pack.effects import Effect
from rulebook_engine.sinister.pack.items import USABLE, is_shard
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import RITUALS_DRAWN, TOP_LEVEL
from rulebook_engine.sinister.rules.aiming import place_portal, portal_lines
from rulebook_engine.sinister.rules.spaces import find_place

_FREE_HERB = Effect("free", subject="herb")


def in_place(random: Random, place: str) -> Sketch:
    pack = drill_pack(random)
    face = next(face for face in pack.tiles.values() if place in face.places)
    cell = random.choice(RINGS[face.kind])
    sketch = Sketch(random, around=cell)
    sketch.fetch(face.id, cell)
    sketch.change(BLUE, at=find_place(sketch, place)[0])
    return sketch


def _plain_rituals(random: Random) -> list[RitualCard]:
    """The ritual cards that need shards alone, and whose text asks nothing."""
    return [
        card
        for card in drill_pack(random).rituals.values()
        if all(map(is_shard, card.needs)) and all(effect.verb == "heal" for effect in card.effects)
    ]


def deal_ritual(sketch: Sketch, card: RitualCard, carrier: int) -> None:
    others = [other for other in sketch.pack.rituals if other != card.id]
    sketch.rituals = tuple(sketch.random.sample(others, 2 * RITUALS_DRAWN))
    sketch.change(BLUE, ritual=card.id)
    sketch.give(carrier, *card.needs)


def _healers(random: Random) -> list[tuple[ClassFace, int]]:
    """Each class action that heals, which needs no target and no answer."""
    return [
        (face, level)
        for face in drill_pack(random).classes.values()
        for level, ability in enumerate(face.abilities, 1)
        if ability.verb == "heal" or ability == _FREE_HERB
    ]


def _healer(random: Random, *, free: bool = False) -> tuple[Sketch, str]:
    """A sketch in which Blue is hurt, and may have outgrown the level of the class action that heals."""
    healers = [pair for pair in _healers(random) if not free or pair[0].abilities[pair[1] - 1] == _FREE_HERB]
    face, level = random.choice(healers)
    sketch = Sketch(random)
    sketch.stand(BLUE, sketch.any_cell())
    sketch.change(BLUE, class_=face.id, level=random.randint(level, TOP_LEVEL), health=1)
    return sketch, f"ability {level}"


def _far_talisman(sketch: Sketch) -> str:
    sketch.give(BLUE, "talisman")
    sketch.flip(cell := sketch.any_cell(sketch.player.at.cell))
    return f"use talisman {CELL_NAMES[cell]} {sketch.random.randint(1, 3)}"


def _small_find(sketch: Sketch) -> str:
    sketch.put(sketch.player.at, item := sketch.random.choice(("boots", "pendant")))
    return f"pickup {item}"


def second_place(random: Random) -> Draft:
    face = random.choice(list(drill_pack(random).classes.values()))
    sketch = in_place(random, face.channel[1])
    sketch.change(BLUE, class_=face.id)
    sketch.put(sketch.player.at, *(shards := sketch.shards(random.randint(1, 3))))
    return sketch.told(
        [*(f"pickup {shard}" for shard in shards), "channel"], "sorcerer-health", "drill-tries"
    )


def class_actions(random: Random) -> Draft:
    sketch, ability = _healer(random)
    moves = [ability] * random.randint(1, 2) + [_small_find(sketch)]
    moves = random.sample(moves, len(moves)) + moves_along(sketch.stroll(1))
    return sketch.draft(moves, "first-refused")


def free_action(random: Random) -> Draft:
    sketch, ability = _healer(random, free=True)
    return sketch.told([ability, *moves_along(sketch.stroll(random.randint(0, 2)))], "actions")


def whose_shard(random: Random) -> Draft:
    card = random.choice(_plain_rituals(random))
    sketch = in_place(random, card.place)
    deal_ritual(sketch, card, RED)
    sketch.change(RED, at=sketch.player.at)
    sketch.put(sketch.player.at, *(shards := sketch.shards(random.randint(1, 2), but=card.needs)))
    return sketch.told([*(f"pickup {shard}" for shard in shards), "ritual"], "sorcerer-health", "drill-tries")


def after_ritual(random: Random) -> Draft:
    card = random.choice(_plain_rituals(random))
    sketch = in_place(random, card.place)
    deal_ritual(sketch, card, BLUE)
    sketch.give(BLUE, *random.sample(USABLE, random.randint(0, 2)))
    sketch.put(sketch.player.at, *(found := random.sample(USABLE, 2)))
    return sketch.told([*(f"pickup {item}" for item in found), "ritual"], "carried")


def rich_ritual(random: Random) -> Draft:
    """A ritual after Blue has explored.

    Two items lie in the tile's other space, which a portal may have opened.
    """
    card = random.choice(_plain_rituals(random))
    sketch = in_place(random, card.place)
    deal_ritual(sketch, card, BLUE)
    moves = ["ritual"]
    for line in portal_lines(sketch)[:1]:
        beyond = next(Spot(line.cell, end) for end in line.ends if end != sketch.player.at.space)
        sketch.put(beyond, *(items := random.sample(USABLE, 2)))
        moves = [*(f"pickup {item}" for item in items), *moves]
        if random.random() < 2 / 3:
            place_portal(sketch, line)
    moves = [*explorations(unexplored(sketch, sketch.player.at)), *moves]
    return sketch.told(moves, "carried", "drill-tries")


def busy_turn(random: Random) -> Draft:
    """A free class action, an item used and an item dropped."""
    sketch, ability = _healer(random, free=True)
    dropped = random.sample(("boots", "pendant"), random.randint(1, 2))
    sketch.give(BLUE, *dropped)
    moves = [ability, _far_talisman(sketch), *(f"drop {item}" for item in dropped)]
    return sketch.told(random.sample(moves, len(moves)), "actions", "drill-tries")


def bold_plan(random: Random) -> Draft:
    """Steps that are all allowed, though each looks doubtful to someone, unless a class action repeats."""
    sketch, ability = _healer(random)
    parts = [[ability], [_far_talisman(sketch)]]
    cells = [cell for cell in unexplored(sketch, sketch.player.at) if CELL_NAMES[cell] not in parts[1][0]]
    parts.append([*explorations(cells), _small_find(sketch)] if cells else [ability])
    moves = [move for part in random.sample(parts, len(parts)) for move in part]
    return sketch.draft(moves, "first-refused")


def hopeful_tries(random: Random) -> Draft:
    """Steps that are forbidden, though each looks fine to someone, and perhaps one that is allowed."""
    rituals = _plain_rituals(random)
    pairs = [
        (face, card)
        for face in drill_pack(random).classes.values()
        for card in rituals
        if card.place == face.channel[1] and face.abilities[0].verb != "passive"
    ]
    face, card = random.choice(pairs)
    sketch = in_place(random, card.place)
    deal_ritual(sketch, card, RED)
    at = sketch.player.at
    sketch.change(RED, at=at)
    sketch.change(BLUE, class_=face.id, health=2)
    sketch.used, sketch.actions = (1,), 3
    moves = ["ritual", "channel", "ability 1"]
    wanted = face.abilities[0].subject
    for spot in [spot for spot in sketch.spaces(at.cell) if spot != at][:1]:
        sketch.put(spot, item := wanted if wanted in USABLE else "boots")
        moves.append(f"pickup {item}")
    random.shuffle(moves)
    moves.insert(random.randint(len(moves) - 2, len(moves)), _far_talisman(sketch))
    return sketch.draft(moves, "first-allowed", say("drill-level-one-used"))
