"""A browser made of two dictionaries, for working an activity as a learner would."""

import json
from datetime import UTC, datetime
from functools import cache, reduce
from time import process_time

from markupsafe import Markup

from rulebook_engine.core.game import find_game
from rulebook_engine.teaching.progress.record import Progress
from rulebook_engine.teaching.progress.record_file import read_progress
from rulebook_widgets.activities.box.page import Box
from rulebook_widgets.activities.game.play import Play
from rulebook_widgets.activities.inputs import Click, File, Press, Report
from rulebook_widgets.activities.learning.dashboard import Dashboard
from rulebook_widgets.activities.referee.page import Referee
from rulebook_widgets.screens.controls import Action, Menu, Slider, TextField, Upload
from rulebook_widgets.screens.html import screen_html
from rulebook_widgets.screens.tree_html import tree_html
from rulebook_widgets.view import find_view

# What Chromium's localStorage holds, in UTF-16 code units of keys and texts.
QUOTA = 5 * 2**20


def size_of(storage):
    return sum(len(f"rulebook-tutor:{key}{text}".encode("utf-16-le")) // 2 for key, text in storage.items())


def stored_progress(storage):
    records = (text for key, text in storage.items() if key.startswith(("progress:", "learner:")))
    return reduce(Progress.merge, map(_progress_in, records), Progress())


_progress_in = cache(read_progress)


def page(kind, game, *arguments, language="en", **options):
    """What makes an activity afresh, as loading its page does."""
    found = find_game(game)
    arguments = (found.standard,) if kind in (Play, Box, Referee) else arguments
    return lambda language=language: kind(find_view(found), *arguments, language, **options)


def dashboard(language="en"):
    return Dashboard(language, "en/")


class Device:
    """One browser profile. `time` is its clock, in its own zone."""

    def __init__(self, storage=None, time=datetime(2026, 3, 2, 12, tzinfo=UTC)):
        self.storage = dict(storage or {})
        self.time = time
        self.quota = QUOTA
        self.is_narrow = False
        self.tabs = []

    def leave_room(self, characters):
        """As if something else had taken all the rest. With None, there is the whole quota again."""
        self.quota = QUOTA if characters is None else size_of(self.storage) + characters

    def store(self, texts, leaves_free=0):
        """Store all of the texts or none, and say which. A write that takes no more room always succeeds."""
        after = {key: text for key, text in (self.storage | texts).items() if text is not None}
        if size_of(after) > max(self.quota - leaves_free, size_of(self.storage)):
            return False
        self.storage.clear()
        self.storage |= after
        return True

    def open(self, make, session=None):
        return Tab(self, dict(session or {})).go_to(make)

    def tell_tabs(self, but=None, keys=None):
        for tab in self.tabs:
            if tab is not but and (keys is None or any(map(tab.watches, keys))):
                tab.report()


class Tab:
    """`screen` is what the learner sees. With `is_lagging`, replies don't reach it."""

    def __init__(self, device, session):
        self.device = device
        self.session = session
        self.downloads = []
        # The characters of storage that have gone to the kernel, and come from it.
        self.sent = self.received = 0
        self.kernel_seconds = 0

    def go_to(self, make, **options):
        self.make, self.activity = make, make(**options)
        self.activity.now = lambda: self.device.time
        self.screen, self.typed, self.is_lagging = self.activity.screen, {}, False
        self._stored, self._problem, self._wanted = [], "", self.activity.storage.wanted
        self.close()
        self.device.tabs.append(self)
        self.report()
        return self

    def reload(self, **options):
        return self.go_to(self.make, **options)

    def close(self):
        self.device.tabs = [tab for tab in self.device.tabs if tab is not self]

    def watches(self, key):
        return self._wanted.covers(key) or key.startswith(tuple(self._wanted.last_keys))

    def wanted_texts(self):
        return {key: text for key, text in self.device.storage.items() if self._wanted.covers(key)}

    def report(self):
        stored, texts, bookmark = (
            self.device.storage,
            self.wanted_texts(),
            self.session.get(self.activity.key) or self.session.get(self.activity.former_key),
        )
        keys = [
            key
            for prefix, most in self._wanted.last_keys.items()
            for key in sorted(key for key in stored if key.startswith(prefix))[-most:]
        ]
        self.sent += len(json.dumps([self._wanted, texts, keys]))
        self.send(
            Report(
                self._wanted,
                texts,
                keys,
                size_of(stored),
                bookmark,
                self._problem,
                is_narrow=self.device.is_narrow,
            )
        )

    def catch_up(self):
        self.is_lagging = False
        self.report()

    def send(self, given):
        began = process_time()
        screen = self.activity.handle(given, self._stored)
        self.kernel_seconds += process_time() - began
        assert not [problem for problem in screen.problems if problem.kind == "fault"]
        if self.is_lagging:
            return
        self._wanted = self.activity.storage.wanted
        if self.activity.awaits_report:
            self.report()
        else:
            self._receive(screen)

    def _receive(self, screen):
        self.screen, self.typed = screen, {}
        self.received += len(json.dumps(screen.writes))
        self.downloads += [screen.download] if screen.download else []
        self.session[self.activity.key] = screen.bookmark
        if screen.bookmark is None:
            del self.session[self.activity.key]
        device = self.device
        fresh = [
            write
            for write in screen.writes
            if write.number not in self._stored and device.store(write.texts, write.leaves_free)
        ]
        stored = [write for write in screen.writes if write in fresh or write.number in self._stored]
        self._stored = [write.number for write in stored]
        problem, self._problem = self._problem, "full" if len(stored) < len(screen.writes) else ""
        device.tell_tabs(self, [key for write in fresh for key in write.texts])
        if problem != self._problem or any(write.wants_receipt for write in stored):
            self.report()

    @property
    def html(self):
        return screen_html(self.screen, self.activity.language)

    def rendered(self, content):
        return tree_html(content, self.activity.language)

    @property
    def caption(self):
        return self.rendered(self.screen.caption)

    @property
    def text(self):
        return Markup(self.html.replace("<", Markup(" <"))).striptags()

    @property
    def problems(self):
        return " ".join(self.words(problem.message) for problem in self.screen.problems)

    @property
    def labels(self):
        return [self.words(each.label) for each in self.screen.controls.values() if isinstance(each, Action)]

    @property
    def options(self):
        """The words of every menu's options."""
        menus = (each for each in self.screen.controls.values() if isinstance(each, Menu))
        return [self.words(words) for menu in menus for words, _ in menu.named_options().values()]

    def words(self, label):
        return label if isinstance(label, str) else label.text(self.activity.language)

    def find(self, kind, label):
        """The control with that label, or else the first whose label starts so."""
        named = [
            (self.words(it.label), name) for name, it in self.screen.controls.items() if isinstance(it, kind)
        ]
        found = sorted(
            (words != label, index) for index, (words, _) in enumerate(named) if words.startswith(label)
        )
        assert found, f"no {label!r} among {[words for words, _ in named]}"
        return named[found[0][1]][1]

    def use(self, name, value=None):
        self.send(Press(self.screen.number, name, value, self.typed))

    def press(self, *labels):
        for label in labels:
            self.use(self.find(Action, self.words(label)))

    def chosen(self, label):
        return self.screen.controls[self.find(Menu, label)].value

    def choose(self, label, option):
        name = self.find(Menu, label)
        options = self.screen.controls[name].named_options().items()
        self.use(name, next(key for key, (words, _) in options if self.words(words).startswith(option)))

    def type(self, label, text, *, enter=False):
        name = self.find(TextField, label)
        self.typed = self.typed | {name: text}
        if enter:
            self.use(name, "enter")

    def slide(self, value):
        self.use(self.find(Slider, ""), str(value))

    def upload(self, label, content):
        content = content.encode() if isinstance(content, str) else content
        self.use(self.find(Upload, label), File("mine.toml", content))

    def click(self, *places):
        for place in places:
            self.send(Click(self.screen.number, place))

    def make_moves(self, *moves):
        for move in moves:
            if "typed-move" not in self.screen.controls:
                self.use("move-entry")
            self.typed = {"typed-move": move}
            self.use("move-make")

    @property
    def position(self):
        """What the board shows, as a file spells it."""
        return self.screen.diagram.rules.write_position(self.screen.diagram.position)

    def download(self, label):
        self.press(label)
        return self.downloads[-1].text
