"""Using a class action (クラスの特殊アクションを使用する). Abilities that always apply are in `passives`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from rulebook_engine.authoring import Message, Move, Refusal, read_integer, replaceable, reporting
from rulebook_engine.sinister import names
from rulebook_engine.sinister.grid import mark
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.pack.effects import Effect
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import TOP_LEVEL
from rulebook_engine.sinister.rules.aiming import Aim, AimedMove, bad_aim, item_for
from rulebook_engine.sinister.rules.cards import carry_out, takeable
from rulebook_engine.sinister.rules.state import State, plus
from rulebook_engine.sinister.rules.turn import cannot_pay, pay
from rulebook_engine.sinister.rules.using import have_effect


@dataclass(frozen=True)
class Ability(AimedMove):
    """Use the class action of your level or a lower one. Each works once a turn."""

    level: int
    aim: Aim = None

    verb = "ability"
    sample = "ability 2"

    @property
    def what(self) -> int:
        return self.level

    @classmethod
    def legal(cls, state: State) -> Iterable[Move]:
        moves: list[Move] = []
        for level, ability in enumerate(abilities(state), 1):
            if (
                ability.verb != "passive"
                and is_unlocked(state, level)
                and state.actions >= ability_cost(state, ability)
                and not is_spent(state, level)
                and not _takes_nothing(state, ability)
            ):
                moves += cls.every_aim(state, level, free_item(ability))
        return moves

    def objections(self, state: State) -> Iterator[Refusal]:
        if not state.player.class_:
            yield from cannot_pay(state)
            yield Refusal("class.level", say("refuse-no-class"))
            return
        ability = abilities(state)[self.level - 1]
        yield from cannot_pay(state, ability_cost(state, ability))
        if not is_unlocked(state, self.level):
            needed, have = names.level(self.level), names.level(state.player.level)
            yield Refusal("class.level", say("refuse-level", needed=needed, level=have))
        if ability.verb == "passive":
            yield Refusal("class.passive", say("refuse-passive"))
        if is_spent(state, self.level):
            again = self.level in state.used
            yield Refusal("class.once", say("refuse-once" if again else "refuse-second-ability"))
        if _takes_nothing(state, ability):
            yield Refusal("class.level", say("refuse-nothing-to-take"), inferred=True)
        yield from unsuited_aim(state, ability, self.aim, "class.level")

    def play(self, state: State) -> None:
        ability = abilities(state)[self.level - 1]
        pay(state, ability_cost(state, ability))
        if self.level not in state.used:
            state.used = plus(state.used, self.level)
        _report_ability(state, self.level, ability)
        if item := free_item(ability):
            have_effect(state, item, self.aim)
        else:
            carry_out(state, (ability,), "class")

    def name(self, pack: Pack) -> Message:
        return self.with_aim_named(say("do-ability", level=names.level(self.level)))

    @classmethod
    def read(cls, pack: Pack, text: str) -> Self:
        level, _, aim = text.partition(" ")
        return cls(read_integer(level, 1, TOP_LEVEL)).with_any_aim_read(aim)


def abilities(state: State) -> tuple[Effect, ...]:
    """What the active player's class card shows for levels I, II and III."""
    class_ = state.player.class_
    return state.pack.classes[class_].abilities if class_ else ()


def free_item(ability: Effect) -> str:
    """The item whose effect a "free" class action has; "" for any other action."""
    return ability.subject if ability.verb == "free" else ""


def unsuited_aim(state: State, effect: Effect, aim: Aim, rule: str) -> Iterator[Refusal]:
    """The refusals of a wrong target.

    A free talisman or pendant must be aimed as that item is, and no other effect may be.
    """
    item = free_item(effect)
    if item_for(aim) == (item if item in ("talisman", "pendant") else ""):
        yield from bad_aim(state, aim)
    else:
        why = say("refuse-ability-aim", ability=names.effect(effect), item=item)
        yield Refusal("class.free" if item else rule, why)


@replaceable
def is_unlocked(state: State, level: int) -> bool:
    return level <= state.player.level


@replaceable
def is_spent(state: State, level: int) -> bool:
    return level in state.used


@replaceable
def ability_cost(state: State, ability: Effect) -> int:
    """The actions that a class action costs. A "free" one needs no item, but still costs an action."""
    return 1


def _takes_nothing(state: State, ability: Effect) -> bool:
    """Whether the ability takes an item and there is none to take; for a choice, in every option."""
    if ability.options:
        return all(_takes_nothing(state, option) for option in ability.options)
    return ability.verb == "take" and not takeable(state, ability.subject)


@reporting
def _report_ability(state: State, level: int, ability: Effect) -> None:
    message = say("event-ability", player=state.name(), level=names.level(level), text=names.effect(ability))
    state.report("class.level", message, mark("focus", state.player.at))
    if item := free_item(ability):
        state.report("class.free", say("event-free", item=names.item(state.pack, item)))
