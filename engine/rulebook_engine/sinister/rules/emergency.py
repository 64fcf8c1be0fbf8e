"""The emergency plan: a whole turn's actions in place of a talisman or a pendant."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from rulebook_engine.authoring import Message, Move, Refusal, one_of, reporting
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import ACTIONS_A_TURN
from rulebook_engine.sinister.rules.aiming import Aim, AimedMove, bad_aim, follow_aim
from rulebook_engine.sinister.rules.state import State
from rulebook_engine.sinister.rules.turn import cannot_pay, pay

# The item that each plan does the work of.
PLANS = {"rotate": "talisman", "portal": "pendant"}


@dataclass(frozen=True)
class Emergency(AimedMove):
    """Spend all 4 actions to turn a tile or place a portal, with no item."""

    plan: str
    aim: Aim = None

    verb = "emergency"
    sample = "emergency rotate b3 1"

    @property
    def what(self) -> str:
        return self.plan

    @classmethod
    def legal(cls, state: State) -> Iterable[Move]:
        if state.actions < ACTIONS_A_TURN:
            return ()
        return cls.every_aim(state, "rotate", "talisman") + cls.every_aim(state, "portal", "pendant")

    def objections(self, state: State) -> Iterable[Refusal]:
        own, unpaid = self._own_objections(state), cannot_pay(state, ACTIONS_A_TURN)
        # Whoever tries it too late in the turn learns more from its own rule.
        return [*own, *unpaid] if state.phase == "actions" else [*unpaid, *own]

    def _own_objections(self, state: State) -> Iterator[Refusal]:
        if state.actions < ACTIONS_A_TURN:
            yield Refusal("emergency.plan", say("refuse-emergency", left=state.actions))
        for refusal in bad_aim(state, self.aim):
            yield refusal
            yield Refusal("emergency.plan", say("refuse-emergency-aim"), refusal.marks)

    def play(self, state: State) -> None:
        pay(state, ACTIONS_A_TURN)
        _report_plan(state, self.plan)
        follow_aim(state, self.aim)

    def name(self, pack: Pack) -> Message:
        return self.with_aim_named(say("do-emergency"))

    @classmethod
    def read(cls, pack: Pack, text: str) -> Self:
        plan, _, aim = text.partition(" ")
        return cls(one_of(plan, PLANS)).with_aim_read(PLANS[plan], aim)


@reporting
def _report_plan(state: State, plan: str) -> None:
    state.report("emergency.plan", say("event-emergency", player=state.name(), plan=plan))
