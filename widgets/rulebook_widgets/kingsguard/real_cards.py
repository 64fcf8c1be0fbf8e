"""King's Guard played with real cards: how such a game begins, and how its cards and deck are put right."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from rulebook_engine import InputError
from rulebook_engine.authoring import Message, Move, Table
from rulebook_engine.kingsguard import names
from rulebook_engine.kingsguard.grid import Offset
from rulebook_engine.kingsguard.pack import MOST_OF_A_KIND, CardFace, Component, FormFace, check_form
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.rules.corrections import CorrectCard, CorrectDeck, CorrectForm
from rulebook_engine.kingsguard.rules.hidden import with_real_cards
from rulebook_engine.kingsguard.rules.spawn import Spawn
from rulebook_engine.kingsguard.rules.state import rules_at
from rulebook_engine.kingsguard.ruleset import KingsGuardRules
from rulebook_widgets.kingsguard.box_editor import card_face, form_face
from rulebook_widgets.kingsguard.phrasebook import say
from rulebook_widgets.view import Field, Part, RealCard, RealCards, Sheet

# How many more of a kind than we know of can be counted into the deck at once.
_SPARE = 6


class KingsGuardRealCards(RealCards[Position, KingsGuardRules]):
    questions: Mapping[str, Message] = {"forms": say("real-ask-form")}
    new_card = RealCard("monsters", "", say("real-new-monster"), {"life": 3, "attack": 1, "arrows": [[0, 1]]})

    def begin(self, rules: KingsGuardRules, dealt: Position, arrangement: Table | None) -> Position:
        # The box may have changed since the army was arranged.
        with suppress(InputError):
            units = rules.read_position(arrangement or {}, 0).units
            if sorted(units.values()) == sorted(dealt.units.values()):
                dealt = dealt._replace(units=units)
        return with_real_cards(dealt)

    def are_in_use(self, position: Position) -> bool:
        return position.real_cards

    def arrangement(self, rules: KingsGuardRules, position: Position) -> Table | None:
        written = rules.write_position(position)
        return {key: written[key] for key in ("cards", "letters")} if position.phase == "deploy" else None

    def cards(self, rules: KingsGuardRules, position: Position) -> Iterator[RealCard]:
        pack = rules_at(rules, position).pack

        def card(section: str, kind: str, component: Component, face: Table) -> RealCard:
            is_guess = any(component.source_of(key) in ("stand-in", "inferred") for key in face)
            name = names.form(kind, component.name) if section == "forms" else names.card(pack, kind)
            return RealCard(section, kind, name, face, is_guess)

        for kind, monster in pack.monsters.items():
            face = {"life": monster.life, "attack": monster.attack, "arrows": [*map(list, monster.offsets)]}
            yield card("monsters", kind, monster, face)
        for kind, unit in pack.units.items():
            yield card("units", kind, unit, {"life": unit.life, "attack": unit.attack})
        for kind, form in pack.forms.items():
            cells = {"shape": [*map(list, form.member_offsets)], "targets": [*map(list, form.target_offsets)]}
            effect = {"attack": form.attack, "life": form.life}
            given = {key: value for key, value in effect.items() if value is not None}
            yield card("forms", kind, form, {"unit": form.unit} | cells | given)

    def form(self, sheet: Sheet) -> Sequence[Part]:
        return list(form_face(sheet) if sheet.section == "forms" else card_face(sheet))

    def correction(self, card: RealCard) -> Move:
        face = card.face

        def offsets(key: str) -> tuple[Offset, ...]:
            return tuple(sorted(map(tuple, face[key])))

        if card.section == "forms":
            form = FormFace(
                card.id, offsets("shape"), offsets("targets"), face.get("attack"), face.get("life")
            )
            try:
                check_form(form)
            except InputError as error:
                # Without the key that a file would have.
                raise InputError(error.problem) from None
            return CorrectForm(form)
        arrows = offsets("arrows") if card.section == "monsters" else None
        return CorrectCard(CardFace(card.id, face["life"], face["attack"], arrows))

    def counts(self, rules: KingsGuardRules, position: Position) -> Iterator[Field]:
        pack, left = rules_at(rules, position).pack, Counter(position.deck)
        for kind, monster in pack.monsters.items():
            most = min(MOST_OF_A_KIND, max(monster.count, left[kind]) + _SPARE)
            yield Field(kind, names.card(pack, kind), [(str(n), n) for n in range(most + 1)], left[kind])

    def rests_on_count(self, move: Move) -> bool:
        return not isinstance(move, Spawn | CorrectDeck)

    def recount(self, field: str, value: Any) -> Move:
        return CorrectDeck(field, value)
