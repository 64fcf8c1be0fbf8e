"""The five-minute exam's questions, on what the first game and its summary teach."""

from dataclasses import replace
from random import Random

from rulebook_engine.authoring import Draft, Essential
from rulebook_engine.sinister.course.drills import actions, story, ways
from rulebook_engine.sinister.course.drills.cards import deal_ritual, in_place
from rulebook_engine.sinister.course.drills.sketch import BLUE, RED, Sketch, moves_along
from rulebook_engine.sinister.grid import CELLS, HALLWAY
from rulebook_engine.sinister.pack.items import USABLE
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import Deck

_VERBS = ("move", "explore", "pickup", "channel", "ritual")


def winning_shard(random: Random) -> Draft:
    """The sorcerer has 1 health. A shard lies a move or two away, and another item nearer."""
    sketch, path = actions.on_foot(random, random.randint(1, 2))
    sketch.sorcerer_health, sketch.actions = 1, len(path) + 2
    (shard,) = sketch.shards(1)
    sketch.put(path[-1], shard)
    sketch.put(sketch.player.at, random.choice(USABLE))
    return sketch.draft([*moves_along(path), f"pickup {shard}"], "phase = won", say("quick-win"))


def _a_move_away(sketch: Sketch, verb: str) -> Draft:
    goal = f"sorcerer_health <= {sketch.sorcerer_health - 1}"
    sketch.actions = 3
    return sketch.draft([*ways.one_step_away(sketch), verb], goal, say("quick-wound"))


def ritual(random: Random) -> Draft:
    """The one ritual whose card the manual shows."""
    sketch = in_place(random, "cursed-canopy")
    deal_ritual(sketch, sketch.pack.rituals["cleansing"], BLUE)
    return _a_move_away(sketch, "ritual")


def channel(random: Random) -> Draft:
    """The one class whose first place the manual gives."""
    sketch = in_place(random, "eerie-estuary")
    sketch.change(BLUE, class_="portal-master")
    return _a_move_away(sketch, "channel")


def errands(random: Random) -> Draft:
    """Two to four actions, of which using an item is the one that people take to be free."""
    sketch, path = actions.on_foot(random, random.randint(0, 2))
    sketch.give(BLUE, "herb")
    sketch.change(BLUE, health=2)
    sketch.put(path[-1] if path else sketch.player.at, item := random.choice(("boots", "pendant")))
    moves = [*moves_along(path), f"pickup {item}"]
    moves.insert(random.randint(0, len(moves)), "use herb")
    return sketch.told(moves, "actions")


def last_cards(random: Random) -> Draft:
    sketch, _ = actions.on_foot(random, 0)
    sketch.story = Deck(sketch.story[: random.choice([0, 0, 1])])
    return sketch.draft(["end"], "outcome", say("quick-last-cards", count=len(sketch.story)))


def last_minions(random: Random) -> Draft:
    """The sorcerer stops on an empty face-up tile, with six or seven minions on the map."""
    sketch, passed, last = story.crossing(random)
    free = [cell for cell in CELLS if cell not in (HALLWAY, sketch.sorcerer, passed, last)]
    for cell in (cells := random.sample(free, random.choice([6, 7]))):
        sketch.flip(cell)
    sketch.add_minions(cells)
    return sketch.draft(["story"], "outcome", say("quick-last-minions", count=len(cells)))


def faint(random: Random) -> Draft:
    sketch, passed, _ = story.crossing(random)
    sketch.stand(RED, passed)
    sketch.change(RED, health=1)
    sketch.give(RED, *sketch.shards(count := random.randint(1, 3)))
    draft = sketch.draft(["story"], "sorcerer-health")
    return replace(draft, intro=say("quick-faint", count=count))


ESSENTIALS = (
    [Essential(winning_shard, ("pickup.shard", "end.win", "move.adjacent"), _VERBS)],
    [Essential(errands, ("turn.actions", "use.item")), Essential(ways.walled_in, ("move.adjacent",))],
    [
        Essential(actions.fight_health, ("move.minion",)),
        Essential(actions.visit, ("move.sorcerer",)),
        Essential(story.in_his_path, ("sorcerer.damage", "sorcerer.walk")),
    ],
    [Essential(ritual, ("ritual.needs",), _VERBS), Essential(channel, ("channel.place",), _VERBS)],
    [Essential(faint, ("faint.drop", "sorcerer.damage"))],
    [Essential(last_cards, ("end.story",)), Essential(last_minions, ("end.minions", "minion.place"))],
)
