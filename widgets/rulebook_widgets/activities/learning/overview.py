"""One game on the dashboard: its card with the next thing to do, and what it has behind each door."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import quote

from rulebook_engine.core.game import Game
from rulebook_engine.core.messages import Message
from rulebook_engine.teaching.practice.exam import passes
from rulebook_engine.teaching.practice.readiness import telling_exam
from rulebook_engine.teaching.practice.syllabus import due_rules
from rulebook_engine.teaching.progress.learner import Learner
from rulebook_engine.teaching.puzzles.puzzle import MOST_STARS
from rulebook_engine.teaching.tutorials import FIRST_GAME
from rulebook_widgets.listing import ListedLesson, listed_lessons
from rulebook_widgets.pages import has_page
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.pieces import rule_link
from rulebook_widgets.screens.tree import NOTHING, Content, Link, Node, Picture, folded, group, spaced, tag
from rulebook_widgets.view import find_view

_NEED_ENGINE = (FIRST_GAME, "exam", "practice", "play", "referee", "box")
_MOST_DUE_NAMED = 3


class _Suggestion(NamedTuple):
    """Something to do next: where it is, its button's label, and a line about it."""

    address: str
    label: Message
    about: Content = ""


class Overview:
    """One game's parts of the dashboard. `folder` leads from its notebook to the folder of its language.

    With no engine, as on the static site, it leads only to pages that can be read.
    """

    def __init__(self, game: Game[Any], language: str, folder: str, *, has_engine: bool = True) -> None:
        self._has_engine = has_engine
        self.game = game
        self.folder = f"{folder}{game.id}/"
        self._language = language
        self._lessons, self._own_lessons = listed_lessons(game, language)
        # From the dashboard to the folder that holds the languages' folders.
        self._root = "" if folder else "../"

    def card(self, learner: Learner, today: int) -> Node:
        """The game with one main button. A review comes first, unless the first game is half played."""
        onward = self._onward(learner)
        is_in_first_game = onward.address == self._page(FIRST_GAME) and learner.bookmark(
            self.game.id, FIRST_GAME
        )
        review = None if is_in_first_game else self._review(learner, today)
        main = review or onward
        told = [tag("h2", self.game.title), tag("p", main.about or self.game.blurb, "rt-blurb")]
        links = [Link(main.address, main.label, "rt-button rt-primary")]
        if review:
            links.append(Link(onward.address, onward.label, "rt-button rt-quiet"))
        parts = [self._cover, tag("div", told, "rt-about"), tag("div", links, "rt-next")]
        return tag("section", parts, "rt-card rt-game-card", id=self.game.id)

    def own_lessons(self, learner: Learner) -> Node:
        if not self._own_lessons:
            return NOTHING
        rows = self._lesson_list(learner, self._own_lessons)
        heading = tag("h3", say("own-lessons-heading"))
        return tag("section", [tag("div", self.game.title, "rt-aside"), heading, rows], "rt-card rt-own")

    def learning(self, learner: Learner) -> Node:
        """What lies behind the door "Learn"."""
        return group(
            [
                self.links([FIRST_GAME if self._has(FIRST_GAME) else "ten-minutes", "exam"]),
                self._last_exam(learner),
                self._lesson_list(learner, self._lessons),
                self.links(["practice", "examples"]),
            ]
        )

    def links(self, pages: Iterable[str]) -> Node:
        """A button for each of these pages that the game has."""
        links = [
            Link(self._page(page), say(f"page-{page}"), "rt-button") for page in filter(self._has, pages)
        ]
        return tag("div", links, "rt-links") if links else NOTHING

    def _has(self, page: str) -> bool:
        return has_page(self.game, page, self._language) and (self._has_engine or page not in _NEED_ENGINE)

    def _page(self, page: str) -> str:
        return f"{self.folder}{page}.ipynb"

    def _address(self, lesson: ListedLesson) -> str:
        beside = lesson.path.removeprefix(f"{self._language}/")
        is_beside = self._root and beside != lesson.path
        return quote(beside if is_beside else self._root + lesson.path)

    @cached_property
    def _cover(self) -> Node:
        rules = self.game.standard.rules
        scene = find_view(self.game).picture(rules, rules.start({}, 0), self._language)
        return tag("div", Picture(scene), "rt-cover")

    def _review(self, learner: Learner, today: int) -> _Suggestion | None:
        if not (self._has("practice") and (due := due_rules(self.game, learner, today))):
            return None
        named = spaced(rule_link(self.game, rule, self.folder) for rule in due[:_MOST_DUE_NAMED])
        return _Suggestion(self._page("practice"), say("review-count", count=len(due)), named)

    def _onward(self, learner: Learner) -> _Suggestion:
        """The way runs from the first game to the exam and then to a whole game.

        Whoever has taken to the lessons, or has failed the exam, goes through those first.
        """
        game, lesson = self.game.id, self._next_lesson(learner)
        exam, _ = telling_exam(learner, game) or (None, False)
        is_ready = exam is not None and passes(exam.right, exam.asked)
        is_studying = any(self._has_begun(learner, each) for each in (*self._lessons, *self._own_lessons))
        if self._has(FIRST_GAME) and not learner.has_finished(game, FIRST_GAME):
            step = learner.bookmarks.get(f"{game}/{FIRST_GAME}")
            if step and not is_ready and (not is_studying or step.at > learner.lesson.at):
                return _Suggestion(self._page(FIRST_GAME), say("continue"), say("page-first-game"))
            if not (is_studying or exam):
                return _Suggestion(self._page(FIRST_GAME), say("start-first-game"))
        if lesson and (is_studying or (exam and not is_ready)):
            return _Suggestion(self._address(lesson), say("continue"), say("up-next", lesson=lesson.title))
        if lesson and not (is_ready or (self._has(FIRST_GAME) and self._has("exam"))):
            return _Suggestion(self._address(lesson), say("start-learning"))
        pages = ("play", "examples", "reference") if is_ready else ("exam", "play", "examples", "reference")
        page = next(filter(self._has, pages), "play")
        return _Suggestion(self._page(page), say(f"page-{page}"), self._exam_score(learner))

    def _has_begun(self, learner: Learner, lesson: ListedLesson) -> bool:
        tried = (learner.has_tried(self.game.id, exercise) for exercise in lesson.exercises)
        return learner.lesson.value in lesson.keys or any(tried)

    def _is_done(self, learner: Learner, lesson: ListedLesson) -> bool:
        return all(learner.stars(self.game.id, exercise) for exercise in lesson.required)

    def _next_lesson(self, learner: Learner) -> ListedLesson | None:
        """The lesson last opened, or if that is done, the next core lesson that isn't."""
        opened = [each for each in (*self._own_lessons, *self._lessons) if learner.lesson.value in each.keys]
        last = next((at for at, each in enumerate(self._lessons) if each in opened), 0)
        onward = [each for each in (*self._lessons[last:], *self._lessons[:last]) if each.core]
        return next((each for each in (*opened, *onward) if not self._is_done(learner, each)), None)

    def _lesson_list(self, learner: Learner, lessons: Iterable[ListedLesson]) -> Node:
        rows = [self._lesson_row(learner, lesson) for lesson in lessons]
        return tag("ol", rows, "rt-lessons") if rows else NOTHING

    def _lesson_row(self, learner: Learner, lesson: ListedLesson) -> Node:
        stars = [learner.stars(self.game.id, exercise) for exercise in lesson.exercises]
        most = MOST_STARS * len(stars)
        label, sign = say("stars-of", stars=sum(stars), most=most), "★" if any(stars) else "☆"
        score = tag("span", f"{sign} {sum(stars)}/{most}", "rt-lesson-stars", role="img", aria_label=label)
        parts = [tag("span", lesson.title), score if most else ""]
        if lesson.minutes:
            key = "lesson-minutes" if lesson.core else "lesson-minutes-optional"
            parts.append(tag("small", say(key, minutes=lesson.minutes), "rt-lesson-minutes"))
        look = "rt-done" if self._is_done(learner, lesson) else "rt-begun"
        return tag("li", Link(self._address(lesson), group(parts)), look if any(stars) else "")

    def _exam_score(self, learner: Learner) -> Content:
        if not (told := telling_exam(learner, self.game.id)):
            return ""
        exam, is_quick = told
        # The full exam asks for no move, so only the quick one can say that someone is ready to play.
        key = "last-exam-passed" if is_quick and passes(exam.right, exam.asked) else "last-exam"
        return say(key, right=exam.right, asked=exam.asked)

    def _last_exam(self, learner: Learner) -> Node:
        if not (told := telling_exam(learner, self.game.id)):
            return NOTHING
        exam, _ = told
        links = [rule_link(self.game, rule, self.folder) for rule in self.game.notes if rule in exam.reread]
        reread = folded(say("exam-reread"), spaced(links)) if links else NOTHING
        return tag("p", self._exam_score(learner), "rt-aside") + reread
