"""What makes a game feel like one: turns that play out, summaries, the review, and saved games."""

import pytest

from rulebook_engine import new_game
from rulebook_engine.bots.coach import review
from rulebook_engine.bots.strategy import find_strategy
from rulebook_engine.core.game import OUR_GAMES, find_game
from tests.support.play_page import LAST_MONSTER, caption, opened, two_in_the_hallway
from tests.support.played_games import finished, match_of, saved_games, skip

each_game = pytest.mark.parametrize("game", OUR_GAMES)

STANDOFF = {"phase": "slide", "turn": 9, "cards": {"1:0": "wall", "1:1": "armor"}}
WALL = {"monsters": {"wall": {"life": 99, "attack": 0, "arrows": []}}}


def watch(tab):
    """Let the browser press on by itself, and give each screen that it showed."""
    screens = []
    while autoplay := tab.screen.autoplay:
        screens.append(tab.screen)
        tab.use(autoplay.action)
    return screens


def test_the_monsters_attack_plays_out_and_leaves_who_hit_whom():
    cards = {"1:0": "kobold", "1:1": "fighter", "5:0": "kobold", "5:1": "armor"}
    tab = opened(new_game("kingsguard", position={"phase": "monsters", "first": "monsters", "cards": cards}))
    tab.make_moves("enemy")
    screens = watch(tab)
    assert [len(screen.diagram.position.units) for screen in screens] == [2, 1, 1]
    assert min(screen.autoplay.milliseconds("en") for screen in screens) >= 1000
    assert "The Kobold on line 1 defeats the Fighter." in caption(tab)
    assert "The Kobold on line 5 hits the Armor for 2, leaving 1 life." in caption(tab)


def test_the_summary_of_a_swap_names_the_formations_that_it_broke():
    tab = opened(new_game("kingsguard"))
    tab.click("1:1", "3:3")
    assert "Broken up: Fighter" in caption(tab)


def test_a_playback_can_be_paused_and_skipped_and_its_moves_are_saved_already():
    tab = opened(two_in_the_hallway(5), bots={"blue": "planner"})
    tab.press("Let the bot", "Pause")
    assert tab.screen.autoplay is None
    assert saved_games(tab.device)[0][-1] == "end"
    tab.press("Skip")
    assert (tab.position["active"], tab.screen.autoplay) == ("red", None)


def test_a_bots_turn_leaves_the_harm_and_the_faint_and_one_new_rule():
    tab = opened(two_in_the_hallway(1), bots={"blue": "planner"})
    tab.press("Let the bot")
    assert [screen.diagram.position.sorcerer for screen in watch(tab)][:3] == [10, 11, 12]
    said = caption(tab)
    assert "the sorcerer walks 3 tiles to " in said
    assert "faints, and wakes in the Hallway" in said.partition("Blue loses")[2]
    assert "Red loses 1 health to the sorcerer, and ends on 4." in said
    assert "The faint costs the team a story card." in said
    assert said.count("New rule") == 1
    assert find_game("sinister").notes["sorcerer.damage"].title.text() in said.partition("New rule")[2]


def test_a_bot_begins_when_handed_the_turn_and_its_seat_invites_no_move():
    tab = opened(two_in_the_hallway(5), "story", bots={"red": "planner"})
    tab.choose("The coach", "Speaks when asked")
    tab.press("End turn")
    assert "rt-prompt" not in tab.caption
    assert not tab.screen.diagram.on_place
    assert [mark for mark in tab.screen.diagram.marks if mark.kind == "open"] == []
    watch(tab)
    assert (tab.position["active"], tab.position["phase"]) == ("blue", "story")
    whole = match_of(tab).cursor

    tab.press("Undo")
    assert (match_of(tab).cursor, tab.screen.autoplay) == (1, None)
    tab.press("Redo")
    assert match_of(tab).cursor == whole > 3


@pytest.mark.parametrize(("game", "language"), [("sinister", "en"), ("sinister", "ja"), ("kingsguard", "ja")])
def test_the_review_opens_with_the_ending_and_shows_each_point_on_the_board(game, language):
    tab = finished(game).reload(language=language)
    ending = tab.position
    points = [action.id for action in tab.screen.actions if action.id.startswith("review-")]
    assert points
    for point in points:
        tab.use(point)
        number = int(point.split()[1])
        assert match_of(tab).cursor == number - point.startswith("review-mistake")
        assert "<li>" in tab.caption or "review-try" in tab.screen.controls
        tab.use("review-back")
        assert tab.position == ending


