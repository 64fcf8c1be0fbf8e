"""Checking a game's catalogues, scenario files and drills."""

from random import Random
from typing import Any

from rulebook_engine import InputError, replay
from rulebook_engine.core.game import Game, read_table, scenario_files
from rulebook_engine.core.messages import LANGUAGES, Message
from rulebook_engine.core.scenario import scenario_from
from rulebook_engine.teaching.course import find_course
from rulebook_engine.teaching.practice.drills import Topic, draw_drill, topics
from rulebook_engine.teaching.puzzles.stored_answers import fingerprint
from rulebook_widgets.cli.phrasebook import say
from rulebook_widgets.cli.reading import check_page_parts
from rulebook_widgets.game_faults import Findings

_DRILLS = 4


def check_content(game: Game[Any], findings: Findings) -> None:
    for language in game.languages:
        for key in (catalogue := game.say.catalogue(language)):
            with findings.trying():
                catalogue.parse(key)
    needed = [f"rule-{rule}{part}" for rule in game.notes for part in ("", "-title")]
    if missing := [key.replace(".", "-") for key in needed if not game.say.has(key)]:
        findings.warn("", say("check-no-text", keys=missing))
    for kind in ("examples", "exercises", "tutorials"):
        with findings.trying(kind):
            for file in scenario_files(getattr(game, kind)).values():
                with findings.trying(where := f"{kind}/{file.name}"):
                    scenario = scenario_from(read_table(file))
                    if mismatches := replay(scenario).mismatches:
                        raise InputError(mismatches[0])
                    for warning in check_page_parts(scenario, file.name):
                        findings.warn(where, warning)
    for topic in topics(find_course(game)):
        with findings.trying("course"):
            _check_drills(game, topic, findings)


def _check_drills(game: Game[Any], topic: Topic, findings: Findings) -> None:
    course = find_course(game)
    drills = [draw_drill(course, topic, Random(seed)) for seed in range(_DRILLS)]
    said = [message for drill in drills for message in (drill.prompt, drill.intro) if message]
    if mistake := topic.target:
        game.rule_id(mistake.rule, mistake.id)
        said += [course.belief(mistake), course.fact(mistake)]
    for drill in drills:
        labels = [drill.label(choice) for choice in drill.choices]
        said += [label for label in labels if isinstance(label, Message)]
        if drill.kind != "places" and drill.answer not in drill.choices:
            raise InputError(say("check-answer-not-offered", answer=str(drill.answer)), topic.name)
    for language in LANGUAGES:
        for message in said:
            message.text(language)
    if len(set(map(fingerprint, drills))) == 1:
        findings.warn("course", say("check-same-drill", drill=topic.name))
