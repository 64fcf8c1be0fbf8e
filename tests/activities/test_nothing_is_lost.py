"""Any activity, used by someone who presses anything, on a bad link, with two tabs and several learners.

After every step nothing that was stored may be gone, unless a button that says so was pressed, and a tab that
has caught up shows its activity's state.
"""

import tomllib
from datetime import timedelta
from functools import cache

import pytest
import tomli_w
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from rulebook_engine import Match
from rulebook_engine.core.examples import manual_examples
from rulebook_engine.core.game import find_game
from rulebook_engine.teaching.puzzles.exercises import all_exercises
from rulebook_widgets.activities.box.page import Box
from rulebook_widgets.activities.box.store import BoxStore
from rulebook_widgets.activities.example import Examples
from rulebook_widgets.activities.game.open_game import MOST_MOVES_CORRECTED
from rulebook_widgets.activities.game.play import Play
from rulebook_widgets.activities.inputs import File, Report
from rulebook_widgets.activities.learning.exam import ExamPaper
from rulebook_widgets.activities.learning.lesson import Exercises
from rulebook_widgets.activities.learning.practice import Drills
from rulebook_widgets.activities.referee.page import Referee
from rulebook_widgets.activities.reference import Reference
from rulebook_widgets.activities.sandbox import Sandbox
from rulebook_widgets.activities.storage import Storage
from rulebook_widgets.screens.controls import Action, Menu, Slider, TextField
from rulebook_widgets.screens.html import screen_html
from rulebook_widgets.screens.screen import Wanted
from rulebook_widgets.view import find_view
from tests.support.device import Device, dashboard, page, stored_progress
from tests.support.solving import answer

DELETES_A_GAME = ("game-delete-really",)
CLEARS_STARS = ("reset-confirm", "learner-remove-really")
ANY_PART = "any"
CHANGES_ANY_PART = ("undo", "redo", "box-remove", "box-reset", "box-bring-back", "box-delete", "pack-")
tabs, picks = st.integers(0, 1), st.randoms(use_true_random=True)


def pages(game):
    found = find_game(game)
    examples = manual_examples(found)[-3:]
    scenario = examples[0].scenario

    def sandbox():
        return Sandbox(find_view(found), Match(scenario.edition, scenario.start), "en", name="any")

    return {
        "example": page(Examples, game, examples),
        "sandbox": sandbox,
        "exercise": page(Exercises, game, all_exercises(found)[20].table.lesson),
        "practice": page(Drills, game, seed=1),
        "exam": page(ExamPaper, game, seed=1),
        "game": page(Play, game),
        "referee": page(Referee, game),
        "box": page(Box, game),
        "reference": page(Reference, game),
        "dashboard": dashboard,
    }


@cache
def history_in(text):
    file = tomllib.loads(text)
    return str(file["position"]), (*file["moves"], *file["undone"])


def stored_games(storage):
    return {
        history_in(text) for key, text in storage.items() if key.startswith("games:") and "latest" not in key
    }


def stored_stars(storage):
    return {
        (learner, exercise): stars.count
        for learner, record in stored_progress(storage).learners.items()
        for exercise, stars in record.exercises.items()
    }


def is_kept(game, games):
    """Whole, or but for a few moves that were taken back and played otherwise."""
    start, moves = game
    needed = moves[:-MOST_MOVES_CORRECTED]
    return any(
        other_start == start
        and other[: len(needed)] == needed
        and (len(other) > len(needed) or other == moves)
        for other_start, other in games
    )


