"""What holds after every move of any game."""

import json
import tomllib
from collections import Counter
from dataclasses import replace

import tomli_w

from rulebook_engine import replay
from rulebook_engine.core.examples import example_ids, find_example
from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.sinister import GAME
from rulebook_engine.sinister.grid import CELL_NAMES
from rulebook_engine.sinister.rules.spaces import lowest
from rulebook_engine.sinister.rules.state import State
from tests.support.sinister_games import RULES, outcomes, sample

GAMES = 8


def test_items_are_conserved():
    for outcome in sample(GAMES):
        p = outcome.position
        carried = [item for player in p.players for item in player.backpack]
        items = [*carried, *p.item_pile, *p.discards, *(item for _, item in p.items)]
        assert Counter(items) == Counter(RULES.pack.item_pile)


def test_cards_leave_only_by_the_rules_that_take_them():
    def rituals(p):
        return Counter([*p.rituals, *p.drawn, *(player.ritual for player in p.players if player.ritual)])

    for outcome in sample(GAMES):
        before, after = outcome.before, outcome.position
        keys = [event.message.key for event in outcome.events]
        completed = [before.player.ritual] * keys.count("event-wound-ritual.resolve")
        assert rituals(after) + Counter(completed) == rituals(before)
        gone = (outcome.move.verb == "story") + keys.count("event-faint-story")
        assert list(after.story) == list(before.story)[gone:]


def test_the_sorcerers_health_is_accounted_for_and_players_stay_in_range():
    for seed in range(GAMES):
        rituals = 0
        for outcome in outcomes(seed):
            p = outcome.position
            wounds = (event.message for event in outcome.events if event.rule == "ritual.resolve")
            rituals += sum(message.subjects.get("damage", 0) for message in wounds)
            shards = sum(item.startswith("shard") for player in p.players for item in player.backpack)
            levels = sum(player.level - 1 for player in p.players)
            assert p.sorcerer_health == max(0, 30 - shards - levels - rituals)
            assert all(1 <= player.health <= 5 for player in p.players)
            assert 0 <= p.actions <= 4


def test_objections_agree_with_legal():
    tried = sorted({outcome.move for outcome in sample(GAMES)}, key=str)
    for outcome in sample(GAMES, every=12):
        position, legal = outcome.before, RULES.legal(outcome.before)
        assert len(set(legal)) == len(legal)
        for move in [*legal, *tried]:
            if move.verb in ("move", "take"):
                move = replace(move, spot=lowest(State(RULES, position), move.spot))
            if move.verb != "keep" or len(position.drawn) in (0, 3):
                assert bool(RULES.objections(position, move)) != (move in legal), move


def test_a_position_survives_json_and_toml():
    choices = [outcome for outcome in sample(2) if outcome.position.phase == "choice"]
    endings = [outcomes(seed)[-1] for seed in range(GAMES)]
    assert {"story", "ritual", "class", ""} >= {outcome.position.cause for outcome in choices} > {""}
    for outcome in [*choices, *endings, *sample(GAMES, every=20)]:
        written = tomllib.loads(tomli_w.dumps(json.loads(json.dumps(RULES.write_position(outcome.position)))))
        read = RULES.read_position(written, 99)
        assert (read, hash(read)) == (outcome.position, hash(outcome.position))
        assert RULES.mismatches(read, RULES.read_expectation(written)) == []


def test_the_last_event_shows_the_final_board_and_marks_name_places():
    for outcome in sample(GAMES):
        assert outcome.events[-1].position._replace(phase="") == outcome.position._replace(phase="")
        places = [place for event in outcome.events for mark in event.marks for place in mark.places]
        assert all(place[:2] in CELL_NAMES for place in places)


def test_every_rule_that_is_not_silent_is_cited_by_an_event_in_both_languages():
    events = [event for outcome in sample(GAMES) for event in outcome.events]
    for example_id in example_ids(GAME):
        scenario = find_example(GAME, example_id).scenario
        events += scenario.opening
        events += [event for _, result in replay(scenario).results for event in getattr(result, "events", ())]
    assert {event.rule for event in events} == {note.id for note in GAME.notes.values() if not note.silent}
    for message in {event.message.key: event.message for event in events}.values():
        assert all(message.text(language) for language in LANGUAGES)
