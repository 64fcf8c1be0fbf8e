"""Class abilities that are not actions: they always apply."""

from rulebook_engine.authoring import reporting
from rulebook_engine.sinister import names
from rulebook_engine.sinister.grid import mark
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.pack.effects import Effect
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import Player
from rulebook_engine.sinister.rules.state import State


def has_passive(pack: Pack, player: Player, passive: str) -> bool:
    for ability in pack.classes[player.class_].abilities[: player.level] if player.class_ else ():
        if ability.subject == passive and ability.verb == "passive":
            return True
    return False


def applies(state: State, who: int, passive: str) -> bool:
    """Whether a player has that passive ability; if so, it is reported as taking effect."""
    if found := has_passive(state.pack, state.players[who], passive):
        _report_passive(state, who, passive)
    return found


def unprotected(state: State, victims: list[int], protection: str) -> list[int]:
    return [who for who in victims if not applies(state, who, protection)]


@reporting
def _report_passive(state: State, who: int, passive: str) -> None:
    text = names.effect(Effect("passive", subject=passive))
    message = say("event-passive", player=state.name(who), text=text)
    state.report("class.passive", message, mark("good", state.players[who].at))
