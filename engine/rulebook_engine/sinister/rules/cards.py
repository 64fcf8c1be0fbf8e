"""Carrying out a story, ritual or class card's effects. Those that need a choice go on in `choices`."""

from rulebook_engine.authoring import replaceable, reporting
from rulebook_engine.sinister import names
from rulebook_engine.sinister.grid import Spot, mark, marks
from rulebook_engine.sinister.pack import Card, Pack
from rulebook_engine.sinister.pack.effects import ANY_ITEM, BY_HAND, EVERYONE, Effect
from rulebook_engine.sinister.pack.items import USABLE
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import Cause, Position
from rulebook_engine.sinister.rules.fainting import faint_if_spent
from rulebook_engine.sinister.rules.health import heal, lose_health, wounds
from rulebook_engine.sinister.rules.sorcerer import place_minion, walk
from rulebook_engine.sinister.rules.state import State

# The rule under which each kind of card has its text carried out.
CAUSE_RULES = {"story": "story.event", "ritual": "ritual.resolve", "class": "class.level"}


def carry_out(state: State, effects: tuple[Effect, ...], cause: Cause) -> bool:
    """Carry out the effects in order, and return whether all are done.

    If not, the rest wait in `pending` for a choice.
    """
    rule = CAUSE_RULES[cause]
    for done, effect in enumerate(effects):
        if waits(state, effect):
            state.phase, state.pending, state.cause = "choice", effects[done:], cause
            _report_waiting(state, effect, rule)
            return False
        match effect.verb:
            case "heal":
                for who in _affected(state, effect):
                    heal(state, who, effect.amount, rule)
            case "hurt":
                _hurt(state, _affected(state, effect), effect.amount, rule)
            case "walk":
                event_walk(state, effect.amount)
            case "minion":
                place_minion(state)
            case "take":
                state.report(rule, say("event-nothing-to-take"), inferred=True)
    state.phase = "actions"
    return True


def waits(state: State, effect: Effect) -> bool:
    """Whether play stops at this effect, for the active player's answer or to be carried out by hand."""
    return bool(takeable(state, effect.subject)) if effect.verb == "take" else effect.verb in ("or", BY_HAND)


def waiting_card(pack: Pack, position: Position) -> Card | None:
    """The card whose effects are pending. A position that was written by hand may not say which it is."""
    if position.cause == "story":
        return pack.story.get(position.story_card)
    player = position.player
    return pack.rituals.get(player.ritual) if position.cause == "ritual" else pack.classes.get(player.class_)


def _affected(state: State, effect: Effect) -> list[int]:
    return state.in_seat_order() if effect.subject == EVERYONE else [state.active]


def _hurt(state: State, victims: list[int], amount: int, rule: str) -> None:
    """Take health by a card's text.

    Neither the sorcerer nor a minion does it, so no passive ability keeps it off.
    """
    lose_health(state, victims, amount)
    _report_hurt(state, victims, amount, rule)
    faint_if_spent(state, victims)


@replaceable
def event_walk(state: State, steps: int) -> None:
    """Walk the sorcerer as a card's text says. Such a walk places no minion."""
    walk(state, steps)
    _report_no_minion(state)


def takeable(state: State, wanted: str) -> list[tuple[Spot, str]]:
    """The items on the map that `take WANTED` may take."""
    kinds = USABLE if wanted == ANY_ITEM else (wanted,)
    return [lying for lying in state.items if lying[1] in kinds]


@reporting
def _report_no_minion(state: State) -> None:
    state.report("story.event", say("event-walk-alone"), mark("focus", state.sorcerer), inferred=True)


@reporting
def report_text(state: State, card: Card, rule: str) -> None:
    for text in names.printed(card):
        state.report(rule, say("event-card-text", text=text))


@reporting
def _report_hurt(state: State, victims: list[int], amount: int, rule: str) -> None:
    message = say("event-hurt", players=state.names(victims), count=len(victims), amount=amount)
    state.report(rule, message, *wounds(state, victims, amount))


@reporting
def _report_waiting(state: State, effect: Effect, rule: str) -> None:
    spots = sorted({spot for spot, _ in takeable(state, effect.subject)}) if effect.verb == "take" else []
    state.report(rule, say(f"event-{effect.verb}-offered", player=state.name()), *marks("target", *spots))
