"""The referee's answer: what comes of a question first, and then the steps that lead to it."""

from collections.abc import Sequence
from dataclasses import replace

from rulebook_widgets.activities.moves import MoveMaker
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action
from rulebook_widgets.screens.pieces import citation, step_caption
from rulebook_widgets.screens.screen import Screen
from rulebook_widgets.screens.tree import NOTHING, Node, spaced, tag
from rulebook_widgets.view import Offer


def answer_screen(trial: MoveMaker, actions: Sequence[Action], tools: Sequence[Action]) -> Screen:
    """The answer to a question, which is the refusal if the rules refuse it."""
    game = trial.view.game
    trial.sum_up()
    answer = trial.summary(in_full=True) or trial.said()
    caption = tag("div", [tag("strong", say("referee-answer")), answer], "rt-answer")
    screen = trial.draw(
        trial.act, tools, offer=Offer(None), caption=caption + _rulings(trial), actions=actions
    )
    if trial.is_showing_steps or not screen.diagram:
        return screen
    steps = tag("ol", (tag("li", step_caption(game, step)) for step in trial.steps))
    listed = tag("div", [tag("h2", say("referee-steps")), steps], "rt-steps")
    return replace(
        screen,
        diagram=replace(screen.diagram, on_place=None, on_drag=None),
        beside=[listed] if trial.steps else [],
    )


def _rulings(trial: MoveMaker) -> Node:
    """The rulings that decided a step, so that the answer alone is never taken for the manual's."""
    game = trial.view.game
    rules = dict.fromkeys(
        step.rule
        for step in trial.steps
        if step.rule and (step.inferred or game.notes[step.rule].source != "stated")
    )
    cited = [citation(game, rule, inferred=True) for rule in rules]
    return tag("div", spaced([say("referee-rulings"), *cited]), "rt-aside") if cited else NOTHING
