"""The choices before a new game. They are remembered for the next one."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from functools import partial
from typing import Any

import attrs

from rulebook_engine import InputError, Match
from rulebook_engine.bots.strategy import find_strategy
from rulebook_engine.core.rules import Table
from rulebook_widgets.activities.box.store import BoxStore
from rulebook_widgets.activities.slots import Setting
from rulebook_widgets.activities.storage import Storage
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Menu
from rulebook_widgets.view import Field, View

# Everyone's first deal is the same, so the page's stored picture is the board that comes to life.
_FIRST_SEED = 1
# Enough to notice a single toss of a coin.
_OTHER_SEEDS = range(2, 18)


@attrs.frozen
class _Choices:
    """The last choices for a new game: the view's fields, and each seat's bot."""

    fields: Table = attrs.Factory(dict)
    bots: dict[str, str] = attrs.Factory(dict)


class Setup:
    """The form for a new game, and the deal that it gives."""

    def __init__(self, storage: Storage, view: View[Any], box: BoxStore) -> None:
        self.seed = _FIRST_SEED
        self._view = view
        self._box = box
        self._kept = Setting[_Choices](storage, f"setup:{view.game.id}", _Choices).watch()

    def shuffle(self) -> None:
        self.seed = secrets.randbits(32)

    def deal(self) -> Match[Any]:
        return Match(self._box.edition, self._dealt(self.seed))

    def has_other_deals(self, dealt: Match[Any]) -> bool:
        """Whether chance plays any part in setting the game up."""
        return any(self._dealt(seed) != dealt.start for seed in _OTHER_SEEDS)

    def _dealt(self, seed: int) -> Any:
        values = {field.id: field.value for field in self._fields()}
        return self._view.deal(self._box.edition.rules, values, seed)

    def bots(self, dealt: Match[Any]) -> dict[str, str]:
        strategy = find_strategy(self._view.game)
        names = strategy.bot_names
        chosen = dict.fromkeys(strategy.rivals(dealt.start), names[-1]) | self._choices.bots
        return {seat: bot for seat, bot in chosen.items() if seat in self._open_seats(dealt) and bot in names}

    def _open_seats(self, dealt: Match[Any]) -> Sequence[str]:
        """The seats that a bot may take. Against rivals, the learner keeps the first."""
        strategy = find_strategy(self._view.game)
        return strategy.rivals(dealt.start) or strategy.seats(dealt.start)

    def menus(self, dealt: Match[Any]) -> list[Menu]:
        game, bots = self._view.game, self.bots(dealt)
        strategy = find_strategy(game)
        seats, names = strategy.seats(dealt.start), strategy.bot_names
        options = [(say("seat-person"), ""), *((say(f"bot-{name}"), name) for name in reversed(names))]
        return [
            *(Menu.of(field, self._choose) for field in self._fields()),
            *(
                Menu(
                    f"seat:{seat}",
                    say("seat-played-by", seat=game.seat_name(seat)) if seats[1:] else say("solo-played-by"),
                    options,
                    bots.get(seat, ""),
                    partial(self._seat, seat),
                )
                for seat in self._open_seats(dealt)
            ),
        ]

    @property
    def _choices(self) -> _Choices:
        return self._kept.value or _Choices()

    def _fields(self) -> list[Field]:
        fields = partial(self._view.setup_fields, self._box.edition.rules, seed=self.seed)
        try:
            return list(fields(chosen=self._box.edition.setup | self._choices.fields))
        except (InputError, TypeError):  # They were chosen with another pack.
            return list(fields(chosen=self._box.edition.setup))

    def _choose(self, field: str, value: Any) -> None:
        fields = {each.id: each.value for each in self._fields() if each.id in self._choices.fields} | {
            field: value
        }
        self._kept.keep(_Choices(fields, self._choices.bots))

    def _seat(self, seat: str, bot: str) -> None:
        self._kept.keep(_Choices(self._choices.fields, self._choices.bots | {seat: bot}))
