"""The coach's look back over a game, as a plot and a few sentences."""

from typing import Any

from markupsafe import Markup

from rulebook_engine.core.game import Game
from rulebook_engine.core.messages import Message
from rulebook_engine.teaching.bots import Remark
from rulebook_engine.teaching.coach import GameReview, TurningPoint
from rulebook_widgets.board.scene import Scene, Sprite
from rulebook_widgets.board.shapes import Circle, Duo, Path, Point, Shape, Text, line, polygon
from rulebook_widgets.board.svg import scene_svg
from rulebook_widgets.markup import rule_link, tag
from rulebook_widgets.words import say

_WIDTH, _HEIGHT = 420, 170
_LEFT, _RIGHT, _TOP, _BOTTOM = 46, 406, 14, 142
_LINE, _AREA = Duo("#5b3a9e", "#c3a9ff"), Duo("#5b3a9e22", "#c3a9ff22")
_AXIS, _PAPER = Duo("#5d5568", "#b7aec6"), Duo("#ffffff", "#1d1433")


def remark_html(game: Game[Any], lead: Message, remark: Remark, language: str) -> Markup:
    links = (rule_link(game, rule, language) for rule in remark.rules)
    return Markup(" ").join([tag("strong", lead.text(language)), remark.message.text(language), *links])


def review_html(game: Game[Any], review: GameReview[Any], language: str) -> Markup:
    points = [tag("li", _turning_point(game, point, language)) for point in review.turning_points]
    return Markup("").join(
        [
            tag("h2", say("review-title").text(language)),
            scene_svg(_plot(review, language), say("review-plot").text(language), width=560),
            tag("p", say("review-plot").text(language), "rt-aside"),
            tag("ol", points) if points else tag("p", say("review-steady").text(language)),
        ]
    )


def _turning_point(game: Game[Any], point: TurningPoint[Any], language: str) -> Markup:
    rules, last = point.outcome.rules, point.outcome.events[-1:]
    key = "review-rise" if point.swing > 0 else "review-fall"
    parts = [
        tag("strong", say(key, number=point.number, move=rules.name_move(point.outcome.move)).text(language))
    ]
    parts += [tag("span", event.message.text(language)) for event in last]
    if point.better:
        lead = say("review-better", move=rules.name_move(point.better.move))
        parts.append(tag("div", remark_html(game, lead, point.better.why, language)))
    elif point.swing < 0:
        parts.append(tag("span", say("review-same").text(language)))
    return Markup(" ").join(parts)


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
