"""Questions about the players' health: how much one has left, and who gets hurt."""

from collections.abc import Sequence

from rulebook_engine.authoring import Message, Question, one_of, pointer
from rulebook_engine.sinister import names
from rulebook_engine.sinister.course.questions.working import (
    BLOWS,
    WALK,
    Steps,
    running_total,
    steps_citing,
)
from rulebook_engine.sinister.course.reading import Trial
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import Player, Position


def _seated(position: Position, seat: str) -> Player:
    players = {player.seat: player for player in position.players}
    return players[one_of(seat, players)]


def _explain_health(trial: Trial, seat: str, _: Sequence[str]) -> Steps:
    return running_total(
        trial,
        (*WALK, *BLOWS, "minion.place", "move.adjacent", "use.herb", "faint.return"),
        lambda position: _seated(position, seat).health,
        lambda count: say("total-health", who=names.seat(seat), count=count),
    )


def _hurt(trial: Trial, _: str) -> frozenset[str]:
    pairs = zip(trial.start.players, trial.position.players, strict=True)
    return frozenset(str(before.at) for before, after in pairs if after.health < before.health)


def _pawns_at(trial: Trial, place: str) -> Message:
    seats = [names.seat(player.seat) for player in trial.start.players if str(player.at) == place]
    return pointer(say("pawns", seats=seats), place)


def _explain_hurt(trial: Trial, *_: object) -> Steps:
    return steps_citing(trial, ("turn.order", *WALK, "sorcerer.damage", "minion.ambush", "class.passive"))


QUESTIONS: tuple[Question[Position], ...] = (
    Question(
        "health",
        "number",
        answer=lambda trial, seat: _seated(trial.position, seat).health,
        subjects=lambda trial, seat: {"who": names.seat(seat), "now": _seated(trial.start, seat).health},
        focus=lambda trial, seat: [str(_seated(trial.start, seat).at)],
        working=_explain_health,
    ),
    Question(
        "hurt",
        "places",
        _hurt,
        lambda trial, _: sorted({str(p.at) for p in trial.start.players}),
        label=_pawns_at,
        working=_explain_hurt,
    ),
)
