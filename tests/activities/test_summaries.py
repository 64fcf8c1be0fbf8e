"""A summary, which is also the referee's answer, accounts for every change between its two boards."""

import re
from collections import Counter
from itertools import count
from random import Random

import pytest

from rulebook_engine import new_game
from rulebook_engine.bots.strategy import find_strategy
from rulebook_engine.core.events import pointed_out
from rulebook_engine.core.examples import Step
from rulebook_engine.core.pointing import located
from rulebook_engine.kingsguard.rules.damage import life_left
from rulebook_engine.kingsguard.rules.state import State
from rulebook_engine.sinister import names
from rulebook_engine.sinister.grid import CELL_NAMES
from rulebook_engine.sinister.pack.items import count_shards
from rulebook_widgets.view import find_view
from tests.support.captions import COORDINATES
from tests.support.play_page import caption, opened
from tests.support.played_games import skip


def turns(game, seed, **keywords):
    """Each turn of a careless game: the rules, its first and last positions, its moves and its summary."""
    match, random = new_game(game, seed=seed, **keywords), Random(seed)
    rules, strategy, view = match.rules, find_strategy(match.edition.game), find_view(match.edition.game)
    bots = [strategy.bot(name, rules, random) for name in ("greedy", "greedy", "greedy", "random")]
    for turn in count():
        before, made = match.position, match.cursor
        if rules.ending(before) or strategy.is_stalled(before):
            return
        while legal := rules.legal(match.position):
            match.play(move := random.choice(bots)(match.position, legal))
            if strategy.ends_turn(move):
                break
        played = match.history[made:]
        steps = [Step.of_event(event) for outcome in played for event in outcome.events]
        lines = view.summary(rules, before, steps, in_full=turn % 2 == 1)
        for line in pointed_out(*lines, among_marks=True)[0]:
            assert not COORDINATES.search(line.text() + line.text("ja"))
            assert "marked" not in line.text()
        yield rules, before, match.position, played, [located(line).text() for line in lines]


def total(pattern, text):
    return sum(map(int, re.findall(pattern, text)))


def health_after(health, lines):
    """Each sentence has to add up by itself."""
    for line in lines:
        health += total(r"gains (\d+) health from \w", line) - total(r"loses (\d+) health to \w", line)
        if "faints" in line:
            assert health == 0, line
            health = 5
        assert health == total(r" on (\d+)", line), line
    return health


@pytest.mark.parametrize("rulings", [[], ["event-walk-places-minion"]])
def test_a_turn_in_the_institute_adds_up(rulings):
    met = Counter()
    for seed in range(9):
        for rules, before, after, played, lines in turns(
            "sinister", seed, players=2 + seed % 3, rulings=rulings
        ):
            text = " ".join(lines)
            if played[0].move.verb == "story" and before.story:
                steps = rules.pack.story[before.story[0]].walk[len(before.players) - 2]
                assert total(r"sorcerer walks (\d+)", lines[0]) == steps
                assert CELL_NAMES[(before.sorcerer + steps) % 25] in lines[0]
            assert (before.sorcerer + total(r"sorcerer (?:walks )?(\d+) tile", text)) % 25 == after.sorcerer

            placed = len(re.findall("(?:leaves|puts) a minion", text))
            gone = len(re.findall("defeats? (?:a|that) minion|removes the Hallway's minion", text))
            assert len(before.minions) + placed - gone == len(after.minions)
            assert (f"Minions on the map: {len(after.minions)} of 8" in text) == bool(placed or gone)

            for was, now in zip(before.players, after.players, strict=True):
                own = [it for it in lines if re.match(f"{was.seat.title()} (loses|gains|is not)", it)]
                assert health_after(was.health, own) == now.health
            his = [line for line in lines if line.startswith(("The sorcerer loses", "The sorcerer gains"))]
            assert health_after(before.sorcerer_health, his) == after.sorcerer_health

            # His every gain is a shard that the summary says was dropped.
            dropped = " ".join(re.findall(r"drops everything \((.*)\), and wakes|$", text))
            shards = [names.item(rules.pack, it).text() for it in rules.pack.items if count_shards([it])]
            told = sum(dropped.count(shard) + text.count(f"drops {shard}") for shard in shards)
            assert total(r"gains (\d+)", " ".join(his)) == told

            cards_lost = text.count("costs the team a story card") + total(r"the team (\d+) story", text)
            assert len(before.story) - len(after.story) == cards_lost + text.count("sorcerer walks")
            met.update(re.findall("further|that minion|a minion,|drops everything|dropped shard", text))
    assert len(met) == 5


def test_a_turn_of_the_kings_guard_adds_up():
    met = Counter()
    for seed in range(12):
        for rules, before, after, played, lines in turns("kingsguard", seed):
            text = " ".join(lines)
            listed = {
                head: names.split(", ")
                for line in lines
                for head, _, names in [line.removesuffix(".").partition(": ")]
            }
            appeared, defeated = listed.get("New monsters", []), listed.get("Your army defeats", [])
            assert len(before.monsters) + len(appeared) - len(defeated) == len(after.monsters)
            assert len(before.units) - len(re.findall(r" defeats \w|is defeated", text)) == len(after.units)
            by_verb = {outcome.move.verb: outcome for outcome in played}
            assert ("The wheel" in text) == ("wheel" in by_verb)
            if advance := by_verb.get("advance"):
                ranks = [sum(rank for _, rank in it.monsters) for it in (advance.before, advance.position)]
                assert total(r"by (\d+) cell", text) == ranks[1] - ranks[0]
            if (attack := by_verb.get("enemy")) and attack.position.phase == "army":
                battle = next(it.before for it in played if it.before.phase in ("army", "monsters"))
                for cell in attack.position.damage:
                    unit = re.escape(battle.card_name(rules.pack, cell).text())
                    lives = re.findall(
                        f"(?i){unit} (?:for \\d+, leaving|loses its formation, and has) (\\d+)", text
                    )
                    assert int(lives[-1]) == life_left(State(rules, attack.position), cell)
                    met["life"] += 1
            if "recover" in text:
                assert re.search("wounds| hits .* for ", text)
            # No two cards of a sentence go by one name.
            assert all(len({*cards}) == len(cards) for cards in (appeared, defeated))
            met.update(re.findall("recover|army defeats|Monsters advance", text))
    assert len(met) == 4


def test_the_numbers_in_a_summary_are_on_the_board():
    tab = opened(new_game("sinister", seed=2), bots={"blue": "planner", "red": "planner"})
    numbers = set()
    for _ in range(3):
        tab.press("Let the bot")
        skip(tab)
        told = {*re.findall("[①-⑳]", caption(tab))}
        assert told == {mark.text for mark in tab.screen.diagram.marks if mark.kind == "label"}
        numbers |= told
    assert numbers
