"""What a year of use leaves in a browser."""

from functools import cache

from rulebook_engine.teaching.progress.learner import Learner
from rulebook_engine.teaching.progress.memory import Now
from rulebook_engine.teaching.progress.record import Progress
from rulebook_engine.teaching.progress.record_file import write_progress
from rulebook_engine.teaching.puzzles.exercises import all_exercises
from rulebook_widgets.activities.game.play import Play
from rulebook_widgets.game_faults import sound_games
from tests.support.device import Device, dashboard, page

_DAY = 86_400_000


@cache
def _game_text(game):
    tab = Device().open(page(Play, game))
    tab.press("Start the game", "Suggest a move", "Play it")
    return tab.activity.open_game.file()


def many_games(count, game="kingsguard"):
    """The storage of that many games, as the releases keep them. The newest is the one in play."""
    keys = [f"2025-06-01 {8 + n // 60:02}:{n % 60:02}:00.000000+00:00#{n:012}" for n in range(count)]
    saves = {f"games:{game}:{key}": f"{_game_text(game)}# {key}\n" for key in keys}
    return saves | {f"games:{game}:latest": keys[-1]}


@cache
def _veteran():
    """Two stars at every exercise, and every rule reviewed three times."""
    learner = Learner()
    for game in sound_games():
        for exercise in all_exercises(game):
            learner = learner.earning(game.id, exercise.id, 2, 20_000 * _DAY)
        for day in (20_000, 20_005, 20_020):
            learner = learner.reviewing(game.id, game.notes, "right", Now(day * _DAY, day))
    return learner


def whole_class(count):
    """The progress of that many learners, who have all done the course."""
    progress = Progress().with_learner(_veteran()).renaming("Learner 00", 1)
    for number in range(1, count):
        progress = progress.adding(f"Learner {number:02}", 20_000 * _DAY).importing(_veteran())
    return progress


@cache
def many_learners(count):
    """The storage of such a class, once a page has split up its one record."""
    return Device({"progress:whole": write_progress(whole_class(count))}).open(dashboard).device.storage
