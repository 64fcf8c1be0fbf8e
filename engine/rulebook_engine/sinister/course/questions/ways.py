"""Questions about the map: where a pawn ends up or can go, and which tiles it can explore or turn."""

from collections.abc import Callable, Sequence

from rulebook_engine.authoring import Question, Step, Working, of_kind
from rulebook_engine.sinister import names
from rulebook_engine.sinister.course.questions.choices import (
    active_pawn,
    active_seat,
    name_place,
    region,
    tile_names,
    tiles_in,
)
from rulebook_engine.sinister.course.questions.working import (
    Steps,
    steps_citing,
    with_move,
)
from rulebook_engine.sinister.course.reading import Trial, pack_of
from rulebook_engine.sinister.grid import (
    CELL_NAMES,
    SPOTS,
    Spot,
    across_the_map,
    read_cell,
)
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import Position
from rulebook_engine.sinister.rules.aiming import Rotation
from rulebook_engine.sinister.rules.exploring import Explore
from rulebook_engine.sinister.rules.moving import MoveTo
from rulebook_engine.sinister.rules.spaces import joined
from rulebook_engine.sinister.rules.state import State
from rulebook_engine.sinister.rules.using import Use


def _explain_pawn(trial: Trial, *_: object) -> Steps:
    for step in steps_citing(trial, ("move.", "explore.adjacent", "faint.when", "faint.return")):
        yield step
        if step.rule == "explore.adjacent":
            yield Step(step.position, say("working-pawn-stays"), "explore.reveal")


def _as_drawn(state: State, spot: Spot) -> str:
    """A space's name on the board, where joined spaces are one whatever the learner believes."""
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
    return tile_names(cell for cell in region(corners) if not trial.start.tiles[cell].face_up)


def _steps(trial: Trial, corners: str) -> frozenset[str]:
    end, steps = State(trial.rules, trial.position), of_kind(MoveTo, trial.rules.legal(trial.position))
    return frozenset(_as_drawn(end, step.spot) for step in steps).intersection(_other_spaces(trial, corners))


def _explorable(trial: Trial, corners: str) -> frozenset[str]:
    cells = (move.cell for move in of_kind(Explore, trial.rules.legal(trial.position)))
    return frozenset(tile_names(cells)).intersection(tiles_in(trial, corners))


def _ways(trial: Trial, corners: str) -> frozenset[str]:
    return _steps(trial, corners) | _explorable(trial, corners)


def _explain_ways(answer: Callable[[Trial, str], frozenset[str]]) -> Working[Position]:
    """Why each space can be moved to and each tile explored, and why those chosen in error can't."""

    def work(trial: Trial, corners: str, wrong_picks: Sequence[str]) -> Steps:
        position, rules, here = trial.position, trial.rules, trial.position.player.at
        state = State(rules, position)
        if len(spaces := joined(state, state.tiles[here.cell], here.space)) > 1:
            one = [names.marked(SPOTS[here.cell][space]) for space in spaces]
            yield Step(position, say("working-joined", spaces=one), "use.pendant")
        for place in (*sorted(answer(trial, corners)), *wrong_picks):
            tile, is_space, _ = place.partition(".")
            verb = "move" if is_space else "explore"
            move = rules.read_move(f"{verb} {place}")
            if objections := rules.objections(position, move):
                yield with_move(move.narrated(state), Step.of_refusal(position, objections[0]))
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


def _turnable(trial: Trial, corners: str) -> frozenset[str]:
    cells = (
        use.aim.cell
        for use in of_kind(Use, trial.rules.legal(trial.position))
        if isinstance(use.aim, Rotation)
    )
    return frozenset(tile_names(cells)).intersection(tiles_in(trial, corners))


def _explain_turnable(trial: Trial, corners: str, wrong_picks: Sequence[str]) -> Steps:
    face_up = [names.marked(cell) for cell in region(corners) if trial.position.tiles[cell].face_up]
    yield Step(trial.position, say("working-turnable", tiles=face_up), "use.talisman")
    for tile in wrong_picks:
        yield Step(
            trial.position, say("refuse-turn-face-down", tile=names.marked(read_cell(tile))), "use.talisman"
        )


QUESTIONS: tuple[Question[Position], ...] = (
    Question(
        "pawn",
        "place",
        lambda trial, _: CELL_NAMES[trial.position.player.at.cell],
        tiles_in,
        active_seat,
        active_pawn,
        working=_explain_pawn,
    ),
    Question(
        "steps",
        "places",
        _steps,
        _other_spaces,
        active_seat,
        active_pawn,
        rules=("move.adjacent",),
        working=_explain_ways(_steps),
    ),
    Question(
        "explorable",
        "places",
        _explorable,
        _face_down,
        active_seat,
        active_pawn,
        rules=("explore.adjacent",),
        working=_explain_ways(_explorable),
    ),
    Question(
        "ways",
        "places",
        answer=_ways,
        choices=lambda trial, corners: _other_spaces(trial, corners) + _face_down(trial, corners),
        subjects=active_seat,
        focus=active_pawn,
        rules=("move.adjacent", "explore.adjacent"),
        working=_explain_ways(_ways),
    ),
    Question(
        "turnable",
        "places",
        _turnable,
        tiles_in,
        active_seat,
        rules=("use.talisman",),
        working=_explain_turnable,
    ),
)
