"""The referee never invents: it asks for what is drawn, or shows that it doesn't know."""

import re
from random import Random

import pytest

from rulebook_engine import Match, new_game
from rulebook_engine.core.game import OUR_GAMES, find_game
from rulebook_widgets.activities.referee.page import Referee
from rulebook_widgets.screens.controls import Action
from tests.support.device import Device, page
from tests.support.telling import tell_all


def referee(game="sinister", position=None, **options):
    tab = Device().open(page(Referee, game))
    if position:
        tab.upload("", new_game(game, position=position, **options).save())
    return tab


def moment_of_a_game(game, random):
    match = new_game(game, seed=random.randrange(1000))
    for _ in range(random.randrange(12)):
        match.play(random.choice([move for move in match.legal() if move != "resign"] or ["resign"]))
    return match.position


def ritual_at_hand(game, random):
    rite = {"place": "whispering-hallway", "needs": ["herb"], "damage": 1}
    match = new_game(game, seed=random.randrange(1000), components={"rituals": {"rite": rite}})
    written = match.state() | {"phase": "actions", "active": "blue"}
    written["players"]["blue"] |= {"ritual": "rite", "backpack": ["herb"]}
    return match.edition, match.rules.read_position(written, 0)


def twins(edition, position, random):
    """Two referees with one position, which differ in all that is hidden."""
    tabs = [referee(edition.game.id) for _ in range(2)]
    for tab in tabs:
        tab.upload("", Match(edition, edition.rules.redeal(position, random)).save())
    return tabs


def same(tabs, act):
    for tab in tabs:
        act(tab)
    one, other = tabs
    assert one.html == other.html
    assert one.screen.diagram.scene("en") == other.screen.diagram.scene("en")


def tell_both(tabs, random):
    seed = random.random()
    same(tabs, lambda tab: tell_all(tab, Random(seed)))


@pytest.mark.parametrize(("game", "seed"), [(game, seed) for game in OUR_GAMES for seed in range(2)])
def test_whatever_is_hidden_the_referee_shows_the_same(game, seed):
    random = Random(seed)
    tabs = twins(find_game(game).standard, moment_of_a_game(game, random), random)
    same(tabs, lambda tab: tab.press("Details"))
    diagram = tabs[0].screen.diagram
    for question in diagram.view.editor.questions(diagram.rules, diagram.position):
        same(tabs, lambda tab, label=question.label: tab.press(label))
        tell_both(tabs, random)
        same(tabs, lambda tab: tab.press("Back to setting up"))
    same(tabs, lambda tab: tab.press("Try a move"))
    for _ in range(8):
        legal = [move for move in tabs[0].activity.trial.match.legal() if move != "resign"]
        drawing = [move for move in legal if move.startswith(("explore", "end"))]
        if "real-no-more" in tabs[0].screen.controls:
            legal = ["spawn golem on 1, kobold on 2, ogre on 3"]
            # A bare draw must be refused, alike in both.
            same(tabs, lambda tab: tab.make_moves("spawn"))
        if move := random.choice(drawing * 3 + legal or [""]):
            same(tabs, lambda tab, move=move: tab.make_moves(move))
            tell_both(tabs, random)
    assert tabs[0].activity.trial.match.cursor > 2


def test_only_the_ritual_that_is_kept_is_asked_for_and_none_is_shown():
    tabs = twins(*ritual_at_hand("sinister", random := Random(1)), random)
    same(tabs, lambda tab: tab.press("Blue completes the ritual"))
    same(tabs, lambda tab: tab.press("Play on"))
    assert "Which new ritual card does Blue keep?" in tabs[0].text
    same(tabs, lambda tab: tab.use("ritual", "banishing-word"))
    same(tabs, lambda tab: tab.press("What happens?"))
    assert tabs[0].reload().position["players"]["blue"]["ritual"] == "banishing-word"


