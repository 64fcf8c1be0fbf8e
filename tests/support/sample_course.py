"""A small course on King's Guard, so that the machinery's tests don't hang on either game's content."""

import textwrap
from unittest.mock import patch

from rulebook_engine.core.scenario import read_scenario
from rulebook_engine.kingsguard import GAME
from rulebook_engine.kingsguard.rules.damage import added_damage, is_defeated
from rulebook_engine.kingsguard.rules.reach import melee_reach
from rulebook_engine.teaching.course import Course, Draft, Misconception, Question
from rulebook_engine.teaching.puzzles.exercises import read_puzzle


def _two_blows(random):
    line = random.randint(2, 7)
    cards = {f"{line}:1": "golem", f"{line - 1}:1": "fighter", f"{line}:2": "fighter"}
    moves = [f"attack {line - 1}:1 {line}:1", f"attack {line}:2 {line}:1"]
    return Draft({"cards": cards, "deck": ["kobold"]}, moves, "cards")


def _from_a_corner(random):
    line = random.randint(2, 7)
    cards = {f"{line}:1": "golem", f"{line - 1}:2": "fighter"}
    return Draft({"cards": cards}, [f"attack {line - 1}:2 {line}:1"], "allowed")


def _all_around(state, cell):
    return [(cell[0] + lines, cell[1] + ranks) for lines in (-1, 0, 1) for ranks in (-1, 0, 1)]


NO_ADDING = Misconception(
    "no-adding", "attack.damage", added_damage.replaced_by(lambda _, *blows: max(blows)), _two_blows
)
DIAGONAL = Misconception("diagonal", "reach.melee", melee_reach.replaced_by(_all_around), _from_a_corner)
# Either blow fells any monster.
ONE_BLOW = Misconception(
    "one-blow", "attack.damage", is_defeated.replaced_by(lambda _, left: left <= 2), _two_blows
)
CARDS = Question("cards", "number", lambda trial, _: len(trial.state["cards"]))
DAMAGE = Question("damage", "number", lambda trial, cell: trial.state["damage"][cell])
COURSE = Course(GAME, [CARDS, DAMAGE], [NO_ADDING, DIAGONAL], givens=lambda _: ())


def puzzle(moves, exercise, cards, course=COURSE):
    """The puzzle of a file with these TOML fragments. A fighter hits for 2, and a golem has 4 life."""
    text = f"""
        format = 2
        game = "kingsguard"
        moves = {moves}
        position = {{ cards = {{ {cards} }}, deck = ["kobold"] }}
        [exercise]
        lesson = "07-your-attack"
        order = 1
        rules = ["attack.damage"]
    """
    with patch("rulebook_engine.teaching.puzzles.exercises.find_course", return_value=course):
        return read_puzzle(read_scenario((textwrap.dedent(text) + exercise).encode()))
