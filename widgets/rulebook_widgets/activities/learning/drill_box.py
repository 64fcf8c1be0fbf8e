"""The box that drills are made from, as the text of a pack, which an exam keeps beside its answers."""

from functools import lru_cache
from typing import Any

from rulebook_engine.core.game import Edition, Game
from rulebook_engine.core.pack_file import write_pack
from rulebook_engine.core.scenario import read_pack
from rulebook_engine.teaching.practice.box_drills import BoxSupply


@lru_cache(maxsize=2)
def pack_text(box: Edition[Any]) -> str:
    """The box as a pack, or "" for ours. Drills rest on stated rules alone, so rulings are left out."""
    is_ours = box.components == box.game.standard.components
    return "" if is_ours else write_pack(Edition(box.game, box.components))


@lru_cache(maxsize=4)
def supply_from(game: Game[Any], pack: str) -> BoxSupply:
    return BoxSupply(read_pack(pack, must_deal=False).of_game(game) if pack else game.standard)
