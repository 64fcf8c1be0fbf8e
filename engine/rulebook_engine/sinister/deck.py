"""A deck from which a card is drawn without copying the rest."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import overload


class Deck(Sequence[str]):
    """Card ids, top first. All the positions of a game share one tuple, so a long game stays linear."""

    __slots__ = ("_cards", "_top")

    def __init__(self, cards: Iterable[str] = (), top: int = 0) -> None:
        self._cards = tuple(cards)
        self._top = top

    def draw(self) -> tuple[str, Deck]:
        """The top card and the rest."""
        return self._cards[self._top], Deck(self._cards, self._top + 1)

    def __len__(self) -> int:
        return len(self._cards) - self._top

    def __iter__(self) -> Iterator[str]:
        return iter(self._cards[self._top :])

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[str]: ...
    def __getitem__(self, index: int | slice) -> str | Sequence[str]:
        return self._cards[self._top :][index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Deck) and self[:] == other[:]

    def __hash__(self) -> int:
        return len(self)

    def __repr__(self) -> str:
        return f"Deck({list(self)})"