class Learners(RuleBasedStateMachine):
    make = None

    def __init__(self):
        super().__init__()
        self.device = Device()
        self.tabs = [self.device.open(type(self).make)]
        self.home = self.device.open(dashboard)
        self.before = dict(self.device.storage)
        # What has been pressed since every tab last caught up, and so may show in storage at any time.
        self.pressed = set()
        # The components of the box that those presses were about.
        self.edited = set()

    def tab(self, index):
        return self.tabs[index % len(self.tabs)]

    def use(self, tab, name, value=None):
        self.pressed.add(name.split()[0])
        if isinstance(box := tab.activity, Box):
            self.edited.add(ANY_PART if name.startswith(CHANGES_ANY_PART) else f"{box.section}:{box.opened}")
        tab.use(name, value)

    @rule(index=tabs, random=picks, times=st.integers(1, 4))
    def use_controls(self, index, random, times):
        tab = self.tab(index)
        for _ in range(times):
            name, control = random.choice(list(tab.screen.controls.items()))
            match control:
                case Action():
                    self.use(tab, name)
                case Menu():
                    self.use(tab, name, random.choice(list(control.named_options())))
                case Slider():
                    self.use(tab, name, str(random.randint(0, control.most)))
                case TextField():
                    tab.typed = {name: random.choice(["", "end", "<Aki>", "move"])}
                    self.use(tab, name, "enter")
                case _:
                    self.use(tab, name, File("any", b"not a file"))

    @rule(index=tabs, random=picks, times=st.integers(1, 6))
    def get_on(self, index, random, times):
        """Chance alone would seldom finish a move or earn a star."""
        tab = self.tab(index)
        for _ in range(times):
            controls, activity = tab.screen.controls, tab.activity
            quiz = getattr(getattr(getattr(activity, "round", None), "attempt", None), "quiz", None)
            if quiz and "hint" in controls and not tab.is_lagging:
                answer(tab, quiz, quiz.answer)
            elif "coach-suggest" in controls and "coach-accept" not in controls:
                self.use(tab, "coach-suggest")
            elif onward := [name for name, it in controls.items() if getattr(it, "look", "") == "primary"]:
                self.use(tab, random.choice(onward))

    @rule(index=tabs, random=picks)
    def click_the_board(self, index, random):
        tab = self.tab(index)
        for _ in range(2):
            if tab.screen.diagram and tab.screen.diagram.scene(tab.activity.language).clickable:
                tab.click(random.choice(tab.screen.diagram.scene(tab.activity.language).clickable).name)

    @rule(index=tabs)
    def drop_screens(self, index):
        """From here on, this tab's inputs are stale too."""
        self.tab(index).is_lagging = True

    @rule(index=tabs)
    def reconnect(self, index):
        tab = self.tab(index)
        storage = tab.activity.storage
        games, stars = stored_games(storage.texts), stored_stars(storage.texts)
        tab.catch_up()
        assert all(is_kept(game, stored_games(self.device.storage)) for game in games)
        if not self.pressed.intersection(CLEARS_STARS):
            assert all(stored_stars(self.device.storage).get(key, 0) >= count for key, count in stars.items())
        assert storage.texts == tab.wanted_texts()

    @rule(index=tabs)
    def reload(self, index):
        tab = self.tab(index)
        tab.catch_up()
        bookmark, activity = tab.screen.bookmark, tab.activity
        # A tab with no game of its own opens the latest, and an exam with no answer is drawn afresh.
        has_no_game = isinstance(activity, Play) and not (
            activity.open_game and activity.saves.text(activity.open_game.key)
        )
        is_blank_exam = isinstance(activity, ExamPaper) and not activity.exam.answered
        if bookmark is not None and not has_no_game and not is_blank_exam:
            assert tab.reload().screen.bookmark == bookmark
        else:
            tab.reload()

    @rule()
    def open_a_second_tab(self):
        for tab in self.tabs[1:]:
            tab.close()
        self.tabs[1:] = [self.device.open(type(self).make)]

    @rule(index=tabs, random=picks)
    def lose_a_reply_and_reconnect(self, index, random):
        self.reconnect(index)
        self.get_on(index, random, random.randint(1, 2))
        self.drop_screens(index)
        self.get_on(index, random, 1)
        unsent = stored_games(self.tab(index).activity.storage.texts)
        self.reconnect(index)
        assert unsent <= stored_games(self.device.storage)

    @rule(random=picks)
    def get_on_in_both_tabs_at_once(self, random):
        """Neither hears of the other's work until both have done."""
        self.reconnect(0)
        self.get_on(0, random, 1)
        self.open_a_second_tab()
        for tab in self.tabs:
            tab.close()
        for index, times in enumerate((6, 2)):
            self.get_on(index, random, times)
            self.nothing_stored_is_lost()
        # A tab that made no move still shows the save that the other one has played on from.
        for start, moves in self.games_on_screens():
            stored = stored_games(self.device.storage)
            assert (start, moves) in {(other_start, other[: len(moves)]) for other_start, other in stored}
        self.device.tabs += self.tabs
        self.device.tell_tabs()

    @rule(name=st.sampled_from(["Aki", "Ben"]))
    def change_learner(self, name):
        if name in self.home.options:
            self.home.choose("Who is learning", name)
        else:
            self.home.type("Name", name)
            self.home.press("Add a new learner")

    @rule(hours=st.sampled_from([1, 30]))
    def wait(self, hours):
        self.device.time += timedelta(hours=hours)
        self.device.tell_tabs()

    @invariant()
    def nothing_stored_is_lost(self):
        before, after = self.before, self.device.storage
        if not self.pressed.intersection(DELETES_A_GAME):
            assert all(is_kept(game, stored_games(after)) for game in stored_games(before))
        if not self.pressed.intersection(CLEARS_STARS):
            stars = stored_stars(after)
            assert all(stars.get(key, 0) >= count for key, count in stored_stars(before).items())
        for key in before:
            if key.startswith("box:") and ":part:" in key:
                assert after.get(key) == before[key] or self.edited & {key.partition(":part:")[2], ANY_PART}
            elif key.startswith("box:") and ":ruling:" not in key:
                # The stand-by for a box that can't deal follows every edit.
                assert after.get(key) == before[key] or ANY_PART in self.edited or key.endswith(":playable")
            elif key.startswith(("box:", "coach:")) and key.rpartition(":")[2] not in self.pressed:
                assert after[key] == before[key] or (key.startswith("coach:") and "coach" in self.pressed)
        self.before = dict(after)
        if not any(tab.is_lagging for tab in self.tabs):
            self.pressed, self.edited = set(), set()

    def games_on_screens(self):
        for tab in self.tabs:
            open_game = getattr(tab.activity, "open_game", None)
            if (
                open_game
                and not tab.is_lagging
                and "deleted in another tab" not in tab.text
                and tab.screen.subject
            ):
                yield history_in(open_game.file())

    @invariant()
    def the_game_on_a_screen_is_stored(self):
        assert set(self.games_on_screens()) <= stored_games(self.device.storage)

    @invariant()
    def the_screen_is_the_states(self):
        for tab in self.tabs:
            if not tab.is_lagging and not tab.screen.problems:
                assert tab.html == screen_html(tab.activity.draw(), "en")


