"""Users' files, as the commands read them: errors name the file, and warnings go to standard error."""

import argparse
import sys
from collections.abc import Iterable
from typing import Any

from rulebook_engine.core.errors import about_file, at, inside, one_of
from rulebook_engine.core.game import Edition
from rulebook_engine.core.messages import Message
from rulebook_engine.core.replay import replay
from rulebook_engine.core.scenario import Scenario, open_pack
from rulebook_engine.teaching.bots import find_strategy
from rulebook_engine.teaching.exercise_check import check_exercise
from rulebook_widgets.cli.options import line
from rulebook_widgets.cli.words import say
from rulebook_widgets.view import find_view


def tell_warnings(file: str, warnings: Iterable[Message], language: str) -> None:
    for warning in warnings:
        print(line(about_file(file, say("file-warning", warning=warning)), language), file=sys.stderr)


def pack_from(file: str, language: str) -> Edition[Any]:
    pack = open_pack(file)
    tell_warnings(file, pack.warnings, language)
    return pack


def chosen_pack(options: argparse.Namespace) -> Edition[Any] | None:
    """The pack of a command that takes one."""
    for file in options.pack[:-1]:
        tell_warnings(file, [say("pack-not-last")], options.language)
    return pack_from(options.pack[-1], options.language) if options.pack else None


def check_page_parts(scenario: Scenario[Any]) -> list[Message]:
    """Raise `InputError` or give warnings about `[bots]`, `[show]` and `[exercise]`, which only pages use."""
    strategy = find_strategy(scenario.edition.game)
    with inside("bots"):
        for seat, bot in scenario.bots.items():
            one_of(seat, strategy.seats(scenario.start))
            one_of(bot, strategy.bot_names, seat)
    return [*_unseen_places(scenario), *(() if scenario.exercise is None else check_exercise(scenario))]


def _unseen_places(scenario: Scenario[Any]) -> list[Message]:
    show = scenario.show
    named = [*show.frame, *(label.at for label in show.labels)]
    named += [place for stop in show.tour for mark in stop.marks for place in mark.places]
    if not named:
        return []
    view, rules = find_view(scenario.edition.game), scenario.rules
    # Some places appear in play, as the spaces of a face-down tile do.
    scenes = [
        view.scene(rules, position, "en", (), ()) for position in (scenario.start, replay(scenario).position)
    ]
    unseen = [place for place in dict.fromkeys(named) if all(place not in scene.places for scene in scenes)]
    return [at(say("places-unseen", places=unseen), "show")] if unseen else []