def test_a_real_mistake_shows_the_better_move_and_trying_it_keeps_the_finished_game():
    lost = ["done", "enemy", "advance"]
    tab = opened(new_game("kingsguard", position=LAST_MONSTER), *lost)
    assert "The game is lost." in caption(tab)
    tab.press("Move 1: a mistake")
    assert "gets through line 1" in caption(tab)
    assert ("arrow", ("1:1", "1:0"), "") in tab.screen.diagram.marks
    tab.press("Try the better move")
    assert "You win!" in caption(tab)
    assert saved_games(tab.reload().device) == [["attack 1:1 1:0"], lost]


def test_trying_a_better_move_keeps_an_unfinished_game_too():
    tab = opened(new_game("kingsguard", position=LAST_MONSTER), "done")
    tab.press("Look back", "Move 1: a mistake", "Try the better move")
    assert saved_games(tab.device) == [["attack 1:1 1:0"], ["done"]]


def test_the_wheel_is_luck_and_never_a_mistake():
    """Whichever side attacks first defeats the other."""
    told = {}
    for seed in range(6):
        match = new_game("kingsguard", position=LAST_MONSTER | {"phase": "wheel"}, seed=seed)
        match.play("wheel")
        [point] = review(find_strategy(match.edition.game), match.history).turning_points
        told[match.state()["first"]] = point.kind, point.better
        if point.kind == "bad-luck":
            tab = opened(match, "enemy", "done", "advance")
    assert told == {"army": ("good-luck", None), "monsters": ("bad-luck", None)}
    tab.press("Move 1: an unlucky break")
    assert "the monsters attack before your army" in caption(tab)
    assert "The Kobold defeats the Fighter." in caption(tab)
    assert "Try the better move" not in tab.labels


def test_a_blow_that_any_card_would_have_dealt_is_a_setback_and_not_luck():
    """The deck's only kind of card makes Blue faint, and the dropped shards put the win out of reach."""
    components = {"story": {"three": {"walk": [3, 3, 3], "count": 9}}}
    edition = find_game("sinister").standard.changed(components, replace=["story"])
    table = two_in_the_hallway(1).state() | {"sorcerer_health": 9}
    table["players"]["blue"]["backpack"] = [item for item in table["item_pile"] if "shard" in item]
    table["item_pile"] = []
    tab = opened(new_game("sinister", position=table, pack=edition), "story")
    tab.press("Look back", "Move 1: a setback")
    assert "faints" in caption(tab)


@each_game
def test_following_the_coach_is_never_called_a_mistake(game):
    match = new_game(game, seed=3)
    strategy = find_strategy(match.edition.game)
    while match.legal() and match.cursor < 70:
        match.play(strategy.advise(match.rules, match.position).move)
    kinds = {point.kind for point in review(strategy, match.history).turning_points}
    assert kinds
    assert "mistake" not in kinds


@pytest.mark.parametrize("bots", [{}, {"player": "planner"}])
def test_a_standoff_is_told_unasked_and_the_coach_suggests_resigning(bots):
    match = new_game("kingsguard", position=STANDOFF, components=WALL)
    tab = opened(match, bots=bots)
    assert "This is a standoff" in caption(tab)
    assert tab.labels.count("Resign") == 1
    if bots:
        tab.press("Let the bot")
        skip(tab)
        assert "This is a standoff" in caption(tab)
    tab.press("Suggest a move", "Play it")
    assert tab.position["phase"] == "lost"
    assert "a mistake" not in " ".join(tab.labels)


def test_saved_games_are_listed_with_players_progress_and_result():
    tab = opened(new_game("kingsguard", position=LAST_MONSTER), "attack 1:1 1:0")
    tab.press("Undo")
    tab.upload("Open a game file", new_game("kingsguard").save() + "[bots]\nplayer = 'greedy'")
    tab.device.storage["games:kingsguard:2020"] = "format = "
    tab.reload().press("New game", "Saved games")
    listed = [label.splitlines()[:-1] for label in tab.labels if "Begun" in label]
    assert listed == [
        ["Unfinished after 0 moves", "A hasty bot. Turn 1. Monsters left: 18. Units left: 21."],
        ["Won after 1 move", "A person. Turn 1. Monsters left: 0. Units left: 1."],
        ["A game that can't be read"],
    ]
    tab.press("Won after")
    assert tab.position["cards"] == LAST_MONSTER["cards"]


def test_a_saved_game_of_several_players_names_each_seat():
    tab = opened(two_in_the_hallway(5), bots={"red": "planner"})
    tab.press("New game", "Saved games")
    assert (
        "Blue (A person), Red (A strong bot). The sorcerer has 30 health, with 9 story cards left."
        in tab.text
    )
