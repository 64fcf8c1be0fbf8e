"""The steps that lead to each question's answer, with their rules."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from rulebook_engine.core.events import Refusal
from rulebook_engine.core.examples import Step, steps_of
from rulebook_engine.core.messages import Message
from rulebook_engine.core.rules import Outcome
from rulebook_engine.sinister import names
from rulebook_engine.sinister.course.reading import Trial, name_place, region, seated
from rulebook_engine.sinister.grid import SPOTS, across_the_map, read_cell
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import Position
from rulebook_engine.sinister.rules.spaces import joined
from rulebook_engine.sinister.rules.state import State

Steps = Iterator[Step[Position]]
Working = Callable[[Trial, str, Sequence[str]], Iterable[Step[Position]]]

# Each of these is a rule's id, or how several ids begin.
_WALK = ("sorcerer.walk", "story.event")
_BLOWS = ("sorcerer.damage", "minion.ambush", "move.sorcerer", "move.minion", "class.passive", "faint.when")
_NOTHING_HAPPENS = "event-no-event"


def _told(trial: Trial, rules: tuple[str, ...], count: Callable[[Position], int] | None = None) -> Steps:
    """The refusals, the events of these rules and those that change the count. A walk is one step."""
    pairs = zip(trial.narrated, trial.results, strict=True)
    refused = (move for move, (_, result) in pairs if isinstance(result, Refusal))
    before = trial.start
    for is_walk, run in groupby(steps_of(trial), lambda step: step.rule == "sorcerer.walk"):
        for step in [_whole_walk(list(run))] if is_walk else run:
            is_wanted = str(step.rule).startswith(rules) and step.caption.key != _NOTHING_HAPPENS
            if step.refused:
                yield _naming(next(refused), step)
            elif is_wanted or (count and count(step.position) != count(before)):
                yield step
            before = step.position


def _whole_walk(steps: Sequence[Step[Position]]) -> Step[Position]:
    end = names.marked(steps[-1].position.sorcerer)
    return replace(steps[-1], caption=say("working-walk", count=len(steps), tile=end))


def _naming(move: Message, step: Step[Position]) -> Step[Position]:
    return replace(step, caption=say("working-move", move=move, step=step.caption))


def _running(
    trial: Trial, rules: tuple[str, ...], count: Callable[[Position], int], total: Callable[[int], Message]
) -> Steps:
    """With the new total after each step that changes it."""
    so_far = count(trial.start)
    for step in _told(trial, rules, count):
        before, so_far = so_far, count(step.position)
        caption = say("working-total", step=step.caption, total=total(so_far))
        yield step if so_far == before else replace(step, caption=caption)


def counting(question_id: str, count: Callable[[Position], int], *rules: str) -> Working:
    return lambda trial, *_: _running(trial, rules, count, lambda n: say(f"total-{question_id}", count=n))


def sorcerer_health(trial: Trial, *_: object) -> Steps:
    """Its events give the totals themselves."""
    return _told(trial, (*_WALK, *_BLOWS, "faint.drop", "faint.return"), lambda at: at.sorcerer_health)


def health(trial: Trial, seat: str, _: Sequence[str]) -> Steps:
    return _running(
        trial,
        (*_WALK, *_BLOWS, "minion.place", "move.adjacent", "use.herb", "faint.return"),
        lambda position: seated(position, seat).health,
        lambda count: say("total-health", who=names.seat(seat), count=count),
    )


def turns(trial: Trial, *_: object) -> Steps:
    yield from _told(trial, (*_WALK, *_BLOWS), lambda position: len(position.story))
    yield Step(trial.position, say("working-turns", count=len(trial.position.story)), "end.story")


def outcome(trial: Trial, *_: object) -> Steps:
    return _told(
        trial,
        ("turn.order", *_WALK, *_BLOWS, "minion.place", "end."),
        lambda position: position.sorcerer_health,
    )


def stop(trial: Trial, *_: object) -> Steps:
    """The card and the whole walk, with each step that is more than a step to the right."""
    steps = [step for step in steps_of(trial) if step.rule in ("turn.order", "sorcerer.walk")]
    for is_walk, run in groupby(steps, lambda step: step.rule == "sorcerer.walk"):
        told = list(run)
        if is_walk:
            told = [*(step for step in told if step.caption.subjects["way"] != "plain"), _whole_walk(told)]
        yield from told


def hurt(trial: Trial, *_: object) -> Steps:
    return _told(trial, ("turn.order", *_WALK, "sorcerer.damage", "minion.ambush", "class.passive"))


def pawn(trial: Trial, *_: object) -> Steps:
    for step in _told(trial, ("move.", "explore.adjacent", "faint.when", "faint.return")):
        yield step
        if step.rule == "explore.adjacent":
            yield Step(step.position, say("working-pawn-stays"), "explore.reveal")


def minions(trial: Trial, corners: str, _: Sequence[str]) -> Steps:
    yield from _told(trial, (*_WALK, "minion.", "move.adjacent", "move.minion", "explore.sorcerer"))
    old = set(trial.start.minions).intersection(trial.position.minions, region(corners))
    if tiles := list(map(names.marked, sorted(old))):
        yield Step(trial.position, say("working-minions-stay", tiles=tiles), "move.minion")


def verdicts(*, until_refused: bool) -> Working:
    """Each move, allowed or refused, up to the first of the kind that is asked for."""

    def work(trial: Trial, *_: object) -> Steps:
        position, results = trial.start, (result for _, result in trial.results)
        for move, result in zip(trial.narrated, results, strict=True):
            if isinstance(result, Outcome):
                position = result.position
                # Paying for an item and crossing the edge come first, but are not what the move is.
                rule = next(it.rule for it in result.events if it.rule not in ("use.item", "move.wrap"))
                yield Step(position, say("working-allowed", move=move), rule)
            else:
                yield _naming(move, Step.of_refusal(position, result))
            if isinstance(result, Refusal) == until_refused:
                return

    return work


def ways(answer: Callable[[Trial, str], frozenset[str]]) -> Working:
    """Why each space can be moved to and each tile explored, and why those chosen in error can't."""

    def work(trial: Trial, corners: str, astray: Sequence[str]) -> Steps:
        position, rules, here = trial.position, trial.rules, trial.position.player.at
        state = State(rules, position)
        if len(spaces := joined(state, state.tiles[here.cell], here.space)) > 1:
            one = [names.marked(SPOTS[here.cell][space]) for space in spaces]
            yield Step(position, say("working-joined", spaces=one), "use.pendant")
        for place in (*sorted(answer(trial, corners)), *astray):
            tile, is_space, _ = place.partition(".")
            verb = "move" if is_space else "explore"
            move = rules.read_move(f"{verb} {place}")
            if objections := rules.objections(position, move):
                yield _naming(move.narrated(state), Step.of_refusal(position, objections[0]))
                continue
            if across_the_map(here.cell, read_cell(tile)):
                yield Step(
                    position,
                    say("event-wrapped", tile=names.scene_of("far-end", read_cell(tile))),
                    "move.wrap",
                )
            yield Step(
                position, say(f"working-can-{verb}", place=name_place(trial, place)), f"{verb}.adjacent"
            )

    return work


def turnable(trial: Trial, corners: str, astray: Sequence[str]) -> Steps:
    face_up = [names.marked(cell) for cell in region(corners) if trial.position.tiles[cell].face_up]
    yield Step(trial.position, say("working-turnable", tiles=face_up), "use.talisman")
    for tile in astray:
        yield Step(
            trial.position, say("refuse-turn-face-down", tile=names.marked(read_cell(tile))), "use.talisman"
        )
