"""Puzzles, verdicts and stars, as HTML and as text."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from markupsafe import Markup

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
from rulebook_widgets.markup import citation, coordinates, notice, rule_link, source_mark, spoken, tag
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action

# With more misreadings than this, what is so is left to the steps, and the verdict stays short.
_MOST_FACTS = 2


def star_glyphs(count: int) -> str:
    return "★" * count + "☆" * (MOST_STARS - count)


def stars(count: int, language: str) -> Markup:
    label = say("stars-of", stars=count, most=MOST_STARS).text(language)
    return Markup('<span class="rt-stars" role="img" aria-label="{}">{}</span>').format(
        label, star_glyphs(count)
    )


def answer_label(quiz: Quiz[Any], answer: Answer) -> Message:
    """For a button. Places are listed for the keyboard and the screen reader, so with their coordinates."""
    label = say("answer-label", answer=quiz.label(answer))
    return located(label) if quiz.kind in ("place", "places") else quiz.numbered(label)[0][0]


def prompt(quiz: Quiz[Any], language: str) -> Markup:
    """The question. A screen reader also hears where the places are that its answers' buttons name."""
    options = [answer_label(quiz, choice) for choice in quiz.choices] if quiz.kind == "option" else []
    (asked,), _ = quiz.numbered(quiz.prompt)
    return asked.text(language) + coordinates([asked, *options], language)


def rule_links(game: Game[Any], rules: Iterable[str], language: str) -> Markup:
    return Markup(" ").join(rule_link(game, rule, language) for rule in rules)


def rule_list(game: Game[Any], rules: Iterable[str], language: str) -> Markup:
    """Each rule's link and its text."""
    items = ([rule_link(game, rule, language), " ", game.notes[rule].text.text(language)] for rule in rules)
    return tag("ul", (tag("li", item) for item in items), "rt-reread")


def heading(puzzle: Puzzle[Any], title: Message, language: str) -> Markup:
    kind = "do" if isinstance(puzzle, Task) else "spot" if isinstance(puzzle, Spotting) else "predict"
    named = tag("strong", title.text(language)) + tag("span", say(f"puzzle-{kind}").text(language), "rt-kind")
    return named + situation(puzzle, language)


def situation(puzzle: Puzzle[Any], language: str) -> Markup:
    """The task or what is about to happen, and all that it rests on beyond the manual."""
    game, givens = puzzle.course.game, []
    for given in puzzle.givens:
        reason = given.detail or (game.notes[given.rule].reason if given.rule else None)
        mark = source_mark(given.source, language, reason) if given.source != "stated" else Markup()
        givens.append(tag("li", [given.message.text(language), mark]))
    intro = tag("p", spoken(numbered(puzzle.intro)[0][0], language), "rt-task") if puzzle.intro else Markup()
    return intro + (tag("ul", givens, "rt-givens") if givens else "")


def verdict(headline: Message, language: str, *details: str, look: str = "") -> Markup:
    return notice(
        Markup(" ").join([tag("strong", spoken(headline, language)), *details]), f"rt-verdict {look}"
    )


def belief_and_fact(
    game: Game[Any], rule: str, belief: Message, fact: Message | None, language: str
) -> Markup:
    """“You may have assumed… In fact…”, with the rule."""
    between = f" {fact.text(language)} " if fact else " "
    return tag("span", belief.text(language), "rt-belief") + between + rule_link(game, rule, language)


def correction(game: Game[Any], misreadings: Sequence[Misreading[Any]], language: str) -> Markup:
    """The belief and the fact of each misreading that fits."""
    with_facts = len(misreadings) <= _MOST_FACTS
    told = [
        belief_and_fact(game, each.rule, each.belief, each.fact if with_facts else None, language)
        for each in misreadings
    ]
    if len(told) == 1:
        return tag("p", told[0])
    several = tag("p", say("several-misreadings").text(language))
    return several + tag("ol", (tag("li", each) for each in told), "rt-misreadings")


class Working(NamedTuple):
    """The steps to an answer, the sentences above them, and the numbers that both put on the board."""

    steps: Markup
    above: list[Message]
    marks: tuple[Mark, ...]


def working(quiz: Quiz[Any], given: Answer, language: str, *above: Message) -> Working:
    """The steps to the right answer. Those that follow one another under one rule make one line."""
    game, lines, worked = quiz.course.game, [], quiz.working(given)
    told, marks = quiz.numbered(*above, *(step.caption for step in worked))
    worked = [
        replace(step, caption=caption) for step, caption in zip(worked, told[len(above) :], strict=True)
    ]
    for rule, run in groupby(worked, lambda step: step.rule):
        steps = list(run)
        parts = [_sentence(step, language) for step in steps]
        if rule:
            parts.append(citation(game, rule, language, inferred=any(step.inferred for step in steps)))
        lines.append(tag("li", Markup(" ").join(parts)))
    html = tag("div", [tag("strong", say("working").text(language)), tag("ol", lines)], "rt-working")
    return Working(html, told[: len(above)], marks)


def _sentence(step: Step[Any], language: str) -> str:
    return spoken(say("working-refused", step=step.caption) if step.refused else step.caption, language)


def success(
    puzzle: Puzzle[Any], headline: Message, earned: int, why: Message | None, language: str, *, lost: int
) -> Markup:
    """A drill has no explanation of its own, and earns no stars. `lost` is what help has cost."""
    game = puzzle.course.game
    links = rule_links(game, puzzle.tested, language)
    if why is None:
        return verdict(headline, language, tag("p", links), look="rt-good")
    details = [stars(earned, language), tag("p", [why.text(language), " ", links])]
    if lost:
        details.append(tag("p", say("stars-later", hours=HELP_LASTS_HOURS).text(language), "rt-aside"))
    return verdict(headline, language, *details, look="rt-good")


def hint_action(giving_away: Message, gives_away: bool, hint: Callable[[], None]) -> Action:
    """Its label changes before the hint that costs stars, however few hints come before that."""
    return Action(giving_away if gives_away else say("hint"), hint, key="h", is_final=gives_away)


def hint_notice(game: Game[Any], hint: Hint, language: str) -> Markup:
    cited = " " + rule_link(game, hint.rule, language) if hint.rule else ""
    return notice(tag("span", spoken(hint.message, language)) + cited, "rt-hint rt-warning")
