"""Checking a game's rules, bots and view against each other, in seeded games."""

from collections.abc import Iterable, Sequence
from inspect import get_annotations
from random import Random
from typing import Any, cast

from rulebook_engine import InputError, Match
from rulebook_engine.bots.strategy import BOT_NAMES, find_strategy
from rulebook_engine.core.errors import one_of
from rulebook_engine.core.events import Event, Mark, Refusal
from rulebook_engine.core.game import Edition, Game
from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.core.rules import Move, Rules
from rulebook_widgets.cli.phrasebook import say
from rulebook_widgets.game_faults import Findings
from rulebook_widgets.screens.tree_html import tree_html
from rulebook_widgets.view import find_view

_RANDOM_GAMES = 12
_MOST_MOVES, _MOST_BOTS_MOVES = 200, 12
# Each position also tries so many of the moves that were open elsewhere, which may be forbidden here.
_OTHER_MOVES = 8
# A rare ending, such as a draw, is sought in bare games of so many moves in all.
_MOVES_FOR_ENDINGS = 3000


def check_moves(game: Game[Any], findings: Findings) -> None:
    """Check how the kinds of move are declared, since a slip there shows as a fault of every file."""
    kinds = game.standard.rules.moves
    if not (
        isinstance(kinds, Iterable) and all(isinstance(it, type) and issubclass(it, Move) for it in kinds)
    ):
        raise InputError(say("check-moves"), "rules")
    for kind in kinds:
        has_fields = any(not hasattr(kind, name) for name in get_annotations(kind))
        if has_fields and "__dataclass_fields__" not in vars(kind):
            findings.fault("rules", say("check-not-a-dataclass", move=kind.__name__))


def check_play(game: Game[Any], findings: Findings) -> None:
    met: dict[Move, None] = {}
    editions = [game.standard] * _RANDOM_GAMES + [
        game.standard.changed({}, (), [it.id]) for it in game.rulings
    ]
    for seed, edition in enumerate(editions):
        if findings.faults:
            return  # More games would tell of the same fault in other positions.
        with findings.trying("rules"):
            match = _random_game(edition, seed, met, findings)
            for position in (match.start, *(each.position for each in match.played)) if seed < 2 else ():
                with findings.trying("view"):
                    _draw(edition, position, findings)
            for event in (event for each in match.played for event in each.events) if seed < 2 else ():
                with findings.trying("view"):
                    _check_marks(edition, event.position, event.marks, findings)
    if not findings.faults:
        with findings.trying("rules"):
            _check_endings(game, findings)
        for name in find_strategy(game).bot_names:
            with findings.trying("strategy"):
                _bots_game(game, one_of(name, BOT_NAMES, "bot_names"))


def _random_game(edition: Edition[Any], seed: int, met: dict[Move, None], findings: Findings) -> Match[Any]:
    rules, random = edition.rules, Random(seed)
    match = Match(edition, _hashable(rules.start({}, seed)))
    while match.cursor < _MOST_MOVES:
        position, written = match.position, str(match.state())
        if rules.ending(position):
            break
        if not (legal := rules.legal(position)):
            raise InputError(say("check-stuck", position=written))
        met |= dict.fromkeys(legal)
        move = random.choice(legal)
        for tried in (move, *random.sample(list(met), min(_OTHER_MOVES, len(met)))):
            refusals = rules.objections(position, tried)
            if refusals and tried in legal:
                raise InputError(say("check-legal-refused", move=str(tried), position=written))
            if not refusals and not _is_listed(rules, position, tried, legal):
                findings.warn("rules", say("check-unlisted-allowed", verb=tried.verb))
            for refusal in refusals:
                _check_told(edition.game, refusal, findings)
        for language in LANGUAGES:
            rules.name_move(move).text(language)
        if rules.read_move(rules.write_move(move)) != move:
            raise InputError(say("check-misspelled", move=rules.write_move(move)))
        _hashable(rules.advance(position, move))
        match.play(rules.write_move(move))
        for event in match.played[-1].events:
            _check_told(edition.game, event, findings)
        # A file must be able to hold any position that play reaches.
        rules.read_position(match.state(), seed)
    if Match.resume(match.save()).position != match.position:
        raise InputError(say("check-not-saved"))
    return match


