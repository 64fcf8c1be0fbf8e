"""What can be asked about a position, or about moves played from it.

Those that are answered with a tile take a region, as in `ask = "minions b2 d4"`.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace

from rulebook_engine.core.events import Refusal
from rulebook_engine.core.messages import Message, Subject
from rulebook_engine.core.pointing import pointer
from rulebook_engine.core.rules import of_kind
from rulebook_engine.core.state import GameOver
from rulebook_engine.sinister import names
from rulebook_engine.sinister.course import working
from rulebook_engine.sinister.course.reading import Trial, name_place, pack_of, region, seated
from rulebook_engine.sinister.course.setup_questions import SETUP_QUESTIONS
from rulebook_engine.sinister.grid import CELL_NAMES, SPOTS, Cell, Spot
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import Position
from rulebook_engine.sinister.rules.aiming import Rotation
from rulebook_engine.sinister.rules.exploring import Explore
from rulebook_engine.sinister.rules.moving import MoveTo
from rulebook_engine.sinister.rules.spaces import joined
from rulebook_engine.sinister.rules.state import State
from rulebook_engine.sinister.rules.story import draw_story
from rulebook_engine.sinister.rules.turn import End
from rulebook_engine.sinister.rules.using import Use
from rulebook_engine.teaching.course import NOWHERE, Question

_OUTCOMES = ("won", "lost", "playing")


def _who(trial: Trial, _: str) -> dict[str, Subject]:
    return {"who": names.seat(trial.start.player.seat)}


def _pawn(trial: Trial, _: str) -> list[str]:
    return [str(trial.start.player.at)]


def _named(cells: Iterable[Cell]) -> list[str]:
    return [CELL_NAMES[cell] for cell in cells]


def _tiles(_: Trial, corners: str) -> list[str]:
    return _named(region(corners))


def _counting(
    question_id: str,
    count: Callable[[Position], int],
    *,
    rules: tuple[str, ...] = (),
    also: tuple[str, ...] = (),
) -> Question[Position]:
    """A number, whose words give its value before the moves as `now`.

    Its working tells each step that changes the number, and `also` those of rules that might seem to.
    """
    return Question(
        question_id,
        "number",
        answer=lambda trial, _: count(trial.position),
        subjects=lambda trial, about: _who(trial, about) | {"now": count(trial.start)},
        rules=rules,
        working=working.counting(question_id, count, *also),
    )


def _turns_to_come(trial: Trial, _: str) -> int:
    state, turns = State(trial.rules, trial.position), 0
    with suppress(GameOver):
        while True:
            End().play(state)
            draw_story(state)
            turns += 1
    return turns


def _hurt(trial: Trial, _: str) -> frozenset[str]:
    pairs = zip(trial.start.players, trial.position.players, strict=True)
    return frozenset(str(before.at) for before, after in pairs if after.health < before.health)


def _as_drawn(state: State, spot: Spot) -> str:
    """The board shows joined spaces as one, whatever the learner believes of portals."""
    return str(SPOTS[spot.cell][joined.ours(state, state.tiles[spot.cell], spot.space)[0]])


def _other_spaces(trial: Trial, corners: str) -> list[str]:
    start, faces = State(trial.rules, trial.start), pack_of(trial).tiles
    spaces = {
        _as_drawn(start, Spot(cell, number))
        for cell in region(corners)
        if start.tiles[cell].face_up
        for number in range(1, len(faces[start.tiles[cell].id].spaces) + 1)
    }
    return sorted(spaces - {_as_drawn(start, start.player.at)})


def _face_down(trial: Trial, corners: str) -> list[str]:
    return _named(cell for cell in region(corners) if not trial.start.tiles[cell].face_up)


def _steps(trial: Trial, corners: str) -> frozenset[str]:
    end, steps = State(trial.rules, trial.position), of_kind(MoveTo, trial.rules.legal(trial.position))
    return frozenset(_as_drawn(end, step.spot) for step in steps).intersection(_other_spaces(trial, corners))


def _explorable(trial: Trial, corners: str) -> frozenset[str]:
    cells = (move.cell for move in of_kind(Explore, trial.rules.legal(trial.position)))
    return frozenset(_named(cells)).intersection(_tiles(trial, corners))


def _ways(trial: Trial, corners: str) -> frozenset[str]:
    return _steps(trial, corners) | _explorable(trial, corners)


def _minions(trial: Trial, corners: str) -> frozenset[str]:
    return frozenset(_named(trial.position.minions)).intersection(_tiles(trial, corners))


def _turnable(trial: Trial, corners: str) -> frozenset[str]:
    cells = (
        use.aim.cell
        for use in of_kind(Use, trial.rules.legal(trial.position))
        if isinstance(use.aim, Rotation)
    )
    return frozenset(_named(cells)).intersection(_tiles(trial, corners))


def _first_step(question_id: str, *, refused: bool) -> Question[Position]:
    """Which of the moves is the first that the rules refuse, or the first that they allow."""

    def answer(trial: Trial, _: str) -> str:
        steps = enumerate(trial.results, 1)
        return next((str(n) for n, (_, result) in steps if isinstance(result, Refusal) == refused), NOWHERE)

    def label(trial: Trial, choice: str) -> Message:
        if choice == NOWHERE:
            return say("option-no-step")
        return say("option-step", number=choice, move=trial.narrated[int(choice) - 1])

    return Question(
        question_id,
        "option",
        answer,
        choices=lambda trial, _: [*map(str, range(1, len(trial.moves) + 1)), NOWHERE],
        subjects=_who,
        focus=_pawn,
        label=label,
        judges_moves=True,
        working=working.verdicts(until_refused=refused),
    )


def _pawns_at(trial: Trial, place: str) -> Message:
    seats = [names.seat(player.seat) for player in trial.start.players if str(player.at) == place]
    return pointer(say("pawns", seats=seats), place)


_QUESTIONS: tuple[Question[Position], ...] = (
    *SETUP_QUESTIONS,
    replace(
        _counting("sorcerer-health", lambda position: position.sorcerer_health),
        working=working.sorcerer_health,
    ),
    _counting("actions", lambda position: position.actions, rules=("turn.actions",), also=("class.free",)),
    _counting(
        "carried", lambda position: len(position.player.backpack), also=("ritual.needs", "ritual.spend")
    ),
    _counting("item-pile", lambda position: len(position.item_pile)),
    _counting("ritual-deck", lambda position: len(position.rituals), also=("ritual.resolve",)),
    _first_step("first-refused", refused=True),
    _first_step("first-allowed", refused=False),
    Question(
        "health",
        "number",
        answer=lambda trial, seat: seated(trial.position, seat).health,
        subjects=lambda trial, seat: {"who": names.seat(seat), "now": seated(trial.start, seat).health},
        focus=lambda trial, seat: [str(seated(trial.start, seat).at)],
        working=working.health,
    ),
    Question(
        "turns",
        "number",
        _turns_to_come,
        subjects=lambda trial, _: {"now": len(trial.start.story)},
        rules=("end.story",),
        working=working.turns,
    ),
    Question(
        "outcome",
        "option",
        answer=lambda trial, _: trial.position.phase if trial.rules.ending(trial.position) else "playing",
        choices=lambda *_: _OUTCOMES,
        working=working.outcome,
    ),
    Question(
        "stop",
        "place",
        answer=lambda trial, _: CELL_NAMES[trial.position.sorcerer],
        choices=_tiles,
        subjects=lambda trial, _: {"players": len(trial.start.players)},
        focus=lambda trial, _: _named([trial.start.sorcerer]),
        working=working.stop,
    ),
    Question(
        "pawn",
        "place",
        lambda trial, _: CELL_NAMES[trial.position.player.at.cell],
        _tiles,
        _who,
        _pawn,
        working=working.pawn,
    ),
    Question(
        "hurt",
        "places",
        _hurt,
        lambda trial, _: sorted({str(p.at) for p in trial.start.players}),
        label=_pawns_at,
        working=working.hurt,
    ),
    Question("minions", "places", _minions, _tiles, working=working.minions),
    Question(
        "steps",
        "places",
        _steps,
        _other_spaces,
        _who,
        _pawn,
        rules=("move.adjacent",),
        working=working.ways(_steps),
    ),
    Question(
        "explorable",
        "places",
        _explorable,
        _face_down,
        _who,
        _pawn,
        rules=("explore.adjacent",),
        working=working.ways(_explorable),
    ),
    Question(
        "turnable", "places", _turnable, _tiles, _who, rules=("use.talisman",), working=working.turnable
    ),
    Question(
        "ways",
        "places",
        answer=_ways,
        choices=lambda trial, corners: _other_spaces(trial, corners) + _face_down(trial, corners),
        subjects=_who,
        focus=_pawn,
        rules=("move.adjacent", "explore.adjacent"),
        working=working.ways(_ways),
    ),
)
QUESTIONS = tuple(
    replace(question, label=question.label or name_place)
    if question.kind in ("place", "places")
    else question
    for question in _QUESTIONS
)
