"""What can be asked about a battle. Each question's answer, working and slips are in one module.

A question about one card names the cell that it starts in. `choices`, `working` and `slips` hold what
several questions share.
"""

from dataclasses import replace

from rulebook_engine.kingsguard.course.questions import (
    advancing,
    damage,
    enemy,
    reach,
    sliding,
    spawning,
    turn,
)
from rulebook_engine.kingsguard.course.questions.choices import name_card

QUESTIONS = tuple(
    replace(question, label=question.label or name_card) if question.kind in ("place", "places") else question
    for family in (reach, spawning, damage, enemy, advancing, sliding, turn)
    for question in family.QUESTIONS
)
