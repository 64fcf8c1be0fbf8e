"""A whole game on a table, with bots in some seats and a coach at the learner's elbow."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any

from markupsafe import Markup

from rulebook_engine import Match
from rulebook_engine.core.game import RuleNote
from rulebook_engine.core.rules import Move
from rulebook_engine.teaching.bots import find_strategy
from rulebook_widgets.markup import folded, notice, source_mark, tag
from rulebook_widgets.panels.controls import Action
from rulebook_widgets.panels.playing import Playing
from rulebook_widgets.panels.review import remark_html
from rulebook_widgets.panels.table import BoardTable
from rulebook_widgets.view import Intent, Offer
from rulebook_widgets.words import say

# A bot with no other seat to hand over to would otherwise play the whole game at one press.
_LONGEST_BOT_TURN = 40


@dataclass
class Company:
    """Who is at the table: the bot in each seat that has one, and how much the coach says."""

    bots: dict[str, str] = field(default_factory=dict)
    guided: bool = True
    warns: bool = True


class CoachedPlaying(Playing[Any]):
    def __init__(self, table: BoardTable[Any], match: Match[Any], on_change: Callable[[], None]) -> None:
        super().__init__(table, match)
        self.company = Company()
        self._strategy = find_strategy(table.view.game)
        self._on_change = on_change
        # The coach's question to the learner, which takes the place of the usual buttons.
        self._answers: list[Action] = []
        self._explained: set[str] = set()
        self._has_changed = False

    def clear(self) -> None:
        super().clear()
        self._answers = []

    def resume(self, match: Match[Any], company: Company) -> None:
        self.company = company
        self._explained = {event.rule for outcome in match.played[-200:] for event in outcome.events}
        self.begin(match)

    def starts_zoomed(self) -> bool:
        return self.table.board.is_narrow

    def permits(self, move: Move) -> bool:
        warning = self.company.warns and self._strategy.warn(self.match.rules, self.match.position, move)
        if not warning:
            return True
        language = self.table.panel.language
        self.said = notice(
            remark_html(self.table.view.game, say("coach-careful"), warning, language), "rt-warning"
        )
        self.marks = warning.marks
        self._answers = [
            Action(say("coach-think-again"), partial(self.act, Intent()), "primary", "c"),
            Action(say("coach-anyway"), partial(self._make, move)),
        ]
        return False

    def changed(self) -> None:
        if self.company.guided:
            self.said += self._explain_new_rules()
        self._has_changed = True

    def refresh(self) -> None:
        super().refresh()
        # Saving and the log can wait until the board has moved.
        if self._has_changed:
            self._has_changed = False
            self._on_change()

    def actions(self, offer: Offer) -> list[Action]:
        if self._answers:
            return self._answers
        if self.match.rules.ending(self.match.position):
            return []
        seat = self._strategy.seat_to_move(self.match.position)
        if seat in self.company.bots:
            name = self.table.view.game.say(f"seat-{seat}")
            label = say("bot-move") if self._is_solitaire else say("bot-play", seat=name)
            return [Action(label, partial(self.let_bot_play, seat), "primary", "n")]
        return super().actions(offer)

    def tools(self) -> list[Action]:
        match = self.match
        undo, restart = super().tools()
        look: Any = "plain" if match.cursor < len(match.history) else "quiet"
        tools = [
            undo,
            Action(say("redo"), partial(self.seek, match.cursor + 1), look, "r", repeats=True),
            restart,
        ]
        if not match.rules.ending(match.position):
            tools.insert(0, Action(say("coach-suggest"), self.suggest, key="h"))
        return tools

    def suggest(self) -> None:
        rules, language = self.match.rules, self.table.panel.language
        advice = self._strategy.advise(rules, self.match.position)
        self.clear()
        self._answers = [
            Action(say("coach-accept"), partial(self._make, advice.move), "primary", "n"),
            Action(say("coach-decline"), partial(self.act, Intent()), key="c"),
        ]
        lead = say("coach-advice", move=rules.name_move(advice.move))
        self.tell(notice(remark_html(self.table.view.game, lead, advice.why, language)), advice.why.marks)

    def let_bot_play(self, seat: str) -> None:
        match, strategy = self.match, self._strategy
        bot = strategy.bot(self.company.bots[seat], match.rules, Random(match.cursor))
        self.clear()
        for _ in range(1 if self._is_solitaire else _LONGEST_BOT_TURN):
            self.play(bot(match.position, match.rules.legal(match.position)))
            if match.rules.ending(match.position) or strategy.seat_to_move(match.position) != seat:
                break
        self.changed()
        self.refresh()

    @property
    def _is_solitaire(self) -> bool:
        return len(self._strategy.seats(self.match.position)) == 1

    def _make(self, move: Move) -> None:
        self.clear()
        self.play(move)
        self.changed()
        self.refresh()

    def _explain_new_rules(self) -> Markup:
        notes = self.table.view.game.notes
        cited = dict.fromkeys(step.rule for step in self.last_steps())
        fresh = [notes[rule] for rule in cited if rule and rule not in self._explained]
        self._explained.update(note.id for note in fresh)
        # A first story card brings five at once, which would push the buttons off the screen.
        lines = [self._new_rule(note, unfolded=note is fresh[0]) for note in fresh]
        return notice(Markup("").join(lines), "rt-guide") if lines else Markup()

    def _new_rule(self, note: RuleNote, *, unfolded: bool) -> Markup:
        panel = self.table.panel
        title = tag("strong", panel.words(say("guide-new-rule", title=note.title)))
        text = [panel.words(note.text)]
        if note.source != "stated":
            text += [" ", source_mark(note.source, panel.language, note.reason)]
        return tag("div", [title, " ", *text] if unfolded else folded(title, text))
