"""What it takes to teach Sinister Institute: questions, misconceptions and the drills that show them."""

from rulebook_engine.authoring import Course
from rulebook_engine.sinister import GAME
from rulebook_engine.sinister.course.drills import actions, cards, story, ways
from rulebook_engine.sinister.course.drills.essentials import ESSENTIALS
from rulebook_engine.sinister.course.givens import givens
from rulebook_engine.sinister.course.misconceptions import MISCONCEPTIONS
from rulebook_engine.sinister.course.objectives import objectives
from rulebook_engine.sinister.course.questions import QUESTIONS
from rulebook_engine.sinister.course.questions.slips import common_slips

COURSE = Course(
    GAME,
    QUESTIONS,
    MISCONCEPTIONS,
    givens,
    objectives=objectives,
    mixed_drills=(
        story.rough_turn,
        story.minion_turn,
        story.scouting_turn,
        story.costly_turn,
        story.lost_time,
        ways.crossroads,
        actions.gauntlet,
        cards.busy_turn,
        cards.rich_ritual,
        cards.hopeful_tries,
        cards.bold_plan,
    ),
    slips=common_slips,
    essentials=ESSENTIALS,
)
