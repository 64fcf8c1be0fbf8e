"""How Sinister Academy is taught: its questions, misconceptions and drills."""

from rulebook_engine.sinister import GAME
from rulebook_engine.sinister.course.givens import cards_in_play
from rulebook_engine.sinister.course.misconceptions import MISCONCEPTIONS, MIXED_DRILLS
from rulebook_engine.sinister.course.questions import QUESTIONS
from rulebook_engine.teaching.course import Course

COURSE = Course(GAME, QUESTIONS, MISCONCEPTIONS, cards_in_play, MIXED_DRILLS)
