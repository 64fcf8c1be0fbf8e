"""A game's `Course`: its questions, misconceptions and drill generators.

A diagnosis has fewer questions than a game has misconceptions, so nearly every misconception should show in
a mixed drill, three to five in each. Questions answered with a number or `places` tell them apart far better
than yes-or-no ones. Keep a generator's `components` the same from draft to draft, since each new set builds
the rules afresh. A slip's messages are `slip-ID` and `slip-ID-fact`.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import Any, Generic, Literal, TypeAlias

from rulebook_engine.core.events import P
from rulebook_engine.core.examples import Step
from rulebook_engine.core.game import Edition, Game, Source
from rulebook_engine.core.messages import Message, Subject
from rulebook_engine.core.parts import load_part
from rulebook_engine.core.replay import Replay
from rulebook_engine.core.rules import Components, Table, Variant
from rulebook_engine.teaching.goals import GoalOption, changed_keys

# A number, a place, an option's id, or a set of places.
Answer: TypeAlias = int | str | frozenset[str]
AnswerKind = Literal["number", "place", "places", "option"]

# Among the choices of a `place` question: nobody, or nowhere.
NOWHERE = "none"
_MOST_LOOKS_IN_A_BOX = 400


@dataclass(frozen=True)
class Misreading(Generic[P]):
    """One way to a wrong answer: what may have been assumed, what is so, and the moves as assumed."""

    rule: str
    belief: Message
    fact: Message
    expected: Replay[P]


# A wrong answer that comes of a careless moment, such as reading the wrong number off a card.
Slip: TypeAlias = tuple[Answer, Misreading[P]]
# The steps to an answer, from the trial, `about` and any places that were chosen in error.
Working: TypeAlias = Callable[[Replay[P], str, Sequence[str]], Iterable[Step[P]]]


@dataclass(frozen=True)
class Question(Generic[P]):
    """Something to ask about moves played from a position. Its text is the message `question-ID`.

    Each function takes the trial and `about`: what follows the id in `ask = "health blue"`.
    """

    id: str
    kind: AnswerKind
    # It is put to every misconception's trial as well, so it must rest on the trial alone.
    answer: Callable[[Replay[P], str], Answer]
    # What can be chosen, judged from `trial.start`. Numbers need none: they get a run around the answer.
    choices: Callable[[Replay[P], str], Iterable[int | str]] | None = None
    # The values that fill in its message.
    subjects: Callable[[Replay[P], str], Mapping[str, Subject]] | None = None
    # The places that it is about, which the board points at.
    focus: Callable[[Replay[P], str], Iterable[str]] | None = None
    # A choice's label. Without it an option is the message `option-ID`.
    label: Callable[[Replay[P], str], Message] | None = None
    # Rules that answering always takes, though no event cites them.
    rules: tuple[str, ...] = ()
    # What lies beside the board would give the answer away.
    hides_status: bool = False
    # It asks whether moves are allowed, so a misconception that forbids one has an answer too.
    judges_moves: bool = False
    # The steps to the answer, which are otherwise the events.
    working: Working[P] | None = None
    # The slips that only this question invites. `Course.slips` has those that any may.
    slips: Callable[[Replay[P], str], Iterable[Slip[P]]] = lambda trial, about: ()


@dataclass(frozen=True)
class Draft:
    """A drill as a generator proposes it, in the spelling of an exercise file."""

    position: Table
    moves: Sequence[str]
    ask: str
    components: Components = field(default_factory=dict)
    frame: Sequence[str] = ()
    # What the board doesn't show. By default it lists the moves, which are yet to be played.
    intro: Message | None = None
    regardless: Sequence[str] = ()
    # The intro doesn't say that every move is played, so a learner may think one of them forbidden.
    tries: bool = False


class BoxRandom(Random):
    """A random generator that also carries the owner's box that a drill is for. See `box_for`."""

    def __init__(self, seed: int, box: Edition[Any]) -> None:
        super().__init__(seed)
        self.box = box
        self.looks_left = _MOST_LOOKS_IN_A_BOX


def box_for(random: Random, game: Game[P]) -> Edition[P]:
    """The components that a generator is to lay out.

    An owner's box may lack what a generator keeps seeking, so after many looks this raises LookupError.
    """
    if not isinstance(random, BoxRandom):
        return game.standard
    random.looks_left -= 1
    if random.looks_left < 0:
        raise LookupError("The box has nothing that suits")
    return random.box


# A draft that is impossible, rests on a ruling or tempts nobody is dropped, and another is drawn.
Generator: TypeAlias = Callable[[Random], Draft]


@dataclass(frozen=True)
class Essential:
    """A kind of question in the five-minute exam, and the rules that it needs, the main one first.

    With `verbs` it is answered by making moves of those kinds. Its draft's `ask` is then the goal, such as
    `phase = won`, and its `moves` are a solution.
    """

    generate: Generator
    rules: tuple[str, ...]
    verbs: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Misconception(Variant):
    """What people assume in place of a stated rule, and the generator of positions on which it shows.

    Its messages are `misconception-ID` ("You may have assumed…") and `misconception-ID-fact` ("In fact…").
    """

    drill: Generator


@dataclass(frozen=True)
class Given:
    """Something that a question rests on and the manual doesn't say, or that the board doesn't show."""

    source: Source
    message: Message
    rule: str | None = None
    # What its source mark opens, if not the reason for the rule's ruling.
    detail: Message | None = None
    # The game without it. If that gives the same result, it isn't shown.
    without: Variant | None = None


@dataclass(frozen=True, eq=False)
class Course(Generic[P]):
    game: Game[P]
    questions: Sequence[Question[P]] = ()
    misconceptions: Sequence[Misconception] = ()
    # The stand-in numbers, reconstructed shapes and hidden cards that a trial rests on.
    givens: Callable[[Replay[P]], Iterable[Given]] = lambda trial: ()
    # The goals that the exercise maker offers for moves that a teacher has played.
    objectives: Callable[[Replay[P]], Iterable[GoalOption]] = field(default=changed_keys, kw_only=True)
    # Generators of positions on which several misconceptions show at once, which a quick diagnosis needs.
    mixed_drills: Sequence[Generator] = ()
    # Rules that leave a player nothing to get wrong, so that no exercise needs them.
    background: Collection[str] = ()
    # The slips that can spoil any question. Feedback names them, but no drill looks for them.
    slips: Callable[[Replay[P], Question[P], str], Iterable[Slip[P]]] = lambda trial, question, about: ()
    # The five-minute exam asks one question from each of these groups, in this order.
    essentials: Sequence[Sequence[Essential]] = field(default=(), kw_only=True)

    def belief(self, misconception: Misconception) -> Message:
        return self.game.say(f"misconception-{misconception.id}")

    def fact(self, misconception: Misconception) -> Message:
        return self.game.say(f"misconception-{misconception.id}-fact")

    def misreading(self, misconception: Misconception, trial: Replay[P]) -> Misreading[P]:
        belief, fact = self.belief(misconception), self.fact(misconception)
        return Misreading(misconception.rule, belief, fact, trial.under(misconception))


@cache
def find_course(game: Game[P]) -> Course[P]:
    """A game's course.

    One that declares none can still have exercises, but has no drills for practice or an exam.
    """
    return load_part("course", game.course, Course) if game.course else Course(game)
