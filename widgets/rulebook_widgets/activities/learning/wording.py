"""Puzzles, verdicts and stars, as HTML and as text."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any

from markupsafe import Markup

from rulebook_engine.core.examples import Step
from rulebook_engine.core.game import Game
from rulebook_engine.core.messages import Message
from rulebook_engine.teaching.course import Answer, Misreading
from rulebook_engine.teaching.learner import HELP_LASTS_HOURS
from rulebook_engine.teaching.puzzle import MOST_STARS, Hint, Puzzle
from rulebook_engine.teaching.quizzes import Quiz, Spotting
from rulebook_engine.teaching.solver import Task
from rulebook_widgets.markup import citation, notice, rule_link, source_mark, tag
from rulebook_widgets.screens.controls import Action
from rulebook_widgets.words import say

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
    return say("answer-label", answer=quiz.label(answer))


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
    intro = tag("p", puzzle.intro.text(language), "rt-task") if puzzle.intro else Markup()
    return intro + (tag("ul", givens, "rt-givens") if givens else "")


def verdict(headline: Message, language: str, *details: str, look: str = "") -> Markup:
    return notice(Markup(" ").join([tag("strong", headline.text(language)), *details]), f"rt-verdict {look}")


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


def working(quiz: Quiz[Any], given: Answer, language: str) -> Markup:
    """The steps to the right answer. Those that follow one another under one rule make one line."""
    game, lines = quiz.course.game, []
    for rule, run in groupby(quiz.working(given), lambda step: step.rule):
        steps = list(run)
        parts = [_sentence(step, language) for step in steps]
        if rule:
            parts.append(citation(game, rule, language, inferred=any(step.inferred for step in steps)))
        lines.append(tag("li", Markup(" ").join(parts)))
    return tag("div", [tag("strong", say("working").text(language)), tag("ol", lines)], "rt-working")


def _sentence(step: Step[Any], language: str) -> str:
    return (say("working-refused", step=step.caption) if step.refused else step.caption).text(language)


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
    return notice(tag("span", hint.message.text(language)) + cited, "rt-hint rt-warning")
