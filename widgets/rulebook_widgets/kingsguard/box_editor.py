"""Editing King's Guard's cards, forms, deployments and board on the page."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, cast

from rulebook_engine.authoring import Edition, Message, Table, as_written
from rulebook_engine.kingsguard import names
from rulebook_engine.kingsguard.grid import Cell, Offset, spell
from rulebook_engine.kingsguard.pack import GAP, MOST_LINES, MOST_RANKS, Deployment
from rulebook_engine.kingsguard.ruleset import KingsGuardRules
from rulebook_widgets.kingsguard import gallery
from rulebook_widgets.kingsguard.art.window import Window
from rulebook_widgets.kingsguard.phrasebook import say
from rulebook_widgets.view import (
    Bounds,
    BoxEditor,
    Menu,
    Part,
    PictureButton,
    Scene,
    Section,
    Shape,
    Sheet,
    Sprite,
    form_button,
    form_row,
    number_chips,
    tappable,
)

# A file may give higher numbers than the menus offer.
_MOST_LISTED = 30
# The corners of the grids, which are as wide as a phone has room for. They grow to hold a file's cells.
_AROUND_A_MONSTER = ((-3, -1), (3, 3))
_AROUND_A_FORM = ((-3, -3), (3, 2))


def _rules(sheet: Sheet) -> KingsGuardRules:
    return cast(KingsGuardRules, sheet.edition.rules)


def _number(sheet: Sheet, key: str, low: int, high: int = _MOST_LISTED) -> Section:
    return number_chips(key, say(f"field-{key}"), sheet.table[key], range(low, high + 1), sheet.setting(key))


def _offsets(sheet: Sheet, key: str) -> set[Offset]:
    return {(lines, ranks) for lines, ranks in sheet.table[key]}


def _listed(offsets: Iterable[Offset]) -> list[list[int]]:
    return sorted(map(list, offsets))


def _pad(window: Window, scene: Scene, tap: Callable[[Cell, Bounds], PictureButton | None]) -> Section:
    cells = ((line, rank) for rank in window.ranks for line in window.lines)
    return tappable(scene, [each for cell in cells if (each := tap(cell, gallery.cell_area(window, cell)))])


def _whereabouts(offset: Offset) -> Message:
    lines, ranks = offset
    across = say("form-across", way="right" if lines > 0 else "left", count=abs(lines))
    down = say("form-down", way="down" if ranks > 0 else "up", count=abs(ranks))
    parts = [part for part, count in ((across, lines), (down, ranks)) if count]
    return say("form-offset", parts=parts) if parts else say("form-middle")


def _unit(sheet: Sheet) -> Iterator[Part]:
    yield from card_face(sheet)
    anywhere = [(say("form-any-range"), "any")]
    yield number_chips(
        "range",
        say("field-range"),
        sheet.table["range"],
        range(1, _MOST_LISTED + 1),
        sheet.setting("range"),
        anywhere,
    )
    yield _number(sheet, "count", 0)


def _monster(sheet: Sheet) -> Iterator[Part]:
    yield from card_face(sheet)
    yield _number(sheet, "count", 0)


def card_face(sheet: Sheet) -> Iterator[Part]:
    """The controls for what is printed on a unit's or monster's card."""
    yield _number(sheet, "life", 1)
    yield _number(sheet, "attack", 0)
    if sheet.section == "monsters":
        yield from _arrows(sheet)


def _arrows(sheet: Sheet) -> Iterator[Part]:
    arrows = _offsets(sheet, "arrows")
    window = Window.around([*_AROUND_A_MONSTER, *arrows])

    def tap(cell: Cell, area: Bounds) -> PictureButton | None:
        toggled = partial(sheet.setting("arrows"), _listed(arrows ^ {cell}))
        label = say("form-arrow", where=_whereabouts(cell))
        return (
            None
            if cell == (0, 0)
            else form_button(f"arrow {spell(cell)}", label, toggled, cell in arrows, "", area)
        )

    yield say("form-help-arrows")
    yield _pad(window, gallery.arrows_scene(_rules(sheet), sheet.id, arrows, window), tap)


def _form(sheet: Sheet) -> Iterator[Part]:
    pack, unit = sheet.edition.rules.pack, sheet.table["unit"]
    yield from form_face(sheet)
    units = [(names.card(pack, kind), kind) for kind in dict.fromkeys((*pack.units, unit))]
    yield Menu("unit", say("field-unit"), units, unit, sheet.setting("unit"))


def form_face(sheet: Sheet) -> Iterator[Part]:
    """The controls for a form's shape and effect."""
    pack, table = sheet.edition.rules.pack, sheet.table
    shape, targets = _offsets(sheet, "shape"), _offsets(sheet, "targets")
    window, is_aiming = Window.around([*_AROUND_A_FORM, *shape, *targets]), sheet.tool == "targets"

    def tapped(cell: Cell) -> Table:
        if not is_aiming:
            return table | {"shape": _listed(shape ^ {cell}), "targets": _listed(targets - {cell})}
        return (
            {"attack": 1} | table | {"shape": _listed(shape - {cell}), "targets": _listed(targets ^ {cell})}
        )

    def tap(cell: Cell, area: Bounds) -> PictureButton:
        kind, held = ("target", targets) if is_aiming else ("member", shape)
        return form_button(
            f"cell {spell(cell)}",
            say(f"form-{kind}", where=_whereabouts(cell)),
            partial(tapped, cell),
            cell in held,
            "",
            area,
        )

    def optional(key: str, **otherwise: object) -> Section:
        def change(value: int | None) -> Table:
            return table | {key: value} if value else {k: v for k, v in table.items() if k != key} | otherwise

        return number_chips(
            key,
            say(f"form-{key}-given"),
            table.get(key),
            range(1, _MOST_LISTED + 1),
            change,
            [(say("form-none"), None)],
        )

    yield form_row(
        [
            form_button(f"tool {key}", say(f"form-tool-{key}"), key, is_aiming == (key == "targets"))
            for key in ("shape", "targets")
        ]
    )
    yield _pad(
        window,
        gallery.form_scene(
            pack, table["unit"], shape, targets, table.get("attack"), table.get("life"), window
        ),
        tap,
    )
    yield say("form-help-targets" if is_aiming else "form-help-shape")
    yield optional("attack", targets=[])
    yield optional("life")


