"""Puzzles, verdicts and stars, as HTML and as text."""

from collections.abc import Iterable
from typing import Any

from markupsafe import Markup

from rulebook_engine.core.game import Game
from rulebook_engine.core.messages import Message
from rulebook_engine.teaching.course import Answer, Course, Misconception
from rulebook_engine.teaching.learner import HELP_LASTS_HOURS
from rulebook_engine.teaching.puzzle import MOST_STARS, Hint, Puzzle
from rulebook_engine.teaching.quizzes import Quiz, Spotting
from rulebook_engine.teaching.solver import Task
from rulebook_widgets.markup import notice, rule_link, source_mark, tag
from rulebook_widgets.words import say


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


def heading(puzzle: Puzzle[Any], title: Message, language: str) -> Markup:
    """The title, the task or situation, and all that it rests on beyond the manual."""
    kind = "do" if isinstance(puzzle, Task) else "spot" if isinstance(puzzle, Spotting) else "predict"
    game, givens = puzzle.course.game, []
    for given in puzzle.givens:
        reason = game.notes[given.rule].reason if given.rule else None
        mark = source_mark(given.source, language, reason) if given.source != "stated" else Markup()
        givens.append(tag("li", [given.message.text(language), mark]))
    return (
        tag("strong", title.text(language))
        + tag("span", say(f"puzzle-{kind}").text(language), "rt-kind")
        + (tag("p", puzzle.intro.text(language), "rt-task") if puzzle.intro else "")
        + (tag("ul", givens, "rt-givens") if givens else "")
    )


def verdict(headline: Message, language: str, *details: str, look: str = "") -> Markup:
    return notice(Markup(" ").join([tag("strong", headline.text(language)), *details]), f"rt-verdict {look}")


def correction(course: Course[Any], mistake: Misconception, language: str) -> Markup:
    """“You counted as if… In fact…”, with the rule."""
    fact = [course.fact(mistake).text(language), " ", rule_link(course.game, mistake.rule, language)]
    return tag("p", course.belief(mistake).text(language), "rt-belief") + tag("p", fact)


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


def hint_notice(game: Game[Any], hint: Hint, language: str) -> Markup:
    cited = " " + rule_link(game, hint.rule, language) if hint.rule else ""
    return notice(tag("span", hint.message.text(language)) + cited, "rt-hint rt-warning")