@pytest.mark.parametrize(
    "presses",
    [
        ("hand-items", "hand-pile", "field-backpack"),
        ("hand-turn", "hand-ritual"),
        ("hand-turn", "hand-story"),
    ],
)
def test_a_card_that_is_carried_out_by_hand_draws_nothing_by_itself(presses):
    tabs = twins(find_game("sinister").standard, new_game("sinister").position, random := Random(2))
    same(tabs, lambda tab: (tab.choose("Its event", "Something else"), tab.use(tab.screen.actions[0].id)))
    same(tabs, lambda tab: tab.press("Play on"))
    for name in presses:
        control = next(
            it
            for it, each in tabs[0].screen.controls.items()
            if isinstance(each, Action) and it.startswith(name)
        )
        same(tabs, lambda tab, control=control: tab.use(control))
    tell_both(tabs, random)
    assert tabs[0].activity.trial.match.cursor == 2


def test_it_opens_on_nothing_that_was_dealt():
    position = referee().position
    assert [name for name, tile in position["tiles"].items() if tile["face"] == "up"] == ["c3"]
    assert {(it["class"], it["ritual"]) for it in position["players"].values()} == {("", "")}
    assert position["items"] == {}


def test_the_end_of_a_turn_waits_for_the_next_card():
    tab = referee()
    tab.press("Blue ends the turn")
    assert ("Red draws the next story card" in tab.text, "What happens?" in tab.labels) == (True, False)
    assert tab.position["sorcerer"] == "a1"
    tab.use("card-walk", "3")
    tab.press("What happens?")
    assert ("The answer" in tab.text, tab.position["sorcerer"]) == (True, "d1")
    tab.press("Play on")
    tab.make_moves("end", "story")
    tab.use("card-walk", "1")
    tab.press("What happens?")
    assert tab.reload().position["sorcerer"] == "e1"
    tab.press("Undo", "Undo")
    assert tab.position["sorcerer"] == "d1"


def test_exploring_asks_for_the_tile_and_its_items():
    tab = referee()
    tab.press("Blue draws this card", "Play on")
    tab.click("c2")
    assert tab.position["tiles"]["c2"]["face"] == "down"
    tab.use("face", "library")
    tab.use("turn", "3")
    icons = [name for name in tab.screen.controls if name.startswith("item ")]
    for name in icons:
        tab.use(name, "boots")
    tab.press("What happens?")
    assert tab.position["tiles"]["c2"] == {"tile": "library", "turn": 3, "face": "up"}
    assert icons
    assert [item for items in tab.position["items"].values() for item in items] == ["boots"] * len(icons)


@pytest.mark.parametrize("tool", ["pawn blue", "minion", "item herb", "flip"])
def test_a_piece_turns_its_tile_up_without_saying_which_it_is(tool):
    tab = referee()
    tab.device.is_narrow = True
    tab.reload()
    group = {"minion": "pawn blue", "item herb": "item boots"}.get(tool, tool)
    tab.use("group", group)
    tab.use("tool", tool)
    tab.click("b1")
    assert tab.reload().position["tiles"]["b1"]["face"] == "up"
    assert "you haven't said which tile: b1" in tab.text
    other = referee()
    other.upload("", tab.download("Download"))
    assert (other.position, "of its file" in other.text) == (tab.position, False)


def test_no_ruling_rests_on_the_walls_of_a_tile_that_was_not_told():
    tab = referee()
    tab.click("c2")
    tab.press("Blue draws this card")
    tab.press("Play on")
    tab.click("c3.1")
    assert "That depends on which tile" in tab.text
    assert tab.position["players"]["blue"]["at"] == "c2.1"


def test_the_story_deck_follows_the_number_of_players():
    tab = referee()
    tab.press("Details")
    for players in (3, 4, 2):
        tab.use("players", str(players))
        assert len(tab.position["story"]) == len(new_game("sinister", players=players).state()["story"])
    tab.use("story-left", "5")
    tab.use("players", "4")
    assert len(tab.position["story"]) == 7


def test_a_game_that_a_question_lost_can_be_edited_and_asked_about_again():
    tab = referee(position={"players": {"blue": {}, "red": {}}})
    tab.press("Blue ends the turn")
    assert tab.position["phase"] == "lost"
    tab.press("Set up from here", "Blue ends the turn")
    assert tab.position["phase"] == "lost"