def _deployment(sheet: Sheet) -> Iterator[Part]:
    rules, board = _rules(sheet), _rules(sheet).pack.board
    placed = _placed(sheet.table, sheet.edition)
    kinds = [*rules.pack.units, GAP]
    in_hand = sheet.tool if sheet.tool in kinds else kinds[0]

    def name(kind: str) -> Message:
        return say("form-gap") if kind == GAP else names.card(rules.pack, kind)

    def tap(cell: Cell, area: Bounds) -> PictureButton:
        put = partial(sheet.setting("ranks"), _ranks(placed | {cell: in_hand}))
        return form_button(
            f"cell {spell(cell)}",
            say("form-cell", cell=spell(cell), name=name(placed.get(cell, GAP))),
            put,
            False,
            "",
            area,
        )

    def face(kind: str) -> Scene | Message:
        return name(kind) if kind == GAP else _small(gallery.alone(rules, kind))

    yield form_row(
        [form_button(f"tool {kind}", name(kind), kind, kind == in_hand, face(kind)) for kind in kinds]
    )
    yield _pad(Window.around(board.box), gallery.army_scene(rules, placed, has_king=False), tap)
    yield say("form-help-deployment")


def _small(card: tuple[Shape, ...]) -> Scene:
    return Scene(60, 64, pieces=(Sprite(card, 30, 32),))


def _placed(table: Table, edition: Edition[Any]) -> dict[Cell, str]:
    """A deployment's units, less any that the army or the board has no more."""
    pack, kinds = edition.rules.pack, Deployment(ranks=table["ranks"]).kinds
    return {cell: kind for cell, kind in kinds.items() if kind in pack.units and pack.board.in_box(cell)}


