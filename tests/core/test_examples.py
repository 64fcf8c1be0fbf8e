"""Every game's worked examples replay as written, and can be told in every language."""

import pytest

from rulebook_engine import replay
from rulebook_engine.core.examples import example_ids, find_example, manual_examples
from rulebook_engine.core.game import OUR_GAMES
from rulebook_engine.core.messages import LANGUAGES
from tests.support.games import GAMES, each_game

each_example = pytest.mark.parametrize(
    ("game", "name"),
    [pytest.param(game, name, id=f"{game.id}-{name}") for game in GAMES for name in example_ids(game)],
)


@each_example
def test_an_example_expects_something_and_goes_as_written(game, name):
    scenario = find_example(game, name).scenario
    assert scenario.expect or any(move.expect or move.refused for move in scenario.moves)
    assert [str(mismatch) for mismatch in replay(scenario).mismatches] == []


@each_example
def test_an_example_is_told_in_every_language_and_cites_real_rules(game, name):
    example = find_example(game, name)
    steps = example.steps()
    assert len(steps) > 1
    assert {step.rule for step in steps} <= {None, *game.notes}
    for message in (example.title, *(step.caption for step in steps)):
        assert len({message.text(language) for language in LANGUAGES}) == len(game.languages)


@each_game
def test_every_caption_is_shown(game):
    examples = [find_example(game, name) for name in example_ids(game)]
    shown = {step.caption.key for example in examples for step in example.steps()}
    shown |= {example.title.key for example in examples}
    assert {key for key in game.say.catalogue("en") if key.startswith("example-")} - shown == set()


@each_game
def test_the_manuals_examples_have_one_order(game):
    orders = [example.scenario.show.order for example in manual_examples(game)]
    assert orders or game.id not in OUR_GAMES
    assert len(set(orders)) == len(orders)
