"""What can be asked about a position. Each question's answer, working and slips are in one module.

Those that are answered with a tile take a region, as in `ask = "minions b2 d4"`. `choices`, `working` and
`slips` hold what several questions share.
"""

from dataclasses import replace

from rulebook_engine.sinister.course.questions import counts, ending, health, legality, setup, sorcerer, ways
from rulebook_engine.sinister.course.questions.choices import name_place

QUESTIONS = tuple(
    replace(question, label=question.label or name_place)
    if question.kind in ("place", "places")
    else question
    for family in (setup, sorcerer, ways, counts, health, legality, ending)
    for question in family.QUESTIONS
)
