"""The bots and the coach of a game in progress."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any, Literal

from rulebook_engine.bots.coach import is_bots_move
from rulebook_engine.bots.strategy import find_strategy
from rulebook_engine.core.examples import Step
from rulebook_engine.core.game import RuleNote
from rulebook_engine.core.rules import Move
from rulebook_widgets.activities.game.review import ReviewPages, cited_remark, pointed_remark
from rulebook_widgets.activities.moves import MoveMaker
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action
from rulebook_widgets.screens.pieces import notice, source_mark
from rulebook_widgets.screens.tree import NOTHING, Content, Node, PerLanguage, folded, group, plain_text, tag
from rulebook_widgets.view import Intent

# Explains each new rule; only warns of blunders; speaks when asked.
CoachLevel = Literal["guide", "warn", "quiet"]

# A random bot may go on sliding for ever.
_LONGEST_BOT_TURN = 60
_MOST_BYTES_UNFOLDED = 420
_MARK_WEIGHTS = {"bad": 3, "gone": 2, "good": 2, "travel": 1}
_MOVES_SEARCHED_FOR_KNOWN_RULES = 200


@dataclass(frozen=True)
class Proposal:
    """A move for the learner to confirm: one that the coach suggests, or one that it has warned against."""

    move: Move
    is_advice: bool


class Coach:
    """A game's coach and bots. `bots` names the bot in each seat that has one."""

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
        return self._bot_at(self._moves.match.cursor)

    def next_stop(self, way: int) -> int:
        """Where Undo (-1) or Redo (1) leads: past the bots' moves, if a person has a move beyond them."""
        match = self._moves.match
        last = len(match.history) if way > 0 else 0
        beyond = range(match.cursor + way, last + way, way)
        return next(
            (made for made in beyond if not self._bot_at(made) and self._has_person), match.cursor + way
        )

    @property
    def _has_person(self) -> bool:
        return any(seat not in self.bots for seat in self._strategy.seats(self._moves.match.start))

    def _bot_at(self, made: int) -> str | None:
        match = self._moves.match
        position = match.history[made - 1].position if made else match.start
        if match.rules.ending(position) or not is_bots_move(self._strategy, position, self.bots):
            return None
        return self._strategy.seat_to_move(position)

    @property
    def is_present(self) -> bool:
        """Whether the game has a coach. A small one may have only bots."""
        return self._strategy.has_coach

    @property
    def is_solitaire(self) -> bool:
        return len(self._strategy.seats(self._moves.match.start)) == 1

    def act(self, intent: Intent, level: CoachLevel) -> None:
        self.proposal = None
        moves = self._moves
        moves.act(intent, self._lets_pass if level != "quiet" else lambda _: True)
        if moves.steps and any(map(moves.view.plays_out, intent.moves)):
            moves.play_out()

    def suggest(self) -> None:
        moves, rules = self._moves, self._moves.match.rules
        if (advice := self._strategy.advise(rules, moves.match.position)) is None:
            return
        move = rules.narrate_move(moves.match.position, advice.move)
        lead, why = pointed_remark(say("coach-advice", move=move), advice.why)
        moves.clear()
        moves.tell(notice(cited_remark(moves.view.game, lead, why)), why.marks)
        self.proposal = Proposal(advice.move, is_advice=True)

    def review(self, seek: Callable[[int], None]) -> ReviewPages:
        """The look back over the whole game. `seek` goes to one of its moves."""
        return ReviewPages(self._moves, self.bots, seek)

    def play_bots_turn(self, seat: str) -> None:
        match = self._moves.match
        bot = self._strategy.bot(self.bots[seat], match.rules, Random(match.cursor))
        self.proposal = None
        self._moves.clear()
        for _ in range(_LONGEST_BOT_TURN):
            self._moves.play(move := bot(match.position, match.rules.legal(match.position)))
            if self.bot_to_move != seat or (self.is_solitaire and self._strategy.ends_turn(move)):
                break
        self._moves.play_out()

    def standoff(self, resign: Callable[[Move], None]) -> tuple[Node, list[Action]]:
        """The notice that playing on would change nothing, with the way out. Both are empty if it would."""
        moves, rules, move = self._moves, self._moves.match.rules, self._strategy.resignation
        if not (remark := self._strategy.standoff(rules, moves.match.position)):
            return NOTHING, []
        told = notice(cited_remark(moves.view.game, None, remark), "rt-warning")
        return told, [Action(rules.name_move(move), partial(resign, move), is_final=True)] if move else []

    def answers(self, proposal: Proposal, make: Callable[[Move], None]) -> list[Action]:
        """The buttons that answer a proposal. `make` hears the move if the answer is yes."""
        yes, no = partial(make, proposal.move), partial(self.act, Intent(), "quiet")
        if proposal.is_advice:
            return [
                Action(say("coach-accept"), yes, "primary", "n"),
                Action(say("coach-decline"), no, key="c"),
            ]
        return [Action(say("coach-think-again"), no, "primary", "c"), Action(say("coach-anyway"), yes)]

    def explain_a_new_rule(self) -> None:
        """Explain one: the first that did harm, or else moved a piece. Others wait until they recur."""
        notes = self._moves.view.game.notes
        fresh = [
            step for step in self._moves.steps if step.rule in notes and step.rule not in self._explained
        ]
        if fresh and (rule := max(fresh, key=_weight).rule):
            self._explained.add(rule)
            self._moves.tell(notice(self._new_rule(notes[rule]), "rt-guide"))

    def _lets_pass(self, move: Move) -> bool:
        moves = self._moves
        if warning := self._strategy.warn(moves.match.rules, moves.match.position, move):
            lead, warning = pointed_remark(say("coach-careful"), warning)
            told = cited_remark(moves.view.game, lead, warning)
            moves.tell(notice(told, "rt-warning"), warning.marks)
            self.proposal = Proposal(move, is_advice=False)
        return not warning

    def _new_rule(self, note: RuleNote) -> Node:
        """A rule's title and text. After a long summary the text is folded, so that both fit on a phone."""
        title, text = (
            tag("strong", say("guide-new-rule", title=note.title)),
            note.text,
        )
        parts: list[Content] = (
            [text, " ", source_mark(note.source, note.reason)] if note.source != "stated" else [text]
        )
        said = self._moves.said()

        def fitted(language: str) -> Node:
            # In UTF-8 a Japanese letter counts for about the room that it takes.
            is_long = len(plain_text(said + text, language).encode()) > _MOST_BYTES_UNFOLDED
            return folded(title, parts) if is_long else group([title, " ", *parts])

        return PerLanguage(fitted)


def _weight(step: Step[Any]) -> int:
    return max((_MARK_WEIGHTS.get(mark.kind, 0) for mark in step.marks), default=0)
