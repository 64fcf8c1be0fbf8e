"""How the greedy bot and the planner choose among goals.

The planner doesn't plan the team's turns together, beyond leaving or handing over a shard that another needs.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from rulebook_engine.authoring import Move, of_kind
from rulebook_engine.sinister.bots.blunders import danger, waste
from rulebook_engine.sinister.bots.foresight import winning_line
from rulebook_engine.sinister.bots.goals import Objective, Survey
from rulebook_engine.sinister.bots.options import option_worth
from rulebook_engine.sinister.bots.routes import tools
from rulebook_engine.sinister.position import ACTIONS_A_TURN, Position
from rulebook_engine.sinister.rules.aiming import AimedMove
from rulebook_engine.sinister.rules.carrying import PickUp
from rulebook_engine.sinister.rules.choices import Choose, PlayOn, Take
from rulebook_engine.sinister.rules.classes import Ability
from rulebook_engine.sinister.rules.emergency import Emergency
from rulebook_engine.sinister.rules.exploring import Explore
from rulebook_engine.sinister.rules.moving import MoveTo
from rulebook_engine.sinister.rules.rituals import Keep
from rulebook_engine.sinister.rules.story import Story
from rulebook_engine.sinister.rules.turn import End
from rulebook_engine.sinister.ruleset import SinisterRules

# The least worth of a goal that the greedy bot goes for, and the least that the planner wants of an action.
_GREEDY_WORTH = 0.7
_PLANNER_RATE = 0.02
# Added to each goal's cost, so that a great goal some way off beats a string of trifles.
_PATIENCE = 0.7


def greedy(rules: SinisterRules, position: Position, legal: Sequence[Move]) -> Move:
    """The greedy bot's move: toward whatever pays best.

    It stocks no items, uses none to travel, and looks out for no danger.
    """
    if len(legal) == 1:
        return legal[0]
    survey = Survey(rules, position, with_tools=False)
    if position.phase == "choice":
        return _choice(survey, legal).moves[0]
    goals = [goal for goal in survey.goals() if goal.worth >= _GREEDY_WORTH and goal.moves[0] in legal]
    return max(goals, key=_rate).moves[0] if goals else End()


def plan(rules: SinisterRules, position: Position, legal: Sequence[Move]) -> Objective:
    """The planner's goal: a sure win, or else the best value per action whose first move is safe."""
    here = position.player.at
    if position.phase == "story":
        return Objective("story", (Story(),), here)
    if position.phase == "actions" and not (position.actions or position.boots):
        return Objective("rest", (End(),), here)
    if PlayOn() in legal:
        return Objective("by-hand", (PlayOn(),), here)
    if line := winning_line(rules, position):
        return Objective("win", line, here)
    survey = Survey(rules, position)
    if position.phase == "choice":
        return _choice(survey, legal)
    goals = [_or_waiting(position, goal) for goal in survey.goals() if _rate(goal) >= _PLANNER_RATE]
    options = [_with_boots(survey, goal) for goal in sorted(goals, key=_rate, reverse=True)]
    options.append(Objective("rest", (End(),), here))
    options += [Objective("dodge", (move,), here) for move in legal if _could_dodge(move)]
    refused = set()
    for goal in options:
        if (move := goal.moves[0]) in legal and move not in refused:
            if not (danger(rules, position, move) or waste(rules, position, move)):
                return goal
            refused.add(move)
    return Objective("rest", (End(),), here)


def _could_dodge(move: Move) -> bool:
    """Whether the move may keep off a danger, or at least does no harm."""
    return not move.aim if isinstance(move, AimedMove) else isinstance(move, MoveTo | Explore | PickUp)


def _rate(goal: Objective) -> float:
    return goal.worth / (goal.cost + _PATIENCE)


def _or_waiting(position: Position, goal: Objective) -> Objective:
    """The goal, or waiting if it needs an emergency plan, which only the start of a turn allows."""
    if isinstance(goal.moves[0], Emergency) and position.actions < ACTIONS_A_TURN:
        return goal._replace(purpose="wait", moves=(End(),))
    return goal


def _with_boots(survey: Survey, goal: Objective) -> Objective:
    """The goal with boots put on first, if they save enough steps."""
    position = survey.position
    steps = len(list(takewhile(lambda move: isinstance(move, MoveTo), goal.moves)))
    for tool in tools(survey.state, "boots") if not position.boots else ():
        if steps >= (2 if isinstance(tool.move, Ability) or not survey.later_turns else 3):
            return goal._replace(moves=(tool.move, *goal.moves))
    return goal


def _choice(survey: Survey, legal: Sequence[Move]) -> Objective:
    if survey.position.drawn:
        cards = survey.rules.pack.rituals
        keep = max(of_kind(Keep, legal), key=lambda move: survey.ritual_promise(cards[move.card]))
        return Objective("keep", (keep,), survey.here, keep.card)

    if choices := of_kind(Choose, legal):
        best = max(
            choices, key=lambda move: option_worth(survey.rules, survey.position, move, survey.item_worth)
        )
        return Objective("choose", (best,), survey.here)

    def merit(move: Take) -> tuple[float, float]:
        # Of equal items, take the one that would be hardest to fetch.
        route = survey.routes.get(move.spot)
        return survey.item_worth(move.item), route.cost if route else float("inf")

    take = max(of_kind(Take, legal), key=merit)
    return Objective("take", (take,), take.spot, take.item)