class Owners(RuleBasedStateMachine):
    """Two tabs type names into a box, and load, reset, bring back and undo, while storage fills."""

    make = None

    def __init__(self):
        super().__init__()
        self.device = Device()
        self.tabs = [self.device.open(type(self).make) for _ in range(2)]
        self.game = self.tabs[0].activity.view.game
        self.section = {"sinister": "story", "kingsguard": "forms"}[self.game.id]
        self.untouched = list(self.game.standard.components[self.section])
        # The names that have reached storage, and those that their owner has undone.
        self.stored, self.undone = set(), set()

    def names_in(self, texts, but=None):
        """What was typed into the box in use, or into one that can be brought back."""
        store = BoxStore(storage := Storage(), self.game.standard)
        storage.read(Report(Wanted([""], {f"box:{self.game.id}:": 10**6}), texts, keys=list(texts)))
        assert not storage.unreadable
        kept = (box for box in (store.current, *store.earlier) if but is None or box != but)
        boxes = (store.contents(box).tables[self.section] for box in kept)
        return {table["name"] for tables in boxes for table in tables.values() if table.get("name")}

    def press(self, index, *names):
        """Gives whether the last was there to press."""
        tab = self.tabs[index]
        for name in names:
            if is_there := name in tab.screen.controls:
                tab.use(name)
        return is_there

    def open(self, index, name):
        return self.press(index, "box-back", f"box-section {self.section}", f"box-open {name}")

    @initialize()
    def begin_with_two_names(self):
        for index in range(2):
            self.type_a_name(index, is_unfinished=bool(index))

    @rule(index=tabs, is_unfinished=st.booleans())
    def type_a_name(self, index, is_unfinished):
        if self.untouched and self.open(index, name := self.untouched.pop()):
            self.tabs[index].type("Name", f"my {name}", enter=True)
            self.press(index, *["cell 0:0", "cell 0:1", "cell 1:0"][: 3 * is_unfinished], "box-back")

    @rule(index=tabs, random=picks, has_ruling=st.booleans())
    def load_a_pack(self, index, random, has_ruling):
        gone = random.choice(list(self.game.standard.components[self.section])[:2])
        file = {"format": 2, "game": self.game.id, "remove": {self.section: [gone]}}
        self.press(index, "box-back")
        rulings = [self.game.rulings[0].id] * has_ruling
        self.tabs[index].upload("Load a pack", tomli_w.dumps(file | {"rulings": rulings}))
        assert self.tabs[index].activity.box.edition.rulings == tuple(rulings)

    @rule(index=tabs, button=st.sampled_from(["pack-earlier", "pack-remove", "redo"]))
    def change_the_whole_box(self, index, button):
        self.press(index, "box-back", button)

    @rule(index=tabs, random=picks, button=st.sampled_from(["box-reset", "box-remove"]))
    def reset_or_remove_a_component(self, index, random, button):
        touched = [*self.game.standard.components[self.section]][len(self.untouched) :]
        if self.open(index, name := random.choice(touched)):
            self.press(index, button)
        else:
            self.press(index, f"box-bring-back {name}")

    @rule(index=tabs)
    def undo(self, index):
        """It may take back one name, which Redo must then give again."""
        own = self.tabs[index].activity.box

        # A tab holds the earlier boxes only while it describes them, so only the one in use is compared.
        def names():
            return {
                table["name"] for table in own.contents.tables[self.section].values() if table.get("name")
            }

        box, before = own.store.current, names()
        self.press(index, "undo")
        if own.store.current == box and (gone := before - names()):
            self.press(index, "redo")
            assert (len(gone), names()) == (1, before)
            self.press(index, "undo")
            # Another box that has the name too must still keep it.
            self.undone |= gone - self.names_in(self.device.storage, but=box)

    @rule(room=st.sampled_from([0, 100, 300, None]))
    def fill_or_empty_storage(self, room):
        self.device.leave_room(room)

    @rule(index=tabs)
    def stop_hearing_of_the_other_tab(self, index):
        self.tabs[index].close()

    @rule(index=tabs)
    def reload(self, index):
        self.tabs[index].reload()

    @invariant()
    def no_name_is_lost(self):
        names = self.names_in(self.device.storage)
        assert self.stored - self.undone <= names
        self.stored |= names

    @invariant()
    def what_is_not_stored_does_not_look_safe(self):
        for tab in self.tabs:
            if tab._problem:
                assert ("full" in tab.problems, "rt-good" in tab.html) == (True, False)


def check(activity, game, runs, people=Learners):
    machine = type(people.__name__, (people,), {"make": staticmethod(pages(game)[activity])})
    # Shrinking a failure would take minutes, and the steps that led to it are printed anyway.
    once = {"derandomize": True, "database": None, "phases": [Phase.generate]}
    patiently = {"deadline": None, "suppress_health_check": list(HealthCheck)}
    run_state_machine_as_test(
        machine, settings=settings(max_examples=runs, stateful_step_count=25, **once, **patiently)
    )


@pytest.mark.parametrize("game", ["sinister", pytest.param("kingsguard", marks=pytest.mark.slow)])
def test_no_game_is_lost_and_the_screen_is_the_states(game):
    # Two runs are too few to notice a write that is dropped on reconnecting.
    check("game", game, runs=20)


@pytest.mark.parametrize("game", [pytest.param("sinister", marks=pytest.mark.slow), "kingsguard"])
def test_no_load_reset_or_undo_loses_what_an_owner_typed(game):
    check("box", game, runs=5, people=Owners)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["sinister", "kingsguard"])
@pytest.mark.parametrize("activity", [name for name in pages("kingsguard") if name != "game"])
def test_nothing_is_lost_in_any_other_activity(activity, game):
    check(activity, game, runs=6)
