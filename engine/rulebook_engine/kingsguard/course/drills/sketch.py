"""Laying out a drill on a few lines of the board, at a random place and facing a random way."""

from collections.abc import Sequence
from random import Random
from typing import Literal

from rulebook_engine.authoring import Draft, Edition, Message, box_for, is_corrected
from rulebook_engine.kingsguard import GAME
from rulebook_engine.kingsguard.grid import Cell, Grid, places, read_cell, shifted, spell
from rulebook_engine.kingsguard.pack import Form, Pack
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.position import Position, lettered
from rulebook_engine.kingsguard.ruleset import KingsGuardRules

MELEE = ("fighter", "armor", "knight", "lancer")
# These make no formation, however they stand.
SUPPORT = ("archer", "wizard")
# The monsters whose life and arrows follow from the manual.
KNOWN_MONSTERS = ("kobold", "golem")


def _pack(box: Edition[Position]) -> Pack:
    rules = box.rules
    assert isinstance(rules, KingsGuardRules)
    return rules.pack


def monsters_with_life(random: Random, least: int) -> list[str]:
    """The kinds of monster with at least that much life, or failing any, the sturdiest."""
    lives = {kind: monster.life for kind, monster in _pack(box_for(random, GAME)).monsters.items()}
    return [kind for kind, life in lives.items() if life >= min(least, max(lives.values()))]


def corrected_form(random: Random, effect: Literal["attack", "life"]) -> Form | None:
    """As often as not, a form with that effect which the owner has corrected, if there is any."""
    box = box_for(random, GAME)
    forms = [
        form
        for name, form in _pack(box).forms.items()
        if getattr(form, effect) and box is not GAME.standard and is_corrected(box, "forms", name)
    ]
    return random.choice(forms) if forms and random.random() < 0.5 else None


class Sketch:
    """A drill's position while it is being laid out.

    Cards are put by column, counted from 0, and rank. Cells come back as a file spells them.
    """

    def __init__(self, random: Random, width: int, *, mirror: bool = True, at_edge: bool = False) -> None:
        self._pack = _pack(box_for(random, GAME))
        board = self._pack.board
        flipped = mirror and random.random() < 0.5
        margin = 0 if at_edge else random.randint(0, board.lines - width)
        lines = range(1, board.lines + 1)
        self._lines = (lines[::-1] if flipped else lines)[margin : margin + width]
        self._cards: dict[Cell, str] = {}

    def put(self, kind: str, column: int, rank: int) -> str:
        cell = self._lines[column], rank
        self._cards[cell] = kind
        return spell(cell)

    def cell(self, column: int, rank: int) -> str:
        return spell((self._lines[column], rank))

    def corner(self, rank: int) -> str:
        """The lower right corner of a picture that goes down to this rank."""
        return spell((max(self._lines), rank))

    def name(self, place: str) -> Message:
        """The name of the card there.

        Ask once every card is put, since a name depends on the others of its kind.
        """
        units = {cell: kind for cell, kind in self._cards.items() if kind in self._pack.units}
        monsters = Grid({cell: kind for cell, kind in self._cards.items() if cell not in units})
        board = Position(units=lettered(units), monsters=monsters)
        return board.card_name(self._pack, read_cell(place, self._pack.board.lines))

    def attacker(self, members: Sequence[str]) -> Message:
        if len(members) == 1:
            return say("drill-alone", card=self.name(members[0]))
        return say("drill-together", cards=list(map(self.name, sorted(members))))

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
        bottom = self._pack.board.king_rank if ask.startswith("stop") else max(ranks)
        cards = {spell(cell): kind for cell, kind in self._cards.items()}
        frame = places((min(self._lines), min(0, *ranks)), (max(self._lines), bottom))
        return Draft(position | {"cards": cards}, moves, ask, frame=frame, intro=intro, regardless=regardless)


def sketch_of(random: Random, form: Form) -> tuple[Sketch, list[Cell], list[Cell]]:
    """A sketch with room for a formation at the front, and the column and rank of each member and target."""
    lines = [line for line, _ in (*form.member_offsets, *form.target_offsets)]
    # Shapes don't mirror.
    sketch = Sketch(random, max(lines) - min(lines) + 3, mirror=False)
    origin = 1 - min(lines), 1 - min(rank for _, rank in form.member_offsets)
    return sketch, list(shifted(origin, form.member_offsets)), list(shifted(origin, form.target_offsets))


def attack(members: Sequence[str], target: str) -> str:
    return f"attack {'+'.join(members)} {target}"
