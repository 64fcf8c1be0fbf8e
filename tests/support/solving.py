"""Answering questions and solving exercises by their buttons and boards."""

from rulebook_engine.teaching.puzzles.quizzes import Spotting
from rulebook_widgets.activities.learning.lesson import Exercises
from rulebook_widgets.activities.learning.wording import answer_label
from tests.support.device import Device, page

_LONGEST_GESTURE = 5


def go_to_exercise(tab, exercise):
    if exercise.id not in tab.activity.required:
        for name in [name for name in tab.screen.controls if name.startswith("more-practice")]:
            tab.use(name)
    tab.press(f"{list(tab.activity.exercises).index(exercise.id) + 1} ")
    return tab


def opened(exercise, device=None, language="en"):
    make = page(Exercises, exercise.game.id, exercise.table.lesson, language=language)
    return go_to_exercise((device or Device()).open(make), exercise)


def answer(tab, quiz, given):
    """Give an answer to a prediction or a *spot it*."""
    if quiz.kind not in ("place", "places"):
        tab.press(answer_label(quiz, given))
    else:
        for place in sorted(given) if quiz.kind == "places" else [given]:
            scene = tab.screen.diagram.scene(tab.activity.language)
            if place in scene.places:
                tab.click(scene.spot_at(*scene.places[place].centre).name)
            else:
                tab.press(answer_label(quiz, place))
    if isinstance(quiz, Spotting) or quiz.kind in ("place", "places"):
        tab.use("check-answer")


def solved(exercise, device=None):
    tab = opened(exercise, device)
    answer(tab, exercise.puzzle, exercise.puzzle.answer)
    return tab


def stars(tab, exercise):
    return tab.activity.saved.learner.stars(exercise.game.id, exercise.id)


def gesture(task_round, move):
    """The fewest clicks that make a move: each a place on the board, or a button's label."""
    moves = task_round.moves
    view, rules, position = moves.view, moves.match.rules, moves.match.position
    wanted = rules.advance(position, move)
    queue, seen = [((), [])], {()}
    for selection, clicks in queue:
        moves.selection = selection
        offer = task_round.offer()
        moves.selection = ()
        scene = view.scene(rules, position, "en", offer.frame or moves.frame, ())
        intents = [(choice.label.text("en"), choice.intent) for choice in offer.choices]
        intents += [(spot, view.click(rules, position, selection, spot.name)) for spot in scene.clickable]
        for click, intent in intents:
            if (
                len(intent.moves) == 1
                and getattr(rules.apply(position, *intent.moves), "position", None) == wanted
            ):
                return [*clicks, click]
            if not intent.moves and intent.selection not in seen and len(clicks) < _LONGEST_GESTURE:
                seen.add(intent.selection)
                queue.append((intent.selection, [*clicks, click]))
    raise AssertionError(f"No clicks make {rules.write_move(move)}")


def solve_by_clicks(tab, task, before_click=lambda click: None):
    for scripted in task.scenario.moves:
        for click in () if scripted.refused else gesture(tab.activity.round, scripted.move):
            before_click(click)
            if isinstance(click, str):
                tab.press(click)
            else:
                tab.click(click.name)
