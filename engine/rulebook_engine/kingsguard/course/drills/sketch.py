"""A few lines of the board, at a random place and facing a random way."""

from collections.abc import Sequence
from random import Random

from rulebook_engine.core.messages import Message
from rulebook_engine.kingsguard import GAME, names
from rulebook_engine.kingsguard.grid import Cell, places, spell
from rulebook_engine.kingsguard.pack import Pack
from rulebook_engine.kingsguard.ruleset import KingsGuardRules
from rulebook_engine.kingsguard.words import say
from rulebook_engine.teaching.course import Draft

MELEE = ("fighter", "armor", "knight", "lancer")
# These make no formation, however they stand.
SUPPORT = ("archer", "wizard")
# The monsters whose life and arrows follow from the manual.
KNOWN_MONSTERS = ("kobold", "golem")


def standard_pack() -> Pack:
    rules = GAME.standard.rules
    assert isinstance(rules, KingsGuardRules)
    return rules.pack


def monsters_with_life(least: int) -> list[str]:
    return [kind for kind, monster in standard_pack().monsters.items() if monster.life >= least]


class Sketch:
    """Cards are put by column, counted from 0, and rank. Cells come back as a file spells them."""

    def __init__(self, random: Random, width: int, *, mirror: bool = True, at_edge: bool = False) -> None:
        board = standard_pack().board
        flipped = mirror and random.random() < 0.5
        margin = 0 if at_edge else random.randint(0, board.lines - width)
        lines = range(1, board.lines + 1)
        self._lines = (lines[::-1] if flipped else lines)[margin : margin + width]
        self._cards: dict[Cell, str] = {}
        self._names: dict[str, Message] = {}

    def put(self, kind: str, column: int, rank: int) -> str:
        cell = self._lines[column], rank
        self._cards[cell] = kind
        self._names[spell(cell)] = names.card_at(standard_pack(), kind, cell)
        return spell(cell)

    def name(self, place: str) -> Message:
        return self._names[place]

    def attacker(self, members: Sequence[str]) -> Message:
        if len(members) == 1:
            return say("drill-alone", card=self.name(members[0]))
        return say("drill-together", cells="+".join(sorted(members)))

    def draft(
        self,
        moves: Sequence[str],
        ask: str,
        intro: Message | None = None,
        regardless: Sequence[str] = (),
        **position: object,
    ) -> Draft:
        ranks = [rank for _, rank in self._cards]
        # A monster could be thought to stop anywhere down to the King's rank.
        bottom = standard_pack().board.king_rank if ask.startswith("stop") else max(ranks)
        cards = {spell(cell): kind for cell, kind in self._cards.items()}
        frame = places((min(self._lines), min(0, *ranks)), (max(self._lines), bottom))
        return Draft(position | {"cards": cards}, moves, ask, frame=frame, intro=intro, regardless=regardless)


def attack(members: Sequence[str], target: str) -> str:
    return f"attack {'+'.join(members)} {target}"
