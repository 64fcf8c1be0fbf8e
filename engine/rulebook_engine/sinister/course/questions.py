"""What can be asked about a position, or about moves played from it.

Those that are answered with a tile take a region, as in `ask = "minions b2 d4"`.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress

from rulebook_engine.core.events import Refusal
from rulebook_engine.core.messages import Message, Subject
from rulebook_engine.sinister import names
from rulebook_engine.sinister.course.reading import Played, region, rules_of, seated
from rulebook_engine.sinister.course.setup_questions import SETUP_QUESTIONS
from rulebook_engine.sinister.grid import CELL_NAMES, SPOTS, Cell, Spot
from rulebook_engine.sinister.play import GameOver, Play
from rulebook_engine.sinister.position import Position
from rulebook_engine.sinister.rules.turn import end_turn
from rulebook_engine.sinister.rules.using import joined
from rulebook_engine.sinister.words import say
from rulebook_engine.teaching.course import NOWHERE, Question

_OUTCOMES = ("won", "lost", "playing")


def _who(trial: Played, _: str) -> dict[str, Subject]:
    return {"who": names.seat(trial.start.player.seat)}


def _pawn(trial: Played, _: str) -> list[str]:
    return [str(trial.start.player.at)]


def _named(cells: Iterable[Cell]) -> list[str]:
    return [CELL_NAMES[cell] for cell in cells]


def _tiles(_: Played, corners: str) -> list[str]:
    return _named(region(corners))


def _counting(question_id: str, count: Callable[[Position], int], *rules: str) -> Question[Position]:
    """A number, whose words give its value before the moves as `now`."""
    return Question(
        question_id,
        "number",
        answer=lambda trial, _: count(trial.end),
        subjects=lambda trial, about: _who(trial, about) | {"now": count(trial.start)},
        rules=rules,
    )


def _turns_to_come(trial: Played, _: str) -> int:
    play, turns = Play(rules_of(trial), trial.end, None), 0
    with suppress(GameOver):
        while True:
            end_turn(play)
            play.rules.draw_story(play)
            turns += 1
    return turns


def _hurt(trial: Played, _: str) -> frozenset[str]:
    pairs = zip(trial.start.players, trial.end.players, strict=True)
    return frozenset(str(before.at) for before, after in pairs if after.health < before.health)


def _as_drawn(position: Position, spot: Spot) -> str:
    """The board shows joined spaces as one, whatever the learner believes of portals."""
    return str(SPOTS[spot.cell][joined(position.tiles[spot.cell], spot.space)[0]])


def _other_spaces(trial: Played, corners: str) -> list[str]:
    start, faces = trial.start, rules_of(trial).pack.tiles
    spaces = {
        _as_drawn(start, Spot(cell, number))
        for cell in region(corners)
        if start.tiles[cell].face_up
        for number in range(1, len(faces[start.tiles[cell].id].spaces) + 1)
    }
    return sorted(spaces - {_as_drawn(start, start.player.at)})


def _face_down(trial: Played, corners: str) -> list[str]:
    return _named(cell for cell in region(corners) if not trial.start.tiles[cell].face_up)


def _steps(trial: Played, corners: str) -> frozenset[str]:
    spots = (move[1] for move in trial.rules.legal(trial.end) if move[0] == "move")
    return frozenset(_as_drawn(trial.end, spot) for spot in spots).intersection(_other_spaces(trial, corners))


def _explorable(trial: Played, corners: str) -> frozenset[str]:
    cells = (move[1] for move in trial.rules.legal(trial.end) if move[0] == "explore")
    return frozenset(_named(cells)).intersection(_tiles(trial, corners))


def _turnable(trial: Played, corners: str) -> frozenset[str]:
    cells = (move[2] for move in trial.rules.legal(trial.end) if move[:2] == ("use", "talisman"))
    return frozenset(_named(cells)).intersection(_tiles(trial, corners))


def _first_step(question_id: str, *, refused: bool) -> Question[Position]:
    """Which of the moves is the first that the rules refuse, or the first that they allow."""

    def answer(trial: Played, _: str) -> str:
        steps = enumerate(trial.results, 1)
        return next((str(n) for n, result in steps if isinstance(result, Refusal) == refused), NOWHERE)

    def label(trial: Played, choice: str) -> Message:
        if choice == NOWHERE:
            return say("option-no-step")
        return say("option-step", number=choice, move=trial.rules.name_move(trial.moves[int(choice) - 1]))

    return Question(
        question_id,
        "option",
        answer,
        choices=lambda trial, _: [*map(str, range(1, len(trial.moves) + 1)), NOWHERE],
        subjects=_who,
        focus=_pawn,
        label=label,
    )


QUESTIONS: tuple[Question[Position], ...] = (
    *SETUP_QUESTIONS,
    _counting("sorcerer-health", lambda position: position.sorcerer_health),
    _counting("actions", lambda position: position.actions, "turn.actions"),
    _counting("carried", lambda position: len(position.player.backpack)),
    _counting("item-pile", lambda position: len(position.item_pile)),
    _counting("ritual-deck", lambda position: len(position.rituals)),
    _first_step("first-refused", refused=True),
    _first_step("first-allowed", refused=False),
    Question(
        "health",
        "number",
        answer=lambda trial, seat: seated(trial.end, seat).health,
        subjects=lambda trial, seat: {"who": names.seat(seat), "now": seated(trial.start, seat).health},
        focus=lambda trial, seat: [str(seated(trial.start, seat).at)],
    ),
    Question(
        "turns",
        "number",
        _turns_to_come,
        subjects=lambda trial, _: {"now": len(trial.start.story)},
        rules=("end.story",),
    ),
    Question(
        "outcome",
        "option",
        answer=lambda trial, _: trial.end.phase if trial.rules.ending(trial.end) else "playing",
        choices=lambda *_: _OUTCOMES,
    ),
    Question(
        "stop",
        "place",
        answer=lambda trial, _: CELL_NAMES[trial.end.sorcerer],
        choices=_tiles,
        subjects=lambda trial, _: {"players": len(trial.start.players)},
        focus=lambda trial, _: _named([trial.start.sorcerer]),
    ),
    Question("pawn", "place", lambda trial, _: CELL_NAMES[trial.end.player.at.cell], _tiles, _who, _pawn),
    Question("hurt", "places", _hurt, lambda trial, _: sorted({str(p.at) for p in trial.start.players})),
    Question("minions", "places", lambda trial, _: frozenset(_named(trial.end.minions)), _tiles),
    Question("steps", "places", _steps, _other_spaces, _who, _pawn, rules=("move.adjacent",)),
    Question("explorable", "places", _explorable, _face_down, _who, _pawn, rules=("explore.adjacent",)),
    Question("turnable", "places", _turnable, _tiles, _who, rules=("use.talisman",)),
    Question(
        "ways",
        "places",
        answer=lambda trial, corners: _steps(trial, corners) | _explorable(trial, corners),
        choices=lambda trial, corners: _other_spaces(trial, corners) + _face_down(trial, corners),
        subjects=_who,
        focus=_pawn,
        rules=("move.adjacent", "explore.adjacent"),
    ),
)
