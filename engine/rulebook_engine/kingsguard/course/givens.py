"""The numbers and shapes that a question rests on, and that the manual doesn't give."""

from collections.abc import Iterator

from rulebook_engine.core.game import Source
from rulebook_engine.core.messages import Message
from rulebook_engine.core.rules import of_kind
from rulebook_engine.kingsguard import GAME, names
from rulebook_engine.kingsguard.course.reading import Trial, outcomes, pack_of
from rulebook_engine.kingsguard.grid import Cell
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.rules.army import Attack
from rulebook_engine.kingsguard.rules.deploy import Swap
from rulebook_engine.kingsguard.rules.enemy import Enemy
from rulebook_engine.kingsguard.rules.forms import formations
from rulebook_engine.kingsguard.rules.reach import reach
from rulebook_engine.kingsguard.rules.slide import Slide
from rulebook_engine.kingsguard.rules.state import State
from rulebook_engine.kingsguard.words import say
from rulebook_engine.teaching.course import Given

_OURS: tuple[Source, ...] = ("stand-in", "inferred")


def givens(trial: Trial) -> Iterator[Given]:
    yield from _figures(trial)
    yield from _shapes(trial)
    # Drills keep to positions where fair readings of these agree, and still say which one is ours.
    if any(event.rule == "enemy.crowd" for event in trial.events):
        yield _ruling("enemy.crowd")
    if trial.start.phase == "slide" or outcomes(trial, Slide):
        yield _ruling("slide.step")


def _ruling(rule: str) -> Given:
    note = GAME.notes[rule]
    return Given("inferred", note.ruling or note.text, rule)


def _figures(trial: Trial) -> Iterator[Given]:
    pack = pack_of(trial)
    listed: dict[Source, list[Message]] = {source: [] for source in _OURS}
    for kind, key in sorted(set(_figures_in_play(trial))):
        card = pack.units.get(kind) or pack.monsters[kind]
        if (source := card.source_of(key)) in listed:
            value = {} if key == "arrows" else {"value": getattr(card, key)}
            listed[source].append(say(f"given-{key}", name=names.card(pack, kind), **value))
    for source, figures in listed.items():
        if figures:
            yield Given(source, say(f"given-figures-{source}", figures=figures))


def _figures_in_play(trial: Trial) -> Iterator[tuple[str, str]]:
    """Kind and key of each figure that a blow, struck or weighed, depends on."""
    rules = trial.rules
    for before in (outcome.before for outcome in outcomes(trial, Attack)):
        for attack in of_kind(Attack, rules.legal(before)):
            yield before.monsters[attack.target], "life"
            if len(attack.members) == 1:
                yield before.units[attack.members[0]].kind, "attack"
    for before in (outcome.before for outcome in outcomes(trial, Enemy)):
        for cell, kind in before.monsters.items():
            yield kind, "arrows"
            for unit in filter(None, map(before.units.get, reach(State(rules, before), cell))):
                yield from ((kind, "attack"), (unit.kind, "life"))


def _shapes(trial: Trial) -> Iterator[Given]:
    forms = pack_of(trial).forms
    for name in sorted(set(_forms_in_play(trial))):
        if (source := forms[name].source_of("shape")) in _OURS:
            shape = say.name("given-shape", name)
            yield Given(
                source, say("given-shape", form=names.form(name, forms[name].name), shape=shape), "form.shape"
            )


def _forms_in_play(trial: Trial) -> Iterator[str]:
    """The forms that could strike a monster, that shield a unit under attack, or that the moves build."""
    rules = trial.rules
    positions = [trial.start, *(outcome.position for outcome in trial.outcomes)]
    for position in positions:
        threatened = _threatened(trial, position)
        for made in formations(State(rules, position)):
            strikes = position.phase == "army" and any(cell in position.monsters for cell in made.targets)
            shields = made.life and threatened.intersection(made.members)
            if strikes or shields:
                yield made.form
    if trial.moves and isinstance(trial.moves[-1], Swap | Slide) and not trial.refusals:
        before, after = (set(formations(State(rules, at))) for at in (trial.start, trial.position))
        yield from (made.form for made in after - before)


def _threatened(trial: Trial, position: Position) -> set[Cell]:
    attacking = position.monsters if position.phase == "monsters" else ()
    return {cell for monster in attacking for cell in reach(State(trial.rules, position), monster)}