def _ranks(placed: Mapping[Cell, str]) -> list[list[str]]:
    """A deployment as its file lists it.

    Gaps at the ends are left out, so that they don't stand in the way of a smaller board.
    """
    cells = [cell for cell, kind in placed.items() if kind != GAP]
    lines, ranks = (max(each) for each in zip((1, 1), *cells, strict=True))
    return [[placed.get((line, rank), GAP) for line in range(1, lines + 1)] for rank in range(1, ranks + 1)]


def _board(sheet: Sheet) -> Iterator[Part]:
    def set_lines(lines: int) -> Table:
        return (
            sheet.table | {"lines": lines} | {key: min(lines, sheet.table[key]) for key in ("king", "spawn")}
        )

    yield number_chips("lines", say("field-lines"), sheet.table["lines"], range(1, MOST_LINES + 1), set_lines)
    yield _number(sheet, "ranks", 1, MOST_RANKS)
    yield _number(sheet, "king", 1, sheet.table["lines"])
    yield _number(sheet, "spawn", 1, sheet.table["lines"])


_FORMS = {"units": _unit, "monsters": _monster, "forms": _form, "deployments": _deployment, "board": _board}


class KingsGuardBoxEditor(BoxEditor):
    sections: Mapping[str, Message] = {section: say(f"section-{section}") for section in _FORMS}

    def form(self, sheet: Sheet) -> Sequence[Part]:
        return list(_FORMS[sheet.section](sheet))

    def blank(self, edition: Edition[Any], section: str) -> Table | None:
        blanks: dict[str, Table] = {
            "units": {"life": 1, "attack": 1, "count": 1},
            "monsters": {"life": 3, "attack": 1, "arrows": [[0, 1]], "count": 1},
            "deployments": {"ranks": [[GAP]]},
        }
        if unit := next(iter(edition.rules.pack.units), None):
            blanks["forms"] = {"unit": unit, "shape": [[0, 0], [1, 0]]}
        return blanks.get(section)

    def label(self, section: str, key: str) -> Message:
        return say("field-placed") if (section, key) == ("deployments", "ranks") else say.name("field", key)

    def copied(self, section: str, name: str, table: Table) -> Table | None:
        return None if section == "board" else table

    def reworded(self, edition: Edition[Any], problem: Message) -> Message:
        subjects = problem.subjects
        if problem.key.startswith("unknown-"):
            return say("owner-unit-gone")
        if problem.key == "warning-idle-form":
            return say("owner-idle-form")
        if problem.key == "warning-arrows":
            return say("owner-arrows")
        if problem.key == "warning-targets":
            return say("owner-targets")
        if problem.key == "warning-shape-too-large":
            return say("owner-shape-too-large")
        if "unit" in subjects:
            unit = names.card(edition.rules.pack, str(subjects["unit"]))
            return Message(problem.book, problem.key, {**subjects, "unit": unit})
        return problem

    def removal(
        self, edition: Edition[Any], section: str, name: str
    ) -> Mapping[tuple[str, str], Table | None]:
        """The edits that remove a component.

        A unit takes its forms with it, and leaves gaps in the owner's deployments. Ours bear with that.
        """
        if section != "units":
            return {} if section == "board" else super().removal(edition, section, name)
        pack = edition.rules.pack
        edits: dict[tuple[str, str], Table | None] = {(section, name): None}
        edits |= {("forms", each): None for each, form in pack.forms.items() if form.unit == name}
        for each, deployment in pack.deployments.items():
            if deployment.source != "stand-in" and name in deployment.kinds.values():
                left = {cell: kind for cell, kind in deployment.kinds.items() if kind != name}
                written = as_written(
                    edition.game, "deployments", each, edition.components["deployments"][each]
                )
                edits["deployments", each] = written | {"ranks": _ranks(left)}
        return edits
