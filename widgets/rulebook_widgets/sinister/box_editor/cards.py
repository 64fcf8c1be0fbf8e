"""The forms of story, ritual and class cards, and of items."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from rulebook_engine.authoring import Message, Table
from rulebook_engine.sinister import names
from rulebook_engine.sinister.files.components import LONGEST_TEXT, MOST_COPIES, MOST_NEEDS
from rulebook_engine.sinister.pack.effects import (
    ANY_ITEM,
    BY_HAND,
    EVERYONE,
    MOST_EFFECTS,
    MOST_OPTIONS,
    PASSIVES,
    Effect,
    read_ability,
)
from rulebook_engine.sinister.pack.items import USABLE
from rulebook_widgets.sinister.box_editor import places
from rulebook_widgets.sinister.phrasebook import say
from rulebook_widgets.view import (
    Menu,
    Part,
    PictureButton,
    Section,
    Sheet,
    TextField,
    form_button,
    form_row,
    number_chips,
    text_field,
)

Options = list[tuple[Message | str, Any]]

# A file may give higher numbers than the menus offer.
_MOST_LISTED = 30
_OF_CARDS = (
    Effect("heal", 1),
    Effect("heal", 1, EVERYONE),
    Effect("hurt", 1),
    Effect("hurt", 1, EVERYONE),
    Effect("walk", 1),
    Effect("minion"),
    *(Effect("take", subject=item) for item in (ANY_ITEM, *USABLE)),
    Effect(BY_HAND),
)
_FREE = tuple(Effect("free", subject=item) for item in USABLE)
_PASSIVE = tuple(Effect("passive", subject=name) for name in (*PASSIVES, "other"))


def story_form(sheet: Sheet) -> Iterator[Part]:
    for index, steps in enumerate(sheet.table["walk"]):
        label, change = say("form-walk", players=index + 2), sheet.setting_entry("walk", index)
        yield number_chips(f"walk {index}", label, steps, range(1, _MOST_LISTED + 1), change)
    yield from _effects(sheet)
    yield _text(sheet)
    yield _count(sheet)


def ritual_form(sheet: Sheet) -> Iterator[Part]:
    pack, needs = sheet.edition.rules.pack, sheet.table["needs"]
    yield _place(sheet, "place", say("field-place"), sheet.table["place"], sheet.setting("place"))
    items: Options = [
        (names.item_label(pack, item), item) for item in dict.fromkeys((*USABLE, *pack.items, *needs))
    ]
    for index, item in enumerate(needs):
        change, label = sheet.setting_entry("needs", index), say("form-need", number=index + 1)
        pick = Menu(f"need {index}", label, items, item, change)
        yield form_row([pick, _cross(f"need {index} of {len(needs)}", label, change)]) if needs[1:] else pick
    if len(needs) < MOST_NEEDS:
        yield _adder("need", say("form-add-need"), items, sheet.setting_entry("needs", len(needs)))
    yield number_chips(
        "damage", say("field-damage"), sheet.table["damage"], range(_MOST_LISTED + 1), sheet.setting("damage")
    )
    yield from _effects(sheet)
    yield _text(sheet)
    yield _count(sheet)


def class_form(sheet: Sheet) -> Iterator[Part]:
    table = sheet.table
    for index, ability in enumerate(map(read_ability, table["abilities"])):
        level = names.level(index + 1)
        if index:
            label, change = say("form-channel", level=level), sheet.setting_entry("channel", index - 1)
            yield _place(sheet, f"channel {index}", label, table["channel"][index - 1], change)
        kinds = (*_OF_CARDS, *_FREE, *(() if ability.options else _PASSIVE))
        change = sheet.setting_entry("abilities", index)
        yield from _effect(
            f"ability {index}", say("form-ability", level=level), ability, kinds, change, is_needed=True
        )
    yield _text(sheet)
    yield Menu("card", say("field-card"), _other_sides(sheet), table["card"], sheet.setting("card"))


def item_form(sheet: Sheet) -> Iterator[Part]:
    yield _count(sheet)


def _count(sheet: Sheet) -> Section:
    return number_chips(
        "count", say("field-count"), sheet.table["count"], range(MOST_COPIES + 1), sheet.setting("count")
    )


def _text(sheet: Sheet) -> TextField:
    return text_field("text", say("form-text"), sheet.table["text"], LONGEST_TEXT, sheet.setting("text"))


def _place(sheet: Sheet, name: str, label: Message, place: str, change: Callable[[str], Table]) -> Menu:
    pack = sheet.edition.rules.pack
    options = places.options(pack, [*places.on_tiles(pack), place], sheet.language)
    return Menu(name, label, options, place, change)


def _other_sides(sheet: Sheet) -> Options:
    """The options for a class card's other side.

    Two faces are one card when they share a number. A face that waits for its other side has one alone.
    """
    pack, mine = sheet.edition.rules.pack, sheet.table["card"]
    others: dict[int, list[Message]] = {}
    for face in pack.classes.values():
        if face.card and face.id != sheet.id:
            others.setdefault(face.card, []).append(names.class_(pack, face.id))
    unused = mine if mine and mine not in others else min(set(range(1, len(others) + 2)) - others.keys())
    shared: Options = [(say("form-side-of", names=faces), number) for number, faces in sorted(others.items())]
    return [(say("form-side-none"), 0), (say("form-side-waiting"), unused), *shared]


def _effects(sheet: Sheet) -> Iterator[Part]:
    effects = sheet.table["effects"]
    for index, effect in enumerate(map(read_ability, effects)):
        label, change = say("form-effect", number=index + 1), sheet.setting_entry("effects", index)
        yield from _effect(f"effect {index}", label, effect, _OF_CARDS, change, is_needed=False)
    if len(effects) < MOST_EFFECTS:
        options: Options = [(_kind_name(kind), str(kind)) for kind in _OF_CARDS]
        yield _adder("effect", say("form-add-effect"), options, sheet.setting_entry("effects", len(effects)))


def _effect(
    name: str,
    label: Message,
    effect: Effect,
    kinds: tuple[Effect, ...],
    change: Callable[[str | None], Table],
    *,
    is_needed: bool,
) -> Iterator[Part]:
    """A row for each option. An effect that is no choice has one, and the button "or" makes it a choice."""
    options = effect.options or (effect,)

    def replacing(index: int, option: Effect | None) -> Table:
        changed = (*options[:index], *filter(None, [option]), *options[index + 1 :])
        return change(" or ".join(map(str, changed)) or None)

    for index, option in enumerate(options):
        row, put = f"{name}.{index}", partial(replacing, index)
        title = say("form-option", of=label, number=index + 1) if effect.options else label
        entries = [*_option(row, title, option, kinds, put)]
        if index == len(options) - 1 < MOST_OPTIONS - 1 and option.verb != "passive":
            another = partial(replacing, len(options), _OF_CARDS[0])
            entries.append(
                form_button(f"{name} or", say("form-add-option", of=label), another, face=say("form-or"))
            )
        if effect.options or not is_needed:
            entries.append(_cross(f"{row} {option}", title, put))
        yield form_row(entries)


def _option(
    name: str, label: Message, effect: Effect, kinds: tuple[Effect, ...], put: Callable[[Effect], Table]
) -> Iterator[Part]:
    own = effect._replace(amount=int(effect.has_amount))
    by_name = {str(kind): kind for kind in (*kinds, own)}

    def change_kind(chosen: str) -> Table:
        kind = by_name[chosen]
        return put(kind._replace(amount=min(effect.amount, _MOST_LISTED) or 1) if kind.has_amount else kind)

    yield Menu(name, label, [(_kind_name(kind), key) for key, kind in by_name.items()], str(own), change_kind)
    if effect.has_amount:
        amounts: Options = [
            (str(each), each) for each in sorted({*range(1, _MOST_LISTED + 1), effect.amount})
        ]
        label = say("form-amount", verb=effect.verb)
        yield Menu(
            f"{name} amount",
            label,
            amounts,
            effect.amount,
            lambda amount: put(effect._replace(amount=amount)),
        )


def _kind_name(kind: Effect) -> Message:
    if kind.verb == "passive":
        return names.effect(kind) if kind.subject != "other" else say("kind-of-passive")
    if kind.subject in USABLE:
        return say(f"kind-of-{kind.verb}", item=names.usable(kind.subject))
    return say("-".join(filter(None, ("kind-of", kind.verb, kind.subject))))


def _adder(name: str, label: Message, options: Options, change: Callable[[str], Table]) -> Menu:
    return Menu(f"add {name}", label, [(say("form-choose"), ""), *options], "", change)


def _cross(name: str, label: Message, change: Callable[[None], Table]) -> PictureButton:
    """A button that removes something.

    Its id says what it removes, so that a late second press can't remove what has moved up.
    """
    return form_button(f"remove {name}", say("form-remove", what=label), partial(change, None), face="×")
