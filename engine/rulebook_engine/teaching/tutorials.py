"""Tutorials: scenario files whose moves the learner makes, one instruction at a time.

A tutorial's wording has `title` and, for each of its `[[tutorial]]` steps, `ID` and perhaps `ID-hint`.
In a catalogue their key is `tutorial-NAME`.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any, Generic

from rulebook_engine.core.errors import InputError, inside
from rulebook_engine.core.events import P
from rulebook_engine.core.examples import scenario_in
from rulebook_engine.core.game import Game, scenario_files
from rulebook_engine.core.phrasebook import plain
from rulebook_engine.core.replay import replay
from rulebook_engine.core.rules import DRAWING_RULE, WINNING_RULE, Move
from rulebook_engine.core.scenario import Instruction, Scenario
from rulebook_engine.core.wording import Wording
from rulebook_engine.teaching.phrasebook import say

FIRST_GAME = "first-game"
# The id of the screen that follows the last step.
CLOSING = "done"
# The most positions that a free step may lead to, which keeps every hint quick.
MOST_POSITIONS = 2000


@dataclass(frozen=True, eq=False)
class Tutorial(Generic[P]):
    """A scenario that is divided into steps. Steps are given by their index."""

    id: str
    scenario: Scenario[P]

    @property
    def steps(self) -> tuple[Instruction, ...]:
        return self.scenario.tutorial

    @property
    def words(self) -> Wording:
        return Wording(self.scenario.edition.game.say, f"tutorial-{self.id}", self.scenario.words)

    @cached_property
    def last_played(self) -> int:
        """The last step in which the learner moves."""
        return max(index for index, step in enumerate(self.steps) if step.moves)

    def moves_before(self, index: int) -> list[Move]:
        count = sum(step.moves for step in self.steps[:index])
        return [scripted.move for scripted in self.scenario.moves[:count]]

    def moves_of(self, index: int) -> list[Move]:
        return self.moves_before(index + 1)[len(self.moves_before(index)) :]

    def verbs_offered(self, index: int) -> set[str]:
        """The kinds of move that have buttons: those taught so far, or those of a free step."""
        if self.steps[index].help == "free":
            return self.free_verbs(index)
        return {move.verb for move in self.moves_before(index + 1)}

    def free_verbs(self, index: int) -> set[str]:
        """The kinds of move that a free step lets the learner make."""
        return {move.verb for move in self.moves_of(index)} | set(self.steps[index].may)

    def is_won(self, position: P) -> bool:
        return self.scenario.rules.ending(position) == WINNING_RULE

    def is_achieved(self, position: P) -> bool:
        """Whether the game is won, or drawn where the file's own moves do no better."""
        ending = self.scenario.rules.ending
        return self.is_won(position) or ending(position) == DRAWING_RULE == ending(self._last_position)

    @cached_property
    def _last_position(self) -> P:
        return replay(self.scenario).position

    def way_to_win(self, index: int, position: P) -> tuple[Move, ...] | None:
        """A shortest line that wins a free step from this position, if there is one."""
        lines = self.lines(index, position)
        return next((line for reached, line in lines if self.is_achieved(reached)), None)

    def lines(self, index: int, start: P) -> Iterator[tuple[P, tuple[Move, ...]]]:
        """Each position that a free step's moves lead to, nearest first, with a shortest line to it."""
        rules, verbs = self.scenario.rules, self.free_verbs(index)
        queue: list[tuple[P, tuple[Move, ...]]] = [(start, ())]
        seen = {start}
        yield queue[0]
        for position, line in queue:
            for move in rules.legal(position):
                if move.verb in verbs and (after := rules.advance(position, move)) not in seen:
                    if len(seen) >= MOST_POSITIONS:
                        raise InputError(say("tutorial-too-wide", most=MOST_POSITIONS))
                    seen.add(after)
                    queue.append((after, (*line, move)))
                    yield queue[-1]


def tutorial_ids(game: Game[Any]) -> list[str]:
    return list(scenario_files(game.tutorials))


@cache
def find_tutorial(game: Game[P], tutorial_id: str) -> Tutorial[P]:
    return Tutorial(tutorial_id, scenario_in(game.tutorials, tutorial_id))


def checked_tutorial(name: str, scenario: Scenario[P]) -> Tutorial[P]:
    """The tutorial of a file with this name. It raises `InputError` unless the rules let it be finished."""
    if not any(step.moves for step in scenario.tutorial):
        raise InputError(say("tutorial-no-steps"))
    if (taken := sum(step.moves for step in scenario.tutorial)) != len(scenario.moves):
        raise InputError(say("tutorial-move-count", taken=taken, moves=len(scenario.moves)), "tutorial")
    if any(scripted.refused for scripted in scenario.moves):
        raise InputError(say("tutorial-refused-move"), "moves")
    if mismatches := replay(scenario).mismatches:
        raise InputError(mismatches[0])
    tutorial = Tutorial(name, scenario)
    for index in range(len(tutorial.steps)):
        with inside("tutorial", index + 1):
            _check_step(tutorial, index)
    if tutorial.words.has("title"):
        return tutorial
    return Tutorial(name, replace(scenario, words=scenario.words | {"title": plain(name)}))


def _check_step(tutorial: Tutorial[P], index: int) -> None:
    step, scenario = tutorial.steps[index], tutorial.scenario
    if step.id in (CLOSING, "title", *(each.id for each in tutorial.steps[:index])):
        raise InputError(say("tutorial-id-taken", id=step.id), "id")
    if not tutorial.words.has(step.id):
        raise InputError(say("tutorial-no-words", id=step.id))
    for rule in step.rules:
        scenario.edition.game.rule_id(rule, "rules")
    if sum(map(bool, (step.moves, step.tap, not step.board))) > 1:
        raise InputError(say("tutorial-one-task"))
    if step.help != "free":
        return
    played = replay(scenario)
    if index != tutorial.last_played or not tutorial.is_achieved(played.position):
        raise InputError(say("tutorial-free-must-win"), "help")
    # Every later search covers a part of this one, so none can be too wide.
    list(tutorial.lines(index, played.outcomes[-step.moves].before))
