"""What it takes to teach King's Guard: questions, misconceptions and the drills that show them."""

from rulebook_engine.authoring import Course
from rulebook_engine.kingsguard import GAME
from rulebook_engine.kingsguard.course.drills import army, monsters, turns
from rulebook_engine.kingsguard.course.drills.essentials import ESSENTIALS
from rulebook_engine.kingsguard.course.givens import givens
from rulebook_engine.kingsguard.course.misconceptions import MISCONCEPTIONS
from rulebook_engine.kingsguard.course.objectives import objectives
from rulebook_engine.kingsguard.course.questions import QUESTIONS
from rulebook_engine.kingsguard.course.questions.slips import common_slips

COURSE = Course(
    GAME,
    QUESTIONS,
    MISCONCEPTIONS,
    givens,
    objectives=objectives,
    mixed_drills=(
        army.surrounded,
        army.formation_first,
        army.member_first,
        monsters.first_blow,
        monsters.distant_crowd,
        monsters.broken_file,
        turns.two_turns,
        turns.next_wave,
        turns.breakthrough,
        turns.corridor,
    ),
    background={"end.resign"},
    slips=common_slips,
    essentials=ESSENTIALS,
)
