"""The content that puzzles share: headings, verdicts, working and stars."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from rulebook_engine.core.events import Mark, numbered
from rulebook_engine.core.examples import Step
from rulebook_engine.core.game import Game
from rulebook_engine.core.messages import Message
from rulebook_engine.core.pointing import located
from rulebook_engine.teaching.course import Answer, Misreading
from rulebook_engine.teaching.progress.learner import HELP_LASTS_HOURS
from rulebook_engine.teaching.puzzles.puzzle import MOST_STARS, Hint, Puzzle
from rulebook_engine.teaching.puzzles.quizzes import Quiz, Spotting
from rulebook_engine.teaching.puzzles.solver import Task
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action
from rulebook_widgets.screens.pieces import citation, coordinates, notice, rule_link, source_mark, spoken
from rulebook_widgets.screens.tree import NOTHING, Content, Node, group, spaced, tag

# With more misreadings than this, what is so is left to the steps, and the verdict stays short.
_MOST_FACTS = 2


def star_glyphs(count: int) -> str:
    return "★" * count + "☆" * (MOST_STARS - count)


def stars(count: int) -> Node:
    label = say("stars-of", stars=count, most=MOST_STARS)
    return tag("span", star_glyphs(count), "rt-stars", role="img", aria_label=label)


def answer_label(quiz: Quiz[Any], answer: Answer) -> Message:
    """An answer's label for a button. A place has its coordinates, for a screen reader."""
    label = say("answer-label", answer=quiz.label(answer))
    return located(label) if quiz.kind in ("place", "places") else quiz.numbered(label)[0][0]


def prompt(quiz: Quiz[Any]) -> Node:
    """The question. A screen reader also hears where the places are that its answers' buttons name."""
    options = [answer_label(quiz, choice) for choice in quiz.choices] if quiz.kind == "option" else []
    (asked,), _ = quiz.numbered(quiz.prompt)
    return asked + coordinates([asked, *options])


def rule_links(game: Game[Any], rules: Iterable[str]) -> Node:
    return spaced(rule_link(game, rule) for rule in rules)


def rule_list(game: Game[Any], rules: Iterable[str]) -> Node:
    """Each rule's link and its text."""
    items = (spaced([rule_link(game, rule), game.notes[rule].text]) for rule in rules)
    return tag("ul", (tag("li", item) for item in items), "rt-reread")


def heading(puzzle: Puzzle[Any], title: Message) -> Node:
    kind = "do" if isinstance(puzzle, Task) else "spot" if isinstance(puzzle, Spotting) else "predict"
    named = tag("strong", title) + tag("span", say(f"puzzle-{kind}"), "rt-kind")
    return named + situation(puzzle)


def situation(puzzle: Puzzle[Any]) -> Node:
    """The task or what is about to happen, and all that it rests on beyond the manual."""
    game, givens = puzzle.course.game, []
    for given in puzzle.givens:
        reason = given.detail or (game.notes[given.rule].reason if given.rule else None)
        mark = source_mark(given.source, reason) if given.source != "stated" else NOTHING
        givens.append(tag("li", [given.message, mark]))
    intro = tag("p", spoken(numbered(puzzle.intro)[0][0]), "rt-task") if puzzle.intro else NOTHING
    return intro + (tag("ul", givens, "rt-givens") if givens else "")


def verdict(headline: Message, *details: Content, look: str = "") -> Node:
    return notice(spaced([tag("strong", spoken(headline)), *details]), f"rt-verdict {look}")


def belief_and_fact(game: Game[Any], rule: str, belief: Message, fact: Message | None) -> Node:
    """“You may have assumed… In fact…”, with the rule."""
    between = group([" ", fact, " "]) if fact else " "
    return tag("span", belief, "rt-belief") + between + rule_link(game, rule)


def correction(game: Game[Any], misreadings: Sequence[Misreading[Any]]) -> Node:
    """The belief and the fact of each misreading that fits."""
    with_facts = len(misreadings) <= _MOST_FACTS
    told = [
        belief_and_fact(game, each.rule, each.belief, each.fact if with_facts else None)
        for each in misreadings
    ]
    if len(told) == 1:
        return tag("p", told[0])
    several = tag("p", say("several-misreadings"))
    return several + tag("ol", (tag("li", each) for each in told), "rt-misreadings")


class Working(NamedTuple):
    """The steps to an answer, the sentences above them, and the numbers that both put on the board."""

    steps: Node
    above: list[Message]
    marks: tuple[Mark, ...]


def working(quiz: Quiz[Any], given: Answer, *above: Message) -> Working:
    """The steps to the right answer. Those that follow one another under one rule make one line."""
    game, lines, worked = quiz.course.game, [], quiz.working(given)
    told, marks = quiz.numbered(*above, *(step.caption for step in worked))
    worked = [
        replace(step, caption=caption) for step, caption in zip(worked, told[len(above) :], strict=True)
    ]
    for rule, run in groupby(worked, lambda step: step.rule):
        steps = list(run)
        parts = [_sentence(step) for step in steps]
        if rule:
            parts.append(citation(game, rule, inferred=any(step.inferred for step in steps)))
        lines.append(tag("li", spaced(parts)))
    listed = tag("div", [tag("strong", say("working")), tag("ol", lines)], "rt-working")
    return Working(listed, told[: len(above)], marks)


def _sentence(step: Step[Any]) -> Node:
    return spoken(say("working-refused", step=step.caption) if step.refused else step.caption)


def success(puzzle: Puzzle[Any], headline: Message, earned: int, why: Message | None, *, lost: int) -> Node:
    """A drill has no explanation of its own, and earns no stars. `lost` is what help has cost."""
    game = puzzle.course.game
    links = rule_links(game, puzzle.tested)
    if why is None:
        return verdict(headline, tag("p", links), look="rt-good")
    details = [stars(earned), tag("p", [why, " ", links])]
    if lost:
        details.append(tag("p", say("stars-later", hours=HELP_LASTS_HOURS), "rt-aside"))
    return verdict(headline, *details, look="rt-good")


def hint_action(giving_away: Message, gives_away: bool, hint: Callable[[], None]) -> Action:
    """The hint button, whose label changes before the hint that costs stars."""
    return Action(giving_away if gives_away else say("hint"), hint, key="h", is_final=gives_away)


def hint_notice(game: Game[Any], hint: Hint) -> Node:
    cited = " " + rule_link(game, hint.rule) if hint.rule else ""
    return notice(tag("span", spoken(hint.message)) + cited, "rt-hint rt-warning")
