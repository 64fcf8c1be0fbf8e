"""Teaching a table: a game's host's script, one cue to a screen, large enough for everyone to read."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import groupby
from typing import Any

import attrs
from markupsafe import Markup

from rulebook_engine.core.game import Game
from rulebook_engine.core.messages import Message
from rulebook_engine.core.parts import load_part
from rulebook_engine.core.schema import Verbatim
from rulebook_engine.teaching.host_script import HostCue, HostScript, Illustration
from rulebook_widgets.activities.activity import Bookmarked, NoLongerFitsError, Visit, paged
from rulebook_widgets.pages import has_page
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action
from rulebook_widgets.screens.pieces import counter
from rulebook_widgets.screens.screen import Part, Screen, Section, buttons
from rulebook_widgets.screens.tree import NOTHING, Link, Node, Picture, folded, tag
from rulebook_widgets.view import View


@attrs.frozen
class HostBookmark:
    """The answer to the script's question, and the id of the cue that is shown."""

    answer: Verbatim
    cue: Verbatim


class Host(Bookmarked[HostBookmark]):
    """The host's script. Its rules open in the browser alone, so the static site has them too."""

    bookmark_type = HostBookmark
    has_board = False
    reads_without_engine = True

    def __init__(self, view: View[Any], language: str) -> None:
        super().__init__(f"{view.game.id}/host", language)
        assert view.game.host_script
        self.view = view
        self._script = load_part("host_script", view.game.host_script, HostScript)
        self._cues = cache(self._script.cues)
        self._answer, self._index = next(iter(self._script.answers)), 0

    def bookmark(self) -> HostBookmark:
        return HostBookmark(self._answer, self._cues(self._answer)[self._index].id)

    def restore(self, bookmark: HostBookmark) -> None:
        cues = self._cues(bookmark.answer) if bookmark.answer in self._script.answers else ()
        if bookmark.cue not in (ids := [cue.id for cue in cues]):
            raise NoLongerFitsError
        self._go(bookmark.answer, ids.index(bookmark.cue))

    def draw(self) -> Screen:
        return self._screen(self._answer, self._index)

    def pages(self) -> Iterator[Screen]:
        for answer in self._script.answers:
            yield from self._screens(answer)

    def main_path(self) -> Iterator[Visit]:
        """The longest of the ways through."""
        return paged(self._screens(max(self._script.answers, key=lambda answer: len(self._cues(answer)))))

    def _go(self, answer: str, index: int) -> None:
        self._answer, self._index = answer, max(0, min(index, len(self._cues(answer)) - 1))

    def _screens(self, answer: str) -> Iterator[Screen]:
        return (self._screen(answer, index) for index in range(len(self._cues(answer))))

    def _screen(self, answer: str, index: int) -> Screen:
        game, cues = self.view.game, self._cues(answer)
        cue, is_last = cues[index], index == len(cues) - 1
        told: list[Part] = [tag("div", self._cue_text(cue), "rt-cue-words", aria_live="polite")]
        if cue.asks:
            told.append(buttons(self._answers(answer, index), "rt-tabs"))
            told.append(tag("small", say("host-clicker"), "rt-cue-keys"))
        # With a key of its own, what was open at one cue is shut at the next.
        told.append(tag("div", map(partial(_rule, game), cue.rules), "rt-cue-rules", data_key=cue.id))
        shown: list[Part] = [Section("rt-cue-told", told)]
        if cue.illustration:
            shown.append(self._figure(cue.illustration))
        elif (index == 0 or is_last) and has_page(game, "aid", self.language):
            shown.append(_phones(self.browser.address_for_phones if self.browser else ""))
        go = partial(self._go, answer)
        turning = [
            *([Action(say("from-the-start"), partial(go, 0))] if is_last else []),
            Action(say("back"), partial(go, index - 1), "plain" if index else "quiet", "b", True),
            Action(say("next"), partial(go, index + 1), "quiet" if is_last else "primary", "n", True),
        ]
        bar: list[Part] = [tag("rt-clicker", _all_rules(game), data_key=cue.id), buttons(turning)]
        return Screen(
            above=[
                counter(cue.part, index + 1, len(cues)),
                Section("rt-cue", shown),
                Section("rt-cue-bar", bar),
            ],
            style="rt-full rt-host",
            moment=index,
            step=(list(self._script.answers).index(answer), index),
        )

    def _answers(self, given: str, index: int) -> list[Action]:
        return [
            Action(label, partial(self._go, answer, index), "chosen" if answer == given else "plain")
            for answer, label in self._script.answers.items()
        ]

    def _cue_text(self, cue: HostCue) -> Sequence[Node]:
        lines = [tag("p", line) for line in cue.text.text(self.language).splitlines() if line.strip()]
        return [tag("h2", cue.title), *lines, _ruling(cue.ruling)]

    def _figure(self, shown: Illustration) -> Node:
        rules = self.view.game.standard.rules
        scene = self.view.picture(rules, shown.position, self.language, shown.frame, shown.marks)
        return tag("div", [tag("div", Picture(scene)), tag("small", say("host-picture"))], "rt-cue-figure")


def _ruling(ruling: Message | None) -> Node:
    return tag("p", [tag("strong", say("host-ruling")), " ", ruling], "rt-cue-ruling") if ruling else NOTHING


@cache
def _rule(game: Game[Any], rule: str) -> Node:
    """A rule's title, which opens its text over the cue."""
    note = game.notes[rule]
    text = _ruling(note.text) if note.source == "inferred" else tag("p", note.text)
    return folded(note.title, [text, _ruling(note.ruling)], "rt-cue-rule")


@cache
def _all_rules(game: Game[Any]) -> Node:
    sections = [
        tag("section", [tag("h3", title), *(_rule(game, note.id) for note in notes)])
        for title, notes in groupby(game.notes.values(), lambda note: note.section)
    ]
    return folded(say("host-all-rules"), sections, "rt-cue-index") if sections else NOTHING


def _phones(address: str) -> Node:
    """The invitation to phones. host.js shows it if they can get in, and reports the address for its code."""
    link = Link("aid.ipynb#ask", say("host-phones"))
    return tag("rt-phones", [_qr_code(address) if address else "", link])


@lru_cache(maxsize=1)
def _qr_code(address: str) -> Markup:
    # The live site fetches it only now.
    import segno

    return Markup(segno.make_qr(address).svg_inline(omitsize=True, light="white"))
