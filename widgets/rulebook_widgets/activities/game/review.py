"""The coach's look back over a game: a plot, and turning points to see on the board."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from rulebook_engine.bots.coach import GameReview, TurningPoint, review
from rulebook_engine.bots.strategy import Advice, Remark, find_strategy
from rulebook_engine.core.events import Mark, pointed_out
from rulebook_engine.core.examples import Step
from rulebook_engine.core.game import Game
from rulebook_engine.core.messages import Message
from rulebook_engine.core.pointing import unmarked
from rulebook_engine.core.rules import Move
from rulebook_widgets.activities.moves import MoveMaker
from rulebook_widgets.board.scene import Scene, Sprite
from rulebook_widgets.board.shapes import Circle, Duo, Path, Point, Shape, Text, line, polygon
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action
from rulebook_widgets.screens.pieces import notice, rule_link, spoken
from rulebook_widgets.screens.tree import NOTHING, Node, PerLanguage, Picture, folded, group, spaced, tag

_WIDTH, _HEIGHT = 420, 130
_LEFT, _RIGHT, _TOP, _BOTTOM = 46, 406, 12, 104
_LINE, _AREA = Duo("#5b3a9e", "#c3a9ff"), Duo("#5b3a9e22", "#c3a9ff22")
_AXIS, _PAPER = Duo("#5d5568", "#b7aec6"), Duo("#ffffff", "#1d1433")
# Words a summary for the board on which it happened, or for a list away from it.
_Wording = Callable[[Sequence[Message]], Sequence[Message]]


def cited_remark(game: Game[Any], lead: Message | None, remark: Remark) -> Node:
    opening = [tag("strong", spoken(lead))] if lead else []
    links = (rule_link(game, rule) for rule in remark.rules)
    return spaced([*opening, spoken(remark.message), *links])


def pointed_remark(lead: Message, remark: Remark) -> tuple[Message, Remark]:
    """The remark and the message that leads to it, with a mark on all that they name."""
    (lead, message), named = pointed_out(lead, remark.message, among_marks=True)
    return lead, replace(remark, message=message, marks=_with_named(remark.marks, named))


def _with_named(marks: Sequence[Mark], named: Sequence[Mark]) -> tuple[Mark, ...]:
    """The marks, with those of the named places that have no outline yet."""
    outlined = {place for mark in marks if mark.kind != "arrow" for place in mark.places}
    return (*marks, *(mark for mark in named if mark.kind != "focus" or not outlined.issuperset(mark.places)))


class ReviewPages:
    """A game's review on the screen. `seek` goes to a move of the game.

    `shown` is the turning point that is on the board. With none, the board stands at the move `home`.
    """

    def __init__(self, moves: MoveMaker, bots: Collection[str], seek: Callable[[int], None]) -> None:
        self.shown: TurningPoint[Any] | None = None
        self._moves, self._seek = moves, seek
        self._strategy = find_strategy(moves.view.game)
        history = moves.match.history
        self.home = len(history)
        self._found = review(self._strategy, history, bots)
        self._is_over = bool(history and moves.match.rules.ending(history[-1].position))

    def show(self, point: TurningPoint[Any]) -> None:
        """Put a turning point on the board: a mistake before it was made, and anything else after."""
        self._seek(point.number - 1 if point.better else point.number)
        self.shown = point
        if point.better:
            self._moves.tell(NOTHING, self._on_the_board(point, point.better)[1])
        else:
            self._moves.recall()
            self._moves.sum_up()

    def caption(self) -> Node:
        if point := self.shown:
            return (
                self._on_the_board(point, point.better)[0] if point.better else self._gist(point, _numbered)
            )
        lines = self._verdict() if self._found.outlooks else [say("review-too-soon")]
        return tag("div", spaced(lines), "rt-prompt")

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
            Action(say("review-back"), partial(self._seek, self.home), key="c"),
        ]

    def report(self) -> Node:
        """The plot, with the turning points under it."""
        if not self._found.outlooks:
            return NOTHING
        meaning = say("review-plot")
        parts = [
            tag("h2", say("review-title")),
            PerLanguage(lambda language: Picture(_plot(self._found, language), meaning, width=560)),
            tag("ol", (tag("li", self._gist(point, _unmarked)) for point in self._found.turning_points)),
            self._other_mistakes(),
            tag("p", meaning, "rt-aside"),
        ]
        return tag("div", parts, "rt-review")

    def _button(self, point: TurningPoint[Any], *, is_primary: bool) -> Action:
        show = partial(self.show, point)
        return Action(_title(point), show, "primary", "n") if is_primary else Action(_title(point), show)

    def _verdict(self) -> list[Message]:
        """What decided the game, and then how the people played."""
        found, lines = self._found, []
        if found.decision:
            lead = found.turning_points[0]
            lines.append(say(f"review-{found.decision}", number=lead.number, who=_who(lead)))
        elif self._is_over:
            lines.append(say("review-undecided"))
        if not found.has_person:
            return lines or [say("review-only-bots")]
        if self._strategy.has_coach:
            lines.append(say("review-verdict", mistakes=len(found.mistakes)))
        return lines

    def _other_mistakes(self) -> Node:
        """The moves that the coach warns against and that are not among the turning points."""
        found = self._found
        entries = [
            tag("strong", say("review-mistake", number=number, who="person"))
            + tag("div", unmarked(_reason(found.warnings.get(number))))
            for number in sorted(found.mistakes - {point.number for point in found.turning_points})
        ]
        title = say("review-other-mistakes", count=len(entries))
        return folded(title, tag("ul", (tag("li", entry) for entry in entries))) if entries else NOTHING

    def _gist(self, point: TurningPoint[Any], worded: _Wording) -> Node:
        title = tag("strong", _title(point))
        if point.kind != "mistake":
            return title + self._consequences(point, worded)
        return title + tag("div", unmarked(_reason(point.warning)))

    def _on_the_board(self, point: TurningPoint[Any], better: Advice) -> tuple[Node, Sequence[Mark]]:
        """A mistake as text and marks, for the board on which it was made."""
        game, outcome = self._moves.view.game, point.outcome
        move, instead = (outcome.rules.narrate_move(outcome.before, it) for it in (outcome.move, better.move))
        seat = game.seat_name(self._strategy.seat_to_move(outcome.before))
        is_shared = self._strategy.is_cooperative and len(self._strategy.seats(outcome.before)) > 1
        made = say("review-made-by", seat=seat, move=move) if is_shared else say("review-made", move=move)
        said = [_reason(point.warning)] if point.warning else []
        (lead, why, *before), named = pointed_out(
            say("review-better", move=instead), better.why.message, made, *said, among_marks=True
        )
        advice = cited_remark(game, lead, replace(better.why, message=why))
        parts = [
            tag("strong", _title(point)),
            *(tag("div", spoken(line)) for line in before),
            notice(advice, "rt-good"),
        ]
        return group(parts), _with_named(better.why.marks, named)

    def _consequences(self, point: TurningPoint[Any], worded: _Wording) -> Node:
        view, outcome = self._moves.view, point.outcome
        # What luck brought may show only in what the game does next, as after the wheel.
        history = self._moves.match.history
        sequel = [
            it for it in history[point.number :][:1] if view.plays_out(it.move) and "luck" in point.kind
        ]
        steps = [Step.of_event(event) for each in (outcome, *sequel) for event in each.events]
        lines = view.summary(outcome.rules, outcome.before, steps, in_full=False)
        lines = worded(lines) or _unmarked([step.caption for step in steps[:1]])
        told = tag("ul", (tag("li", spoken(each)) for each in lines), "rt-summary")
        if point.kind == "setback":
            return told + tag("div", say("review-no-choice"), "rt-aside")
        return told


def _numbered(lines: Sequence[Message]) -> Sequence[Message]:
    return pointed_out(*lines, among_marks=True)[0]


def _unmarked(lines: Sequence[Message]) -> Sequence[Message]:
    return [*map(unmarked, lines)]


def _reason(warning: Remark | None) -> Message:
    return say("review-warning", warning=warning.message) if warning else say("review-had-better")


def _who(point: TurningPoint[Any]) -> str:
    return "bot" if point.by_bot else "person"


def _title(point: TurningPoint[Any]) -> Message:
    return say(f"review-{point.kind}", number=point.number, who=_who(point))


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
