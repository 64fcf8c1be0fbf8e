"""A position in sentences."""

from collections import Counter

from rulebook_engine.authoring import Message
from rulebook_engine.kingsguard import names
from rulebook_engine.kingsguard.grid import Cell, places, spell
from rulebook_engine.kingsguard.pack import Pack
from rulebook_engine.kingsguard.phrasebook import say as game_say
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.rules.damage import life
from rulebook_engine.kingsguard.rules.forms import Formation, formations
from rulebook_engine.kingsguard.rules.reach import reach
from rulebook_engine.kingsguard.rules.state import State
from rulebook_engine.kingsguard.ruleset import KingsGuardRules
from rulebook_widgets.kingsguard.phrasebook import say


def phase_name(phase: str) -> Message:
    return game_say(f"phase-{phase}")


def deck_contents(pack: Pack, position: Position) -> list[Message]:
    """How many of each kind are left, which a player can count; never their order."""
    counts = sorted(Counter(position.deck).items())
    return [say("kind-count", name=names.card(pack, kind), count=count) for kind, count in counts]


def describe(rules: KingsGuardRules, position: Position) -> list[Message]:
    board = rules.pack.board
    sentences = [say("words-turn", turn=position.turn, phase=phase_name(position.phase))]
    if position.phase in ("army", "monsters"):
        sentences.append(say(f"words-first-{position.first}"))
    sentences += [
        say("words-deck", count=len(position.deck), kinds=deck_contents(rules.pack, position)),
        say("words-box", lines=board.lines, ranks=board.ranks, king=spell(board.king_cell)),
    ]
    sentences += [describe_cell(rules, position, cell) for cell in sorted(position.monsters)]
    sentences += [describe_cell(rules, position, cell) for cell in sorted(position.units)]
    return sentences + [_describe_formation(formation) for formation in formations(State(rules, position))]


def describe_cell(rules: KingsGuardRules, position: Position, cell: Cell) -> Message:
    board, place = rules.pack.board, spell(cell)
    if cell in position.monsters:
        kind = position.monsters[cell]
        pointed = reach(State(rules, position), cell)
        return say(
            "words-monster",
            cell=place,
            name=names.card(rules.pack, kind),
            life=_life(rules, position, cell),
            attack=rules.pack.monsters[kind].attack,
            count=len(pointed),
            cells=places(*pointed),
        )
    if unit := position.units.get(cell):
        card = rules.pack.units[unit.kind]
        return say(
            "words-unit-spent" if cell in position.spent else "words-unit",
            cell=place,
            name=names.card(rules.pack, unit.kind),
            letter=unit.letter,
            life=_life(rules, position, cell),
            attack=card.attack,
            reach=say("words-reach", range=card.range),
        )
    if cell == board.king_cell:
        return say("words-king", cell=place)
    zone = "box" if board.in_box(cell) else "defeat" if cell[1] == board.king_rank else "field"
    return say(f"words-empty-{zone}", cell=place)


def describe_card(rules: KingsGuardRules, position: Position, cell: Cell) -> Message:
    """A card that the learner has tapped, without coordinates, since the board marks it."""
    located = describe_cell(rules, position, cell)
    return say("prompt-monster" if cell in position.monsters else "prompt-idle-unit", **located.subjects)


def _life(rules: KingsGuardRules, position: Position, cell: Cell) -> Message:
    full, taken = life(State(rules, position), cell), position.damage.get(cell, 0)
    return say("life-hurt", left=full - taken, full=full) if taken else say("life-full", full=full)


def _describe_formation(formation: Formation) -> Message:
    return say(
        "words-formation",
        form=formation.name,
        cells=places(*formation.members),
        effect=formation.effect,
        count=len(formation.targets),
        targets=places(*formation.targets),
    )
