"""The numbers and shapes that a question rests on, and that the manual doesn't give."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from rulebook_engine.authoring import Given, Message, Source, Variant, of_kind
from rulebook_engine.kingsguard import GAME, names
from rulebook_engine.kingsguard.course.reading import Trial, outcomes, pack_of
from rulebook_engine.kingsguard.grid import Cell
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.rules.army import Attack
from rulebook_engine.kingsguard.rules.deploy import Swap
from rulebook_engine.kingsguard.rules.enemy import (
    Attacker,
    Enemy,
    Priority,
    most_pointed_at,
    priorities,
    sure_kills,
    toward_the_fuller_side,
)
from rulebook_engine.kingsguard.rules.forms import Formation, formations, placements
from rulebook_engine.kingsguard.rules.reach import reach
from rulebook_engine.kingsguard.rules.slide import Slide
from rulebook_engine.kingsguard.rules.state import State

_OURS: tuple[Source, ...] = ("stand-in", "inferred")


def givens(trial: Trial) -> Iterator[Given]:
    yield from _figures(trial)
    yield from _shapes(trial)
    if outcomes(trial, Enemy):
        yield from _CHOICE
    if trial.start.phase == "slide" or outcomes(trial, Slide):
        yield Given("inferred", say("assumes-slide-step"), "slide.step")


def _choosing(rule: str, key: str, *by: Priority) -> Given:
    """A part of how a monster chooses, which matters if choosing by these priorities would end otherwise."""
    without = Variant(f"without-{key}", rule, priorities.replaced_by(lambda _: by))
    return Given("inferred", say(f"given-{key}"), rule, without=without)


def _last_of_equals(state: State, monster: Attacker, candidates: Sequence[Cell]) -> Sequence[Cell]:
    return [max(candidates)]


_ARROWS = _choosing("enemy.crowd", "most-arrows", toward_the_fuller_side, sure_kills)
_CHOICE = (
    _ARROWS,
    *(replace(_ARROWS, without=ruling) for ruling in GAME.rulings if ruling.id == "crowd-counts-all"),
    _choosing("enemy.crowd", "fuller-side", most_pointed_at, sure_kills),
    _choosing("enemy.sure", "tie", most_pointed_at, toward_the_fuller_side, sure_kills, _last_of_equals),
)


def _figures(trial: Trial) -> Iterator[Given]:
    """The cards show their figures, so one line will do. Its mark opens the list of those that are ours."""
    pack = pack_of(trial)
    listed: dict[Source, list[Message]] = {source: [] for source in _OURS}
    for kind, key in sorted(set(_figures_in_play(trial))):
        card = pack.units.get(kind) or pack.monsters[kind]
        if (source := card.source_of(key)) in listed:
            value = {} if key == "arrows" else {"value": getattr(card, key)}
            listed[source].append(say(f"given-{key}", name=names.card(pack, kind), **value))
    details = {
        source: say(f"given-figures-{source}", figures=them) for source, them in listed.items() if them
    }
    if details:
        first, *second = details.values()
        detail = say("given-figures-both", first=first, second=second) if second else first
        yield Given(next(iter(details)), say("given-figures"), detail=detail)


def _figures_in_play(trial: Trial) -> Iterator[tuple[str, str]]:
    """The kind and key of each number that an attack, or a monster's choice of target, depends on."""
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
    forms, built = pack_of(trial).forms, set(_forms_built(trial))
    for name in sorted(built.union(_forms_in_play(trial))):
        form = forms[name]
        # The text describes our whole formation, so it doesn't fit one that its owner has changed.
        is_ours = "own" not in map(form.source_of, ("unit", "shape", "targets"))
        if is_ours and (source := form.source_of("shape")) in _OURS:
            text = say("given-shape", form=names.form(name, form.name), shape=say.name("given-shape", name))
            without = None if name in built else _without(name)
            yield Given(source, text, detail=say("given-shape-detail"), without=without)


@cache
def _without(form: str) -> Variant:
    def others(state: State) -> Sequence[Formation]:
        return [placed for placed in placements.ours(state) if placed.form != form]

    return Variant(f"without-{form}", "form.shape", placements.replaced_by(others))


def _forms_in_play(trial: Trial) -> Iterator[str]:
    """The forms that could strike a monster, or that shield a unit under attack."""
    for position in (trial.start, *(outcome.position for outcome in trial.outcomes)):
        threatened = _threatened(trial, position)
        for made in formations(State(trial.rules, position)):
            strikes = position.phase == "army" and any(cell in position.monsters for cell in made.targets)
            shields = made.life and threatened.intersection(made.members)
            if strikes or shields:
                yield made.form


def _forms_built(trial: Trial) -> Iterator[str]:
    if trial.moves and isinstance(trial.moves[-1], Swap | Slide) and not trial.refusals:
        before, after = (set(formations(State(trial.rules, at))) for at in (trial.start, trial.position))
        yield from (made.form for made in after - before)


def _threatened(trial: Trial, position: Position) -> set[Cell]:
    attacking = position.monsters if position.phase == "monsters" else ()
    return {cell for monster in attacking for cell in reach(State(trial.rules, position), monster)}
