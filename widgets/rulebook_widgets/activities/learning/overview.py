"""One game on the dashboard: its lessons with their stars, mastery of its rules, and its other pages."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from itertools import groupby
from typing import Any, get_args
from urllib.parse import quote

from rulebook_engine.core.game import Game
from rulebook_engine.core.messages import Message
from rulebook_engine.teaching.practice.exam import passes
from rulebook_engine.teaching.practice.syllabus import due_rules
from rulebook_engine.teaching.progress.learner import Learner
from rulebook_engine.teaching.progress.memory import Mastery
from rulebook_engine.teaching.puzzles.exercises import all_exercises
from rulebook_engine.teaching.puzzles.puzzle import MOST_STARS
from rulebook_widgets.listing import ListedLesson, listed_lessons
from rulebook_widgets.pages import has_page
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.pieces import rule_link
from rulebook_widgets.screens.tree import NOTHING, Content, Link, Node, Picture, folded, group, spaced, tag
from rulebook_widgets.view import find_view

_PAGES = {
    "learn": ("ten-minutes", "examples", "practice", "exam"),
    "table": ("play", "referee", "box"),
    "look-up": ("reference", "aid", "glossary"),
}
_MOST_DUE_NAMED = 3


class Overview:
    """One game's card on the dashboard."""

    def __init__(self, game: Game[Any], language: str, folder: str) -> None:
        self.game = game
        self._language = language
        self._folder = f"{folder}{game.id}/"
        self._lessons, self._own_lessons = listed_lessons(game, language)
        # From the dashboard to the folder that holds the languages' folders.
        self._root = "" if folder else "../"
        taught = {rule for exercise in all_exercises(game) for rule in exercise.table.rules}
        self._rules = [note for rule, note in game.notes.items() if rule in taught]

    def continuing(self, learner: Learner) -> Node:
        """The link to continue, if this is the game that the learner last worked on."""
        lesson = self._own_lesson_in_hand(learner) or self._next_lesson(learner)
        if lesson is None or not learner.lesson.value.startswith(f"{self.game.id}/"):
            return NOTHING
        greeting = say("welcome-named", name=learner.name.value) if learner.name.value else say("welcome")
        where = say("continue-at", game=self.game.title, lesson=lesson.title)
        told = tag("div", [tag("strong", greeting), tag("div", where)])
        return tag(
            "div",
            [told, self._lesson_link(lesson, say("continue"), "rt-button rt-primary")],
            "rt-continue",
        )

    def card(self, learner: Learner, today: int, *, with_mastery: bool = True) -> Node:
        parts = [
            self._cover,
            tag("h2", self.game.title),
            tag("p", self.game.blurb, "rt-blurb"),
            self._first_steps(learner),
            self._due(learner, today),
            self._lesson_list(learner, say("own-lessons-heading"), self._own_lessons),
            self._lesson_list(learner, say("lessons-heading"), self._lessons),
            self._pages(learner),
        ]
        if with_mastery and self._rules:
            parts += [tag("h3", say("mastery-heading")), self._mastery(learner, today)]
        return tag("section", parts, "rt-card rt-game", id=self.game.id)

    def shortcut(self) -> Node:
        """A shortcut for this game, needed on a phone, where the games' long cards are stacked."""
        return Link(f"#{self.game.id}", self.game.title, "rt-button")

    def _link(self, page: str, label: Message, classes: str = "") -> Node:
        return Link(f"{self._folder}{page}.ipynb", label, classes)

    def _rule_link(self, rule: str) -> Node:
        return rule_link(self.game, rule, self._folder)

    def _lesson_link(self, lesson: ListedLesson, content: Content, classes: str = "") -> Node:
        beside = lesson.path.removeprefix(f"{self._language}/")
        is_beside = self._root and beside != lesson.path
        return Link(quote(beside if is_beside else self._root + lesson.path), content, classes)

    @cached_property
    def _cover(self) -> Node:
        rules = self.game.standard.rules
        scene = find_view(self.game).picture(rules, rules.start({}, 0), self._language)
        return tag("div", Picture(scene), "rt-cover")

    def _stars(self, learner: Learner, lesson: ListedLesson) -> list[int]:
        return [learner.stars(self.game.id, exercise) for exercise in lesson.exercises]

    def _own_lesson_in_hand(self, learner: Learner) -> ListedLesson | None:
        opened = (each for each in self._own_lessons if learner.lesson.value in each.keys)
        return next((lesson for lesson in opened if not all(self._stars(learner, lesson))), None)

    def _next_lesson(self, learner: Learner) -> ListedLesson | None:
        """The lesson last opened, or if that is finished, the next that isn't."""
        last = next((at for at, each in enumerate(self._lessons) if learner.lesson.value in each.keys), 0)
        onward = (*self._lessons[last:], *self._lessons[:last])
        return next((lesson for lesson in onward if not all(self._stars(learner, lesson))), None)

    def _first_steps(self, learner: Learner) -> Node:
        lesson = self._next_lesson(learner)
        look = "rt-button rt-plain" if learner.lesson.value else "rt-button rt-primary"
        if lesson is None:
            page = "exam" if self._has("exam") else "play"
            main = self._link(page, say(f"page-{page}"), "rt-button rt-primary")
        elif lesson is self._lessons[0]:
            main = self._lesson_link(lesson, say("start-learning"), look)
        else:
            label = say("go-to-lesson", number=self._lessons.index(lesson) + 1)
            main = self._lesson_link(lesson, label, look)
        return tag("div", [main, *self._page_links(["ten-minutes"])], "rt-links")

    def _due(self, learner: Learner, today: int) -> Node:
        if not (self._has("practice") and (due := due_rules(self.game, learner, today))):
            return NOTHING
        named = [self._rule_link(rule) for rule in due[:_MOST_DUE_NAMED]]
        told = tag("div", spaced([say("practice-due", count=len(due)), *named]))
        return tag("div", [told, self._link("practice", say("review-now"), "rt-button")], "rt-due")

    def _has(self, page: str) -> bool:
        return has_page(self.game, page, self._language)

    def _page_links(self, pages: Iterable[str]) -> list[Node]:
        return [self._link(page, say(f"page-{page}"), "rt-button") for page in pages if self._has(page)]

    def _lesson_list(self, learner: Learner, heading: Message, lessons: Iterable[ListedLesson]) -> Node:
        rows = [self._lesson_row(learner, lesson) for lesson in lessons]
        return tag("h3", heading) + tag("ol", rows, "rt-lessons") if rows else NOTHING

    def _lesson_row(self, learner: Learner, lesson: ListedLesson) -> Node:
        stars = self._stars(learner, lesson)
        most = MOST_STARS * len(stars)
        label, sign = say("stars-of", stars=sum(stars), most=most), "★" if any(stars) else "☆"
        score = tag("span", f"{sign} {sum(stars)}/{most}", "rt-lesson-stars", role="img", aria_label=label)
        row = self._lesson_link(lesson, tag("span", lesson.title) + (score if most else ""))
        return tag("li", row, "rt-done" if stars and all(stars) else "rt-begun" if any(stars) else "")

    def _pages(self, learner: Learner) -> Node:
        groups = {
            kind: tag("h3", say(f"pages-{kind}")) + tag("div", links, "rt-links rt-pages")
            for kind, pages in _PAGES.items()
            if (links := self._page_links(pages))
        }
        if (exam := learner.exams.get(self.game.id)) and "learn" in groups:
            key = "last-exam-passed" if passes(exam.right, exam.asked) else "last-exam"
            groups["learn"] += tag("p", say(key, right=exam.right, asked=exam.asked), "rt-aside")
            if rules := [rule for rule in self.game.notes if rule in exam.reread]:
                titles = spaced(self._rule_link(rule) for rule in rules)
                groups["learn"] += folded(say("exam-reread"), titles)
        return group(groups.values())

    def _mastery(self, learner: Learner, today: int) -> Node:
        """A gem for each rule, in rows by section; a row opens to name its rules."""
        levels = {note.id: learner.memory(self.game.id, note.id, today).mastery for note in self._rules}
        counts = Counter(levels.values())
        legend = [
            tag(
                "li",
                [
                    _gem(level),
                    say("mastery-count", level=say(f"mastery-{level}"), count=counts[level]),
                ],
            )
            for level in get_args(Mastery)
        ]
        rows = []
        for section, notes in groupby(self._rules, lambda note: note.section):
            rules = [note.id for note in notes]
            gems = tag("span", (_gem(levels[rule]) for rule in rules), "rt-gems")
            named = tag("ul", (self._rule_row(rule, levels[rule]) for rule in rules))
            rows.append(folded(tag("span", section) + gems, named, "rt-mastery"))
        return group(rows) + tag("ul", legend, "rt-legend")

    def _rule_row(self, rule: str, level: Mastery) -> Node:
        title = self._rule_link(rule)
        return tag("li", [_gem(level), title, tag("span", say(f"mastery-{level}"), "rt-aside")])


def _gem(level: Mastery) -> Node:
    return tag("span", "", f"rt-gem rt-gem-{level}")
