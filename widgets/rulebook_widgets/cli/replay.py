"""Play scenario files and tell what happens, rule by rule."""

import argparse
import json
import sys
from collections.abc import Iterator
from typing import Any

from rulebook_engine import InputError, Refusal, replay
from rulebook_engine.core.errors import in_file
from rulebook_engine.core.events import Event
from rulebook_engine.core.files import read_bytes
from rulebook_engine.core.game import Edition
from rulebook_engine.core.messages import Message
from rulebook_engine.core.pointing import located
from rulebook_engine.core.replay import Replay
from rulebook_engine.core.rules import Table
from rulebook_engine.core.scenario import Scenario, read_scenario
from rulebook_widgets.cli.options import add_language, add_pack, line
from rulebook_widgets.cli.phrasebook import say
from rulebook_widgets.cli.reading import check_page_parts, chosen_pack, tell_warnings

_AS_WRITTEN, _NOT_AS_WRITTEN, _UNREADABLE = range(3)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Exit status: 0 if all went as the files say, 1 if not, 2 if a file is unreadable."
    parser.add_argument("files", nargs="+", metavar="FILE")
    parser.add_argument("--json", action="store_true", help="print one line of JSON per file")
    add_pack(parser)
    add_language(parser)


def run(options: argparse.Namespace) -> int:
    pack = chosen_pack(options)
    return max(_replay_file(file, pack, options.json, options.language) for file in options.files)


def _replay_file(file: str, pack: Edition[Any] | None, as_json: bool, language: str) -> int:
    try:
        with in_file(file):
            scenario = read_scenario(read_bytes(file), pack, mind_unused_pack=True)
    except InputError as error:
        if as_json:
            print(json.dumps({"file": file, "ok": False, "error": error.message.text(language)}))
        else:
            print(line(error.message, language), file=sys.stderr)
        return _UNREADABLE
    played = replay(scenario)
    warnings = [*scenario.warnings, *(_page_warnings(scenario, file) if played.ok else ())]
    tell_warnings(file, warnings, language)
    if as_json:
        told = {"warnings": [warning.text(language) for warning in warnings]}
        print(json.dumps({"file": file} | _report(scenario, played, language) | told))
    else:
        for indent, message in _story(file, scenario, played):
            print("  " * indent + line(located(message), language))
    return _AS_WRITTEN if played.ok else _NOT_AS_WRITTEN


def _page_warnings(scenario: Scenario[Any], file: str) -> list[Message]:
    """As warnings, what `check` refuses in the parts that only pages use. These don't stop a replay."""
    try:
        return check_page_parts(scenario, file)
    except InputError as error:
        return [error.message]


def _report(scenario: Scenario[Any], played: Replay[Any], language: str) -> Table:
    def entry(number: int, cited: Event[Any] | Refusal) -> Table:
        return {"move": number, "rule": cited.rule, "text": located(cited.message).text(language)}

    rules = scenario.rules
    events, refusals = [], []
    for number, (_, result) in enumerate(played.results, 1):
        if isinstance(result, Refusal):
            refusals.append(entry(number, result))
        else:
            events += [entry(number, event) for event in result.events]
    return {
        "ok": played.ok,
        "position": rules.write_position(played.position),
        "setup": [entry(0, event) for event in scenario.opening],
        "events": events,
        "refusals": refusals,
        "legal": [rules.write_move(move) for move in rules.legal(played.position)],
        "mismatches": [mismatch.text(language) for mismatch in played.mismatches],
    }


def _story(file: str, scenario: Scenario[Any], played: Replay[Any]) -> Iterator[tuple[int, Message]]:
    yield 0, say("replay-heading", file=file, game=scenario.edition.game.title)
    for event in scenario.opening:
        yield 1, say("replay-event", rule=event.rule, text=event.message)
    for number, (move, result) in enumerate(played.results, 1):
        yield 1, say("replay-move", number=str(number), move=scenario.rules.write_move(move))
        if isinstance(result, Refusal):
            yield 2, say("replay-refusal", rule=result.rule, text=result.message)
        else:
            yield from (
                (2, say("replay-event", rule=event.rule, text=event.message)) for event in result.events
            )
    yield 1, say("replay-verdict", mismatches=len(played.mismatches))
    yield from ((2, mismatch) for mismatch in played.mismatches)
