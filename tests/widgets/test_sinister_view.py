"""What the board of Sinister Institute shows, and what clicking it means."""

import tomllib
from random import Random
from xml.etree import ElementTree

import pytest

from rulebook_engine import Refusal
from rulebook_engine.core.events import Mark
from rulebook_engine.core.examples import example_ids, find_example
from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.sinister import GAME
from rulebook_widgets.board.svg import scene_svg
from rulebook_widgets.screens.tree_html import tree_html
from rulebook_widgets.sinister.view import VIEW

# One example has a story card of its own.
RULES = find_example(GAME, "story-choice").scenario.rules


def start(example):
    return find_example(GAME, example).scenario.start


def played_positions(games):
    """From random games that favour rare kinds of move, with full backpacks and the top level."""
    for seed in range(games):
        random = Random(seed)
        position = GAME.standard.rules.start({"players": 2 + seed % 3}, seed)
        kit = ("boots", "herb", "pendant", "pendant", "talisman")
        position = position._replace(
            players=tuple(p._replace(backpack=kit, level=3) for p in position.players)
        )
        for _ in range(45):
            if not (legal := RULES.legal(position)):
                break
            yield position
            verb = random.choice(sorted({move.verb for move in legal} - {"emergency"}))
            position = RULES.advance(position, random.choice([move for move in legal if move.verb == verb]))


def example_positions():
    return [step.position for name in example_ids(GAME) for step in find_example(GAME, name).steps()]


def moves_on_offer(position):
    """Every move that buttons and marked places lead to, with clicks landing where the marks are drawn."""
    found, waiting, seen = set(), [()], {()}
    while waiting:
        selection = waiting.pop()
        offer = VIEW.offer(RULES, position, selection)
        scene = VIEW.picture(RULES, position, "en", offer.frame, offer.marks)
        marked = [scene.places[place] for mark in offer.marks if mark.kind == "open" for place in mark.places]
        clicked = [
            VIEW.click(RULES, position, selection, scene.spot_at(*spot.centre).name) for spot in marked
        ]
        assert not any(RULES.objections(position, move) for intent in clicked for move in intent.moves)
        for intent in [*clicked, *(choice.intent for choice in offer.choices)]:
            found.update(intent.moves)
            if intent.selection not in seen:
                seen.add(intent.selection)
                waiting.append(intent.selection)
    return found


def test_every_legal_move_can_be_made_by_clicking():
    verbs = set()
    playable = [
        position for position in example_positions() if position.phase in ("story", "actions", "choice")
    ]
    for position in {*played_positions(3), *playable}:
        legal = set(RULES.legal(position))
        assert legal - moves_on_offer(position) == set()
        verbs.update(move.verb for move in legal)
    assert len(verbs) == 14


def result_of(position, *inputs):
    """Press buttons by their labels, and click places by their names."""
    selection = ()
    for given in inputs:
        buttons = {
            choice.label.text(): choice.intent for choice in VIEW.offer(RULES, position, selection).choices
        }
        intent = buttons.get(given) or VIEW.click(RULES, position, selection, given)
        selection = intent.selection
    return RULES.apply(position, *intent.moves)


@pytest.mark.parametrize(
    ("example", "inputs", "rule"),
    [
        ("move", ["d2.2"], "move.adjacent"),
        ("move", ["a2.1"], "move.adjacent"),
        ("move", ["d2.1-2"], "use.item"),
        ("move", ["Pick up"], "pickup.space"),
        ("move", ["Drop"], "drop.space"),
        ("move", ["Use an item"], "use.item"),
        ("move", ["Channel"], "channel.place"),
        ("move", ["Ritual"], "ritual.needs"),
        ("move", ["Class action"], "class.level"),
        ("explore", ["d2"], "explore.adjacent"),
        ("pickup", ["Pick up", "c2.2"], "pickup.space"),
        ("talisman", ["Use an item", "Talisman", "a1"], "use.talisman"),
        ("pendant", ["Use an item", "Pendant", "c2.1"], "use.pendant"),
        ("drop", ["Use an item", "Cursed Water shard"], "use.item"),
        ("story-turn", ["a2.1"], "turn.order"),
    ],
)
def test_a_forbidden_click_gives_the_move_that_was_meant(example, inputs, rule):
    result = result_of(start(example), *inputs)
    assert isinstance(result, Refusal)
    assert result.rule == rule


def test_clicking_your_own_space_picks_up_what_lies_there():
    assert result_of(start("pickup"), "c2.1").position.player.backpack == ("shard:cursed-water",)


def everything_shown(rules, position, language="en"):
    scene = VIEW.picture(rules, position, language)
    spoken = [*VIEW.describe(rules, position), *(spot.label for spot in scene.clickable)]
    return (
        scene_svg(scene),
        tree_html(VIEW.status(rules, position, language), language),
        [line.text(language) for line in spoken],
    )