def _hashable(position: Any) -> Any:
    for field, value in position._asdict().items():
        try:
            hash(value)
        except TypeError:
            raise InputError(say("check-unhashable", field=field)) from None
    return position


def _check_endings(game: Game[Any], findings: Findings) -> None:
    rules, random, has_ended = game.standard.rules, Random(0), False
    position = rules.start({}, 0)
    for seed in range(_MOVES_FOR_ENDINGS):
        if ending := rules.ending(position):
            _check_rule(game, ending, findings)
            position, has_ended = rules.start({}, seed), True
        elif legal := rules.legal(position):
            position = rules.advance(position, random.choice(legal))
        else:
            raise InputError(say("check-stuck", position=str(rules.write_position(position))))
    if not has_ended:
        findings.warn("rules", say("check-never-ends", moves=_MOVES_FOR_ENDINGS))


def _is_listed(rules: Rules[Any], position: object, move: Move, legal: Sequence[Move]) -> bool:
    """Whether the move is among the legal ones, perhaps in another spelling."""
    return move in legal or rules.advance(position, move) in (rules.advance(position, it) for it in legal)


def _check_told(game: Game[Any], told: Event[Any] | Refusal, findings: Findings) -> None:
    _check_rule(game, told.rule, findings)
    for language in LANGUAGES:
        told.message.text(language)


def _check_rule(game: Game[Any], rule: str, findings: Findings) -> None:
    if game.rulebook and rule not in game.notes:
        findings.warn("rulebook", say("check-rule-unlisted", rule=rule))


def _check_marks(edition: Edition[Any], position: object, marks: Sequence[Mark], findings: Findings) -> None:
    """A mark that is amiss is silently left out of the picture."""
    scene = find_view(edition.game).scene(edition.rules, position, LANGUAGES[0], (), marks)
    for mark in marks if scene.spots else ():
        if isinstance(mark.places, str):
            findings.warn("", say("check-not-a-tuple", what="Mark.places", given="str"))
        elif mark.places and not any(place in scene.places for place in mark.places):
            findings.warn("view", say("check-unknown-place", kind=mark.kind, place=scene.spots[0].name))


def _draw(edition: Edition[Any], position: object, findings: Findings) -> None:
    view, rules = find_view(edition.game), edition.rules
    offer = view.offer(rules, position, ())
    _check_marks(edition, position, offer.marks, findings)
    for language in LANGUAGES:
        scene = view.picture(rules, position, language, (), offer.marks)
        beside = view.glance(rules, position, language), view.status(rules, position, language)
        labels = [*(spot.label for spot in scene.clickable), *(choice.label for choice in offer.choices)]
        said = (offer.prompt, view.progress(rules, position), *view.describe(rules, position))
        for content in filter(None, (*beside, *labels, *said)):
            tree_html(content, language)
    for spot in scene.clickable if not rules.ending(position) else ():
        intent = view.click(rules, position, (), spot.name)
        if isinstance(moves := cast(object, intent.moves), Move):
            raise InputError(say("check-not-a-tuple", what="Intent.moves", given=type(moves).__name__))
        view.offer(rules, position, intent.selection)


def _bots_game(game: Game[Any], name: str) -> None:
    strategy, rules = find_strategy(game), game.standard.rules
    position, choose = rules.start({}, 0), strategy.bot(name, rules, Random(0))
    for _ in range(_MOST_BOTS_MOVES):
        if not (legal := rules.legal(position)):
            return
        one_of(strategy.seat_to_move(position), strategy.seats(position), "seat_to_move")
        if (move := choose(position, legal)) not in legal:
            raise InputError(say("check-bot-illegal", bot=name, move=str(move)))
        position = rules.advance(position, move)
