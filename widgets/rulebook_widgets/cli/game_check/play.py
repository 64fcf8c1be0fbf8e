"""Checking a game's rules, bots and view against each other, in seeded games."""

from collections.abc import Sequence
from random import Random
from typing import Any

from rulebook_engine import InputError, Match
from rulebook_engine.bots.strategy import BOT_NAMES, find_strategy
from rulebook_engine.core.errors import one_of
from rulebook_engine.core.events import Event, Refusal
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


def check_play(game: Game[Any], findings: Findings) -> None:
    met: dict[Move, None] = {}
    editions = [game.standard] * _RANDOM_GAMES + [
        game.standard.changed({}, (), [it.id]) for it in game.rulings
    ]
    for seed, edition in enumerate(editions):
        with findings.trying("rules"):
            match = _random_game(edition, seed, met, findings)
            for position in (match.start, *(each.position for each in match.played)) if seed < 2 else ():
                with findings.trying("view"):
                    _draw(edition, position)
    if not findings.faults:
        for name in find_strategy(game).bot_names:
            with findings.trying("strategy"):
                _bots_game(game, one_of(name, BOT_NAMES, "bot_names"))


def _random_game(edition: Edition[Any], seed: int, met: dict[Move, None], findings: Findings) -> Match[Any]:
    rules, random = edition.rules, Random(seed)
    match = Match(edition, rules.start({}, seed))
    while match.cursor < _MOST_MOVES:
        position, written = match.position, str(match.state())
        hash(position)
        if ending := rules.ending(position):
            _check_rule(edition.game, ending, findings)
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
        match.play(rules.write_move(move))
        for event in match.played[-1].events:
            _check_told(edition.game, event, findings)
        # A file must be able to hold any position that play reaches.
        rules.read_position(match.state(), seed)
    if Match.resume(match.save()).position != match.position:
        raise InputError(say("check-not-saved"))
    return match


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


def _draw(edition: Edition[Any], position: object) -> None:
    view, rules = find_view(edition.game), edition.rules
    offer = view.offer(rules, position, ())
    for language in LANGUAGES:
        scene = view.picture(rules, position, language, (), offer.marks)
        beside = view.glance(rules, position, language), view.status(rules, position, language)
        labels = [*(spot.label for spot in scene.clickable), *(choice.label for choice in offer.choices)]
        said = (offer.prompt, view.progress(rules, position), *view.describe(rules, position))
        for content in filter(None, (*beside, *labels, *said)):
            tree_html(content, language)
    for spot in scene.clickable if not rules.ending(position) else ():
        view.offer(rules, position, view.click(rules, position, (), spot.name).selection)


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
