"""A group's results, and the page on which they are gathered."""

from rulebook_engine.teaching.practice.readiness import write_result
from rulebook_engine.teaching.progress.learner import Learner, Name
from rulebook_engine.teaching.progress.memory import Now
from tests.support.device import Device, dashboard

NOW = Now.of(Device().time)


def result(name, *, stars=0, exam=None, wrong=(), right=(), game="sinister", named_at=1, now=NOW):
    learner = Learner(Name(named_at, name)).reviewing(game, wrong, "wrong", now)
    learner = learner.reviewing(game, right, "right", now)
    learner = learner.earning(game, "final-blow", stars, now.at) if stars else learner
    learner = learner.examined(game, exam, 12, now.at) if exam is not None else learner
    return f"{name}.txt", write_result(learner).encode()


GROUP = [
    result("Cy", wrong=["faint.story"]),
    result("Aki", stars=3, exam=10, wrong=["move.wrap"], right=["faint.story"]),
    result("Bo", stars=1, exam=9, wrong=["move.wrap", "faint.story", "use.herb"]),
    result("Di", wrong=["faint.story"], right=["use.herb"]),
]


def organising(*files, tab=None):
    tab = tab or Device().open(dashboard)
    tab.use("group-add", files)
    return tab


def table(tab):
    return tab.text.partition("Last exam")[2].partition("Take someone off")[0].strip()


def name_learner(device, button, name):
    tab = device.open(dashboard)
    tab.type("Name", name)
    tab.press(button)
    return tab