def test_nothing_hidden_changes_what_is_shown():
    for position in list(played_positions(2))[::15]:
        redealt = RULES.redeal(position, Random(0))
        assert redealt.tiles != position.tiles
        assert everything_shown(RULES, redealt) == everything_shown(RULES, position)


def test_the_setup_shows_only_what_is_on_the_table_so_far():
    first = find_example(GAME, "setup").scenario.opening[0].position
    scene = VIEW.picture(RULES, first, "en")
    assert len(scene.clickable) == 9
    assert [piece.shapes[-1].text for piece in scene.pieces] == ["Whispering Hallway"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_example_step_has_words(language):
    for position in list(dict.fromkeys(example_positions()))[::3]:
        _, status, sentences = everything_shown(RULES, position, language)
        assert (tree_html(VIEW.glance(RULES, position, language), language) + status).striptags()
        assert not any("{" in sentence for sentence in sentences)


def test_the_description_is_enough_to_play_by():
    sentences = [line.text() for line in VIEW.describe(RULES, start("talisman"))]
    assert "d3.2 (school) opens down. Here: the Cursed Water shard." in sentences
    assert "Blue is in b3.1, with 5 health, and carries a talisman." in sentences


def test_a_frame_crops_the_map_and_a_close_up_reaches_across_its_edge():
    def tiles(frame):
        return {name for name in VIEW.picture(RULES, position, "en", frame).places if "." not in name}

    position = start("channel")
    assert tiles(["d2", "e3.1"]) == {"d2", "e2", "d3", "e3"}
    assert tiles(VIEW.close_up(RULES, position)) == {column + row for column in "dea" for row in "234"}


@pytest.mark.parametrize(("origin", "target"), [("e2.1", "a2.1"), ("e4", "a5"), ("e5", "a1")])
def test_an_arrow_across_the_edge_leaves_one_side_and_enters_the_other(origin, target):
    scene = VIEW.picture(RULES, start("move"), "en")
    leaving, entering = (arrow.bounds for arrow in VIEW.draw_marks(scene, [Mark("travel", (origin, target))]))
    assert leaving.left > scene.places[origin].centre[0]
    assert entering.right < scene.places[target].centre[0]


def test_the_highlight_of_a_space_leaves_out_the_island_within_it():
    position = RULES.read_position(
        {"tiles": {"c1": {"tile": "islet"}}, "players": {"blue": {}, "red": {}}}, 0
    )

    def rings(place):
        return (
            VIEW.picture(RULES, position, "en", ["c1"], [Mark("focus", (place,))])
            .pieces[0]
            .shapes[0]
            .data.count("Z")
        )

    assert (rings("c1.1"), rings("c1.2")) == (2, 1)


def test_a_users_text_stays_text():
    pack = tomllib.loads("""
        tiles.den = { kind = "swamp", name = "<u>t", spaces = [{ edges = "N", place = "<u>p" }] }
        story.s = { name = "<u>s", walk = [1, 1, 1] }
        rituals.r = { name = "<u>r", place = "<u>p", needs = ["shard:<u>i"], damage = 1 }
        [classes.c]
        name = "<u>c"
        channel = ["<u>p", "<u>p"]
        abilities = ["passive <u>a", "heal 1", "heal 2"]
    """)
    rules = GAME.standard.changed(pack).rules
    blue = {"class": "c", "ritual": "r", "backpack": ["shard:<u>i"]}
    written = {"tiles": {"c2": {"tile": "den"}}, "story_card": "s", "players": {"blue": blue, "red": {}}}
    picture, status, _ = everything_shown(rules, rules.read_position(written, 0))
    assert "<u>p" in ElementTree.fromstring(picture).itertext()
    assert "<u>" not in status
    assert all(f"&lt;u&gt;{letter}" in status for letter in "psrica")


def test_choosing_a_class_side_changes_nothing_else():
    field = next(field for field in VIEW.setup_fields(RULES, {"players": 3}, 5) if field.id == "side-green")
    one, other = (VIEW.deal(RULES, {"players": 3, field.id: side}, 5) for _, side in field.options)
    assert {one.players[2].class_, other.players[2].class_} == set(RULES.pack.sides(one.players[2].class_))
    assert other.players[:2] == one.players[:2]
    assert other._replace(players=one.players) == one


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_gallery_has_every_component(language):
    exhibits = VIEW.gallery(GAME.standard.rules, language)
    for section, components in GAME.standard.components.items():
        assert sum(exhibit.section == section for exhibit in exhibits) == len(components)
    assert all(line.text(language) for exhibit in exhibits for line in exhibit.lines)
