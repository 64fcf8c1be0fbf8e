"""Questions about setting up, which are answered by dealing a fresh game."""

from rulebook_engine.sinister.course.reading import Trial, pack_of
from rulebook_engine.sinister.grid import CELL_NAMES, CELLS, Cell
from rulebook_engine.sinister.position import Position
from rulebook_engine.sinister.rules.exploring import icons
from rulebook_engine.sinister.rules.setup import STORY_CARDS_REMOVED
from rulebook_engine.sinister.rules.state import State
from rulebook_engine.teaching.course import Question


def _fresh(trial: Trial) -> Position:
    return trial.rules.start({"players": len(trial.start.players)}, seed=0)


def _first_tiles(trial: Trial, _: str) -> frozenset[str]:
    pairs = zip(CELL_NAMES, trial.start.tiles, _fresh(trial).tiles, strict=True)
    return frozenset(name for name, here, fresh in pairs if fresh.face_up and not here.face_up)


def _first_items(trial: Trial, _: str) -> int:
    state, fresh = State(trial.rules, trial.start), _fresh(trial)
    return sum(len(icons(state, cell)) for cell in CELLS if fresh.tiles[cell].face_up)


def _misplaced(trial: Trial, _: str) -> frozenset[str]:
    faces, laid, fresh = pack_of(trial).tiles, trial.start, _fresh(trial)

    def side(position: Position, cell: Cell) -> tuple[str, bool]:
        return faces[position.tiles[cell].id].kind, position.tiles[cell].face_up

    wrong = {cell for cell in CELLS if side(laid, cell) != side(fresh, cell)}
    wrong |= {player.at.cell for player in laid.players} - {fresh.player.at.cell}
    wrong |= {laid.sorcerer} - {fresh.sorcerer}
    return frozenset(CELL_NAMES[cell] for cell in wrong.union(laid.minions))


SETUP_QUESTIONS: tuple[Question[Position], ...] = (
    Question("first-tiles", "places", _first_tiles, lambda *_: CELL_NAMES, rules=("setup.reveal",)),
    Question("first-items", "number", _first_items, rules=("setup.reveal",)),
    Question(
        "cards-removed",
        "number",
        answer=lambda trial, _: STORY_CARDS_REMOVED[len(trial.start.players)],
        subjects=lambda trial, _: {"players": len(trial.start.players)},
        rules=("setup.story",),
    ),
    Question(
        "misplaced",
        "places",
        _misplaced,
        lambda *_: CELL_NAMES,
        rules=("setup.map", "setup.reveal", "setup.sorcerer", "setup.players"),
    ),
)
