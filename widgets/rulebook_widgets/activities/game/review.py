"""The coach's look back over a game: a plot, and turning points to see on the board."""

from collections.abc import Callable
from functools import partial
from typing import Any

from markupsafe import Markup

from rulebook_engine.core.examples import Step
from rulebook_engine.core.game import Game
from rulebook_engine.core.messages import Message
from rulebook_engine.core.rules import Move
from rulebook_engine.teaching.bots import Remark, find_strategy
from rulebook_engine.teaching.coach import GameReview, TurningPoint, review
from rulebook_widgets.activities.moves import MoveMaker
from rulebook_widgets.board.scene import Scene, Sprite
from rulebook_widgets.board.shapes import Circle, Duo, Path, Point, Shape, Text, line, polygon
from rulebook_widgets.board.svg import scene_svg
from rulebook_widgets.markup import notice, rule_link, tag
from rulebook_widgets.screens.controls import Action
from rulebook_widgets.words import say

_WIDTH, _HEIGHT = 420, 130
_LEFT, _RIGHT, _TOP, _BOTTOM = 46, 406, 12, 104
_LINE, _AREA = Duo("#5b3a9e", "#c3a9ff"), Duo("#5b3a9e22", "#c3a9ff22")
_AXIS, _PAPER = Duo("#5d5568", "#b7aec6"), Duo("#ffffff", "#1d1433")


def remark_html(game: Game[Any], lead: Message | None, remark: Remark, language: str) -> Markup:
    opening = [tag("strong", lead.text(language))] if lead else []
    links = (rule_link(game, rule, language) for rule in remark.rules)
    return Markup(" ").join([*opening, remark.message.text(language), *links])


class ReviewPages:
    """`shown` is the turning point that is on the board. `seek` goes to a move of the game."""

    def __init__(self, moves: MoveMaker, seek: Callable[[int], None]) -> None:
        self.shown: TurningPoint[Any] | None = None
        self._moves, self._seek, self._language = moves, seek, moves.language
        self._strategy = find_strategy(moves.view.game)
        self._found = review(self._strategy, moves.match.history)

    def show(self, point: TurningPoint[Any]) -> None:
        """A mistake is shown before it was made, with the better move. Anything else is shown after."""
        self._seek(point.number - 1 if point.better else point.number)
        self.shown = point
        if point.better:
            self._moves.tell(Markup(), point.better.why.marks)
        else:
            self._moves.recall()

    def caption(self) -> Markup:
        if self.shown:
            return self._in_words(self.shown)
        points = self._found.turning_points
        mistakes = sum(point.kind == "mistake" for point in points)
        words = say("review-verdict", mistakes=mistakes) if points else say("review-steady")
        return tag("div", words.text(self._language), "rt-prompt")

    def actions(self, try_move: Callable[[Move], None]) -> list[Action]:
        points, shown = self._found.turning_points, self.shown
        if shown is None:
            return [self._button(point, is_primary=point is points[0]) for point in points]
        actions = [
            self._button(point, is_primary=not shown.better)
            for point in points[points.index(shown) + 1 :][:1]
        ]
        if shown.better:
            actions.insert(0, Action(say("review-try"), partial(try_move, shown.better.move), "primary", "n"))
        return [
            *actions,
            Action(say("review-back"), partial(self._seek, len(self._moves.match.history)), key="c"),
        ]

    def html(self) -> Markup:
        """The plot, with the turning points under it."""
        if not self._found.outlooks:
            return Markup()
        meaning = say("review-plot").text(self._language)
        parts = [
            tag("h2", say("review-title").text(self._language)),
            scene_svg(_plot(self._found, self._language), meaning, width=560),
            tag("ol", (tag("li", self._in_words(point)) for point in self._found.turning_points)),
            tag("p", meaning, "rt-aside"),
        ]
        return tag("div", parts, "rt-review")

    def _button(self, point: TurningPoint[Any], *, is_primary: bool) -> Action:
        show = partial(self.show, point)
        return Action(_title(point), show, "primary", "n") if is_primary else Action(_title(point), show)

    def _in_words(self, point: TurningPoint[Any]) -> Markup:
        view, language, outcome = self._moves.view, self._language, point.outcome
        parts = [tag("strong", _title(point).text(language))]
        if point.better:
            seat = view.game.seat_name(self._strategy.seat_to_move(outcome.before))
            move = outcome.rules.name_move(outcome.move)
            is_shared = len(self._strategy.seats(outcome.before)) > 1
            made = say("review-made-by", seat=seat, move=move) if is_shared else say("review-made", move=move)
            parts.append(tag("div", made.text(language)))
            if point.warning:
                parts.append(tag("div", remark_html(view.game, None, point.warning, language)))
            lead = say("review-better", move=outcome.rules.name_move(point.better.move))
            parts.append(notice(remark_html(view.game, lead, point.better.why, language), "rt-good"))
        else:
            # What luck brought may show only in what the game does next, as after the wheel.
            history = self._moves.match.history
            sequel = [
                it for it in history[point.number :][:1] if view.plays_out(it.move) and "luck" in point.kind
            ]
            steps = [Step.of_event(event) for each in (outcome, *sequel) for event in each.events]
            lines = view.summary(outcome.rules, outcome.before, steps, in_full=False)
            lines = lines or [step.caption for step in steps[:1]]
            parts.append(tag("ul", (tag("li", each.text(language)) for each in lines), "rt-summary"))
            if point.kind == "setback":
                parts.append(tag("div", say("review-no-choice").text(language), "rt-aside"))
        return Markup("").join(parts)


def _title(point: TurningPoint[Any]) -> Message:
    return say(f"review-{point.kind}", number=point.number)


def _plot(review: GameReview[Any], language: str) -> Scene:
    moves = len(review.outlooks) - 1
    points: list[Point] = [
        (_LEFT + (_RIGHT - _LEFT) * number / moves, _BOTTOM - (_BOTTOM - _TOP) * outlook)
        for number, outlook in enumerate(review.outlooks)
    ]
    shapes: list[Shape] = [
        Path(polygon((_LEFT, _BOTTOM), *points, (_RIGHT, _BOTTOM)), _AREA),
        Path(line((_LEFT, _TOP), (_LEFT, _BOTTOM), (_RIGHT, _BOTTOM)), None, _AXIS),
        Path(line(*points), None, _LINE, 2),
        Text(_LEFT - 6, _TOP, say("review-won").text(language), 12, _AXIS, "end"),
        Text(_LEFT - 6, _BOTTOM, say("review-lost").text(language), 12, _AXIS, "end"),
        Text(_LEFT, _BOTTOM + 15, say("log-start").text(language), 12, _AXIS, "start"),
        Text(_RIGHT, _BOTTOM + 15, say("review-go", number=moves).text(language), 12, _AXIS, "end"),
    ]
    for order, point in enumerate(review.turning_points, 1):
        x, y = points[point.number]
        shapes += [Circle(x, y, 9, _LINE), Text(x, y, str(order), 12, _PAPER, bold=True)]
    return Scene(_WIDTH, _HEIGHT, (Sprite(tuple(shapes)),))
