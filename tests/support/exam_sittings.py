"""Sitting an exam, and taking what is stored to another device."""

from tests.support.course_content import wrong_answers
from tests.support.device import Device, dashboard
from tests.support.solving import answer


def sit(tab, questions, wrong=0):
    for number in range(questions):
        drill = tab.activity.exam.question
        answer(tab, drill, wrong_answers(drill)[0] if number < wrong else drill.answer)
    return tab


def moved(device):
    """Another browser, into which this one's progress has been imported."""
    home = Device().open(dashboard)
    home.upload("Import progress", device.open(dashboard).download("Export progress"))
    home.press("Add this progress")
    return home.device