@pytest.mark.parametrize("ending", [{"phase": "won", "sorcerer_health": 0}, {"phase": "lost"}])
def test_a_finished_position_from_a_file_can_be_asked_about(ending):
    assert "ends the turn" in referee(position={"players": {"blue": {}, "red": {}}} | ending).text


def test_a_reload_keeps_a_half_answered_question():
    tab = referee()
    tab.press("Blue ends the turn")
    tab.use("card-walk", "3")
    tab.reload().press("What happens?")
    assert ("The answer" in tab.text, tab.position["sorcerer"]) == (True, "d1")
    tab.press("Play on")
    tab.click("c2")
    tab.use("face", "library")
    assert tab.reload(language="ja").screen.controls["face"].value == "library"


def test_a_reload_keeps_the_monsters_that_were_told_so_far():
    tab = battle({"1:1": "Fighter"})
    tab.use("ask-spawn")
    tab.press("Golem", "2", "Kobold")
    tab.reload().press("1", "Ogre", "3")
    assert {"golem", "kobold", "ogre"} < set(tab.position["cards"].values())


@pytest.mark.parametrize(("line", "side"), [(2, "army"), (7, "monsters"), (7, "army")])
def test_a_lessons_author_says_what_comes_up_and_a_learner_gets_the_same(line, side):
    cards = {f"{each}:1": "fighter" for each in range(1, 8)}
    tab = referee("kingsguard", {"phase": "spawn", "deck": ["golem"], "cards": cards})
    tab.use("maker-open")
    for move, field, value in (("spawn", "line 0", line), ("wheel", "side", side)):
        before = tab.position
        tab.make_moves(move)
        assert tab.position == before
        tab.use(field, str(value))
        tab.press("Go on")
    learner = Match((match := tab.activity.trial.match).edition, match.start)
    learner.play("spawn")
    learner.play("wheel")
    assert (learner.state()["cards"][f"{line}:0"], learner.state()["phase"]) == ("golem", side)
    assert learner.position == match.position


def battle(cards):
    tab = referee("kingsguard")
    for cell, kind in cards.items():
        tab.press(kind)
        tab.click(cell)
    return tab


def test_a_copied_battle_claims_no_turn_no_deck_and_no_win():
    tab, seen = battle({"1:0": "Kobold", "1:1": "Fighter"}), []
    tab.press("Try a move")
    for move in ("attack 1:1 1:0", "done", "enemy", "advance", "end"):
        tab.make_moves(move)
        seen.append(tab.text)
    assert not re.search(r"Turn \d|Deck empty|deck is empty|won|×", " ".join(seen))
    assert "Which is monster 1 of 3?" in tab.text
    tab.press("Golem", "2", "Kobold", "1", "Ogre", "3")
    assert "Spin your wheel" in tab.reload().text
    tab.make_moves("wheel")
    assert tab.position["phase"] == "wheel"
    tab.press("Set up from here", "Details")
    assert (tab.position["deck"], tab.chosen("The monsters' deck")) == ([], "Untold")


def test_the_monsters_attack_is_answered_without_saying_who_is_next():
    tab = battle({"1:0": "Kobold", "1:1": "Fighter"})
    tab.press("Whom does each monster hit?")
    assert ("The monsters have finished." in tab.text, "Now your army" in tab.text) == (True, False)


def test_a_deck_that_was_told_to_be_empty_lets_the_last_kill_win():
    tab = battle({"1:0": "Kobold", "1:1": "Fighter"})
    tab.press("Details")
    tab.choose("The monsters' deck", "Empty")
    tab.reload().press("Try a move")
    tab.make_moves("attack 1:1 1:0")
    assert tab.position["phase"] == "won"
    tab.press("Set up from here")
    assert "Whom does each monster hit?" in tab.labels


def test_a_lost_battle_can_be_edited_and_asked_about_again():
    tab = battle({"1:0": "Kobold"})
    tab.press("How far do they advance?")
    lost = tab.position
    assert lost["phase"] == "lost"
    tab.press("Set up from here", "Fighter")
    tab.click("1:2")
    tab.press("How far do they advance?")
    assert tab.position["cards"] == {"1:1": "kobold", "1:2": "fighter"}
    assert "How far do they advance?" in referee("kingsguard", lost).labels
