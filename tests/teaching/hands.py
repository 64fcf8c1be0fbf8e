"""Working a panel as a learner would, with no browser: its buttons, its board and its storage."""

from markupsafe import Markup

from rulebook_engine.teaching.quizzes import Spotting
from rulebook_widgets import Tutor
from rulebook_widgets.panels.learning.wording import answer_label

_LONGEST_GESTURE = 5


def descendants(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from descendants(child)


def buttons(panel):
    return [widget for widget in descendants(panel) if hasattr(widget, "on_click")]


def press(panel, label):
    next(button for button in buttons(panel) if button.description == label).click()
    assert "rt-fault" not in markup(panel)


def markup(panel):
    return " ".join(widget.value for widget in descendants(panel) if type(widget).__name__ == "HTML")


def text(panel):
    return Markup(markup(panel)).striptags()


def arrive(panel, texts=None):
    """The panel, once the browser has sent what it has stored."""
    link = panel.saved.widgets[-1]
    link._handle_custom_msg({"texts": dict(texts or {})}, [])
    return panel


def stored(panel):
    return dict(panel.saved._storage.texts)


def opened(exercise, language="en", texts=None):
    panel = arrive(Tutor(exercise.game.id, language).exercises(exercise.table.lesson), texts)
    buttons(panel)[panel.exercises.index(exercise)].click()
    return panel


def answer(panel, table, quiz, given):
    """Give an answer to a prediction or a *spot it*, by its buttons or on the board."""
    if quiz.kind in ("place", "places"):
        for place in sorted(given) if quiz.kind == "places" else [given]:
            if place in table.board.scene.places:
                table.board.on_place(table.board.scene.spot_at(*table.board.scene.places[place].centre).name)
            else:
                press(panel, panel.words(answer_label(quiz, place)))
    else:
        press(panel, panel.words(answer_label(quiz, given)))
        if not isinstance(quiz, Spotting):
            return  # That was the answer, and the table may hold the next question already.
    for action in table.actions.actions:
        if action.key == "c":
            action.run()


def gesture(play, move):
    """The fewest clicks that make a move: each a `Spot` of the board, or a button's label."""
    view, rules, position = play.table.view, play.match.rules, play.match.position
    wanted, language = rules.advance(position, move), play.table.panel.language
    queue, seen = [((), [])], {()}
    for selection, clicks in queue:
        play.selection = selection
        offer = play.offer()
        play.selection = ()
        scene = view.scene(rules, position, language, offer.frame or play.frame, ())
        intents = [(choice.label.text(language), choice.intent) for choice in offer.choices]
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


def solve_by_clicks(panel, task, before_click=lambda click: None):
    play = panel.stage.task_play
    for scripted in task.scenario.moves:
        for click in () if scripted.refused else gesture(play, scripted.move):
            before_click(click)
            if isinstance(click, str):
                press(panel, click)
            else:
                play.table.board.on_place(click.name)
