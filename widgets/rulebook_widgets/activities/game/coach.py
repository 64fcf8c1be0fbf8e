"""The bots and the coach of a game in progress."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Literal

from markupsafe import Markup

from rulebook_engine.core.game import RuleNote
from rulebook_engine.core.rules import Move
from rulebook_engine.teaching.bots import find_strategy
from rulebook_widgets.activities.game.review import remark_html
from rulebook_widgets.activities.moves import MoveMaker
from rulebook_widgets.markup import folded, notice, source_mark, tag
from rulebook_widgets.screens.controls import Action
from rulebook_widgets.view import Intent
from rulebook_widgets.words import say

# Explains each new rule; only warns of blunders; speaks when asked.
CoachLevel = Literal["guide", "warn", "quiet"]

# A bot with no other seat to hand over to would otherwise play the whole game at one press.
_LONGEST_BOT_TURN = 40
_MOVES_SEARCHED_FOR_KNOWN_RULES = 200


@dataclass(frozen=True)
class Proposal:
    """A move that waits for the learner's yes or no: the coach's own, or one that it has warned against."""

    move: Move
    is_advice: bool


class Coach:
    """`bots` names the bot in each seat that has one."""

    def __init__(self, moves: MoveMaker, bots: dict[str, str]) -> None:
        self.bots = bots
        self.proposal: Proposal | None = None
        self._moves = moves
        self._strategy = find_strategy(moves.view.game)
        recent = moves.match.played[-_MOVES_SEARCHED_FOR_KNOWN_RULES:]
        self._explained = {event.rule for outcome in recent for event in outcome.events}

    @property
    def bot_to_move(self) -> str | None:
        """The seat whose turn it is, if a bot plays it."""
        match = self._moves.match
        seat = None if match.rules.ending(match.position) else self._strategy.seat_to_move(match.position)
        return seat if seat in self.bots and not self._strategy.awaits_the_table(match.position) else None

    @property
    def is_present(self) -> bool:
        """A small game may have bots and no coach."""
        return self._strategy.has_coach

    @property
    def is_solitaire(self) -> bool:
        return len(self._strategy.seats(self._moves.match.start)) == 1

    def act(self, intent: Intent, level: CoachLevel) -> None:
        self.proposal = None
        self._moves.act(intent, self._lets_pass if level != "quiet" else lambda _: True)

    def suggest(self) -> None:
        moves, rules = self._moves, self._moves.match.rules
        if (advice := self._strategy.advise(rules, moves.match.position)) is None:
            return
        lead = say("coach-advice", move=rules.name_move(advice.move))
        moves.clear()
        moves.tell(notice(remark_html(moves.view.game, lead, advice.why, moves.language)), advice.why.marks)
        self.proposal = Proposal(advice.move, is_advice=True)

    def play_bots_turn(self, seat: str) -> None:
        match = self._moves.match
        bot = self._strategy.bot(self.bots[seat], match.rules, Random(match.cursor))
        self._moves.clear()
        for _ in range(1 if self.is_solitaire else _LONGEST_BOT_TURN):
            self._moves.play(bot(match.position, match.rules.legal(match.position)))
            if self.bot_to_move != seat:
                break

    def answers(self, proposal: Proposal, make: Callable[[Move], None]) -> list[Action]:
        """The buttons that answer a proposal. `make` hears the move if the answer is yes."""
        yes, no = partial(make, proposal.move), partial(self.act, Intent(), "quiet")
        if proposal.is_advice:
            return [
                Action(say("coach-accept"), yes, "primary", "n"),
                Action(say("coach-decline"), no, key="c"),
            ]
        return [Action(say("coach-think-again"), no, "primary", "c"), Action(say("coach-anyway"), yes)]

    def explain_new_rules(self) -> None:
        notes = self._moves.view.game.notes
        cited = dict.fromkeys(step.rule for step in self._moves.steps)
        fresh = [notes[rule] for rule in cited if rule and rule in notes and rule not in self._explained]
        self._explained.update(note.id for note in fresh)
        # A first story card brings five at once, which would push the buttons off the screen.
        if lines := [self._new_rule(note, unfolded=note is fresh[0]) for note in fresh]:
            self._moves.tell(notice(Markup("").join(lines), "rt-guide"))

    def _lets_pass(self, move: Move) -> bool:
        moves = self._moves
        if warning := self._strategy.warn(moves.match.rules, moves.match.position, move):
            words = remark_html(moves.view.game, say("coach-careful"), warning, moves.language)
            moves.tell(notice(words, "rt-warning"), warning.marks)
            self.proposal = Proposal(move, is_advice=False)
        return not warning

    def _new_rule(self, note: RuleNote, *, unfolded: bool) -> Markup:
        language = self._moves.language
        title = tag("strong", say("guide-new-rule", title=note.title).text(language))
        text = [note.text.text(language)]
        if note.source != "stated":
            text += [" ", source_mark(note.source, language, note.reason)]
        return tag("div", [title, " ", *text] if unfolded else folded(title, text))
