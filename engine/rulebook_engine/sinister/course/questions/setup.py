"""Questions about setting up, which are answered by dealing a fresh game."""

from collections.abc import Iterator

from rulebook_engine.authoring import Question, Slip, Step, pointers
from rulebook_engine.sinister import names
from rulebook_engine.sinister.course.questions.slips import misreading
from rulebook_engine.sinister.course.reading import Trial, pack_of
from rulebook_engine.sinister.grid import CELL_NAMES, CELLS, HALLWAY, SCHOOL_RING, Cell
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import Position
from rulebook_engine.sinister.rules.exploring import icons
from rulebook_engine.sinister.rules.setup import BESIDE_THE_HALLWAY, STORY_CARDS_REMOVED
from rulebook_engine.sinister.rules.state import State


def _fresh(trial: Trial) -> Position:
    return trial.rules.start({"players": len(trial.start.players)}, seed=0)


def _first_tiles(trial: Trial, _: str) -> frozenset[str]:
    pairs = zip(CELL_NAMES, trial.start.tiles, _fresh(trial).tiles, strict=True)
    return frozenset(name for name, here, fresh in pairs if fresh.face_up and not here.face_up)


def _face_down(trial: Trial, _: str) -> list[str]:
    return [name for name, tile in zip(CELL_NAMES, trial.start.tiles, strict=True) if not tile.face_up]


def _name_first_tiles(trial: Trial, *_: object) -> Iterator[Step[Position]]:
    yield Step(trial.start, say("working-first-tiles"), "setup.reveal")


def _whole_school(trial: Trial, _: str) -> Iterator[Slip[Position]]:
    ring = frozenset(CELL_NAMES[cell] for cell in SCHOOL_RING)
    yield ring, misreading("whole-school", "setup.reveal", trial)


def _first_icons(trial: Trial) -> dict[Cell, int]:
    """How many item icons each tile has that starts face up."""
    state = State(trial.rules, trial.start)
    counts = {cell: len(icons(state, cell)) for cell in sorted((HALLWAY, *BESIDE_THE_HALLWAY))}
    return {tile: count for tile, count in counts.items() if count}


def _count_icons(trial: Trial, *_: object) -> Iterator[Step[Position]]:
    counts = [
        say("working-icons-on", tile=names.marked(tile), count=count)
        for tile, count in _first_icons(trial).items()
    ]
    yield Step(trial.start, say("working-icons", counts=counts), "setup.reveal")


def _one_item_a_tile(trial: Trial, _: str) -> Iterator[Slip[Position]]:
    yield len(_first_icons(trial)), misreading("one-item-a-tile", "setup.reveal", trial)


def _other_removal(trial: Trial, _: str) -> Iterator[Slip[Position]]:
    for other, removed in STORY_CARDS_REMOVED.items():
        yield removed, misreading("other-removal", "setup.story", trial, other=other)


def _faults(trial: Trial, *_: object) -> Iterator[Step[Position]]:
    """What is wrong with the setup. Each caption points at its tile."""
    faces, laid, fresh = pack_of(trial).tiles, trial.start, _fresh(trial)
    for cell in CELLS:
        here, due, tile = laid.tiles[cell], fresh.tiles[cell], names.marked(cell)
        if (kind := faces[due.id].kind) != faces[here.id].kind:
            yield Step(laid, say("working-wrong-kind", tile=tile, kind=kind), "setup.map")
        if here.face_up != due.face_up:
            side = "up" if due.face_up else "down"
            yield Step(laid, say("working-wrong-side", tile=tile, side=side), "setup.reveal")
        if cell == laid.sorcerer != fresh.sorcerer:
            yield Step(laid, say("working-wrong-sorcerer", tile=tile), "setup.sorcerer")
        if cell in laid.minions:
            yield Step(laid, say("working-wrong-minion", tile=tile), "setup.sorcerer")
        for player in laid.players:
            if cell == player.at.cell != HALLWAY:
                who = names.seat(player.seat)
                yield Step(laid, say("working-wrong-pawn", tile=tile, who=who), "setup.players")


QUESTIONS: tuple[Question[Position], ...] = (
    Question(
        "first-tiles",
        "places",
        _first_tiles,
        _face_down,
        rules=("setup.reveal",),
        working=_name_first_tiles,
        slips=_whole_school,
    ),
    Question(
        "first-items",
        "number",
        answer=lambda trial, _: sum(_first_icons(trial).values()),
        rules=("setup.reveal",),
        working=_count_icons,
        slips=_one_item_a_tile,
    ),
    Question(
        "cards-removed",
        "number",
        answer=lambda trial, _: STORY_CARDS_REMOVED[len(trial.start.players)],
        subjects=lambda trial, _: {"players": len(trial.start.players)},
        rules=("setup.story",),
        slips=_other_removal,
    ),
    Question(
        "misplaced",
        "places",
        answer=lambda trial, _: frozenset(
            tile.places[0] for fault in _faults(trial) for tile in pointers(fault.caption)
        ),
        choices=lambda *_: CELL_NAMES,
        rules=("setup.map", "setup.reveal", "setup.sorcerer", "setup.players"),
        working=_faults,
    ),
)
