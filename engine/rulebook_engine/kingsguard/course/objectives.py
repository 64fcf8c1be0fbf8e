"""The goals that a teacher can set for moves that they have played."""

from collections.abc import Iterator

from rulebook_engine.authoring import GoalOption
from rulebook_engine.kingsguard import names
from rulebook_engine.kingsguard.course.reading import Trial, outcomes, pack_of
from rulebook_engine.kingsguard.grid import spell
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.rules.advance import Advance
from rulebook_engine.kingsguard.rules.enemy import Enemy


def objectives(trial: Trial) -> Iterator[GoalOption]:
    start, end = trial.start, trial.position
    if end.phase == "won":
        yield GoalOption(say("objective-win"), ("phase = won",))
    yield from _about_monsters(trial)
    yield from _about_units(trial)
    if end.turn > start.turn:
        yield GoalOption(say("objective-turn", turn=end.turn), (f"turn >= {end.turn}",))
    if end.phase not in (start.phase, "won", "lost"):
        yield GoalOption(say("objective-step", step=say(f"phase-{end.phase}")), (f"phase = {end.phase}",))


def _about_monsters(trial: Trial) -> Iterator[GoalOption]:
    pack, start, end = pack_of(trial), trial.start, trial.position
    kinds = list(start.monsters.values())
    for kind in sorted(set(kinds) - set(end.monsters.values())):
        label = say("objective-defeat-kind", card=names.card(pack, kind), count=kinds.count(kind))
        yield GoalOption(label, (f"cards lacks {kind}",))
    # Once the monsters advance, a cell no longer tells which of them is meant.
    for cell, kind in () if outcomes(trial, Advance) else sorted(start.monsters.items()):
        card = start.card_name(pack, cell)
        if cell not in end.monsters and kinds.count(kind) > 1:
            yield GoalOption(say("objective-defeat", card=card), (f"cards.{spell(cell)} != {kind}",))
        if (damage := end.damage.get(cell, 0)) > start.damage.get(cell, 0):
            label = say("objective-damage", card=card, damage=damage)
            yield GoalOption(label, (f"damage.{spell(cell)} >= {damage}",))


def _about_units(trial: Trial) -> Iterator[GoalOption]:
    pack, start, end = pack_of(trial), trial.start, trial.position
    for cell, unit in sorted(end.units.items()):
        if start.kind_at(cell) != unit.kind:
            label = say("objective-stand", card=names.card(pack, unit.kind), cell=spell(cell))
            yield GoalOption(label, (f"cards.{spell(cell)} = {unit.kind}",))
    if (kinds := sorted(unit.kind for unit in end.units.values())) and outcomes(trial, Enemy):
        is_whole = len(kinds) == len(start.units)
        cards = [names.card(pack, kind) for kind in kinds]
        label = say("objective-keep-all") if is_whole else say("objective-keep", cards=cards)
        yield GoalOption(label, (f"cards has {' '.join(kinds)}",))
