"""Class abilities that always apply."""

from rulebook_engine.sinister.events import cards as events
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.pack.effects import Effect
from rulebook_engine.sinister.play import Play
from rulebook_engine.sinister.position import Player


def has_passive(pack: Pack, player: Player, name: str) -> bool:
    abilities = pack.classes[player.class_].abilities if player.class_ else ()
    return Effect("passive", 0, name) in abilities[: player.level]


def applies(play: Play, who: int, name: str) -> bool:
    """Whether a player has that passive ability; if so, the log says that it takes effect."""
    if found := play.rules.has_passive(play.rules.pack, play.players[who], name):
        play.tell(events.passive_applied, who, name)
    return found


def unprotected(play: Play, victims: list[int], protection: str) -> list[int]:
    return [who for who in victims if not applies(play, who, protection)]
