"""Each fact in the coach's advice and warnings, held against what the rules then do."""

from collections import Counter
from random import Random

from rulebook_engine import new_game
from rulebook_engine.bots.strategy import find_strategy
from rulebook_engine.core.game import find_game
from rulebook_engine.core.pointing import pointers
from rulebook_engine.kingsguard.grid import spell
from rulebook_engine.kingsguard.rules.damage import life_left
from rulebook_engine.kingsguard.rules.forms import formations
from rulebook_engine.kingsguard.rules.state import State
from rulebook_engine.sinister import names
from rulebook_engine.sinister.bots.options import settled
from rulebook_engine.sinister.grid import CELL_NAMES
from rulebook_engine.sinister.position import Deck
from tests.support.captions import COORDINATES
from tests.support.erring_learner import each_sample, erring_game


def moved(rules, position, *moves):
    for move in moves:
        position = rules.advance(position, rules.read_move(move))
    return position


def advised(strategy, rules, position):
    """Each position that following the coach leads to in this turn, with the move that led to it."""
    while not rules.ending(position):
        move = strategy.advise(rules, position).move
        yield move, (position := rules.advance(position, move))
        if strategy.ends_turn(move):
            return


def told(message):
    """A message and all that it is made of, by key."""
    found = {message.key: message.subjects}
    for part in message.subjects.values():
        found |= told(part) if hasattr(part, "key") else {}
    return found


def places(subject):
    return [place for named in pointers(subject) for place in named.places]


def faints(rules, position, move):
    return [event for event in rules.apply(position, move).events if event.rule == "faint.recover"]


def check_institute(strategy, rules, position, move, key, says):  # noqa: C901 - a case for each sentence
    player = position.player
    after = settled(rules, rules.advance(position, move))
    lying = {(CELL_NAMES[at.cell], names.item(rules.pack, item).text()) for at, item in position.items}
    if "health" in says and key != "warn-faint-ahead":
        assert says["health"] == player.health
    match key:
        case "advice-win" | "warn-missed-win":
            assert [*advised(strategy, rules, position)][-1][1].phase == "won"
            if key == "warn-missed-win" and not rules.ending(after) and move.verb not in ("end", "explore"):
                assert after.drawn or [*advised(strategy, rules, after)][-1][1].phase != "won"
        case "advice-shard" | "advice-gather" | "advice-stock":
            [space] = places(says["space"])
            assert (space[:2], says["item"].text()) in lying
        case "advice-ritual" if move.verb == "ritual" and after.sorcerer_health:
            assert position.sorcerer_health - after.sorcerer_health == says["damage"] or after.pending
        case "advice-channel" if move.verb == "channel":
            assert (position.sorcerer_health - after.sorcerer_health, "I" * after.player.level) == (
                1,
                says["level"],
            )
        case "advice-explore":
            assert not position.tiles[CELL_NAMES.index(*places(says["tile"]))].face_up
        case "advice-minion":
            assert CELL_NAMES.index(*places(says["tile"])) in position.minions
            assert says["count"] == len(position.minions)
        case "advice-heal":
            assert position.story
            assert after.player.health > player.health
        case "advice-not-yet":
            assert strategy.warn(rules, position, rules.read_move("end"))
        case "warn-loses":
            assert rules.ending(after) == "end.minions"
        case "warn-minions":
            assert says["count"] == len(after.minions)
            fewest = min(len(rules.advance(position, other).minions) for other in rules.legal(position))
            assert says["remedy"] == "other" or fewest < says["count"]
        case "warn-faint":
            assert faints(rules, position, move)
            assert after.sorcerer_health - position.sorcerer_health == says["shards"]
            assert len(position.story) - len(after.story) == (says["cost"] == "card")
        case "warn-faint-ahead" if move.verb != "explore":
            ended = after if move.verb == "end" else moved(rules, after, "end")
            assert ended.players[position.active].health == says["health"]
            unseen = Counter(rules.pack.story_deck) - Counter(position.story_seen)
            fatal = [
                card
                for card in unseen.elements()
                if not settled(rules, moved(rules, ended._replace(story=Deck([card] * 2)), "story")).story
            ]
            # A weak team-mate's faints are not counted.
            is_only_one = all(other.health == 5 for other in position.players if other is not player)
            share = round(100 * len(fatal) / unseen.total())
            assert says["percent"] == share if is_only_one else says["percent"] <= share
        case "warn-herb":
            assert after.player.health == player.health == 5
        case "warn-shard":
            assert after.sorcerer_health == position.sorcerer_health + 1
        case "warn-unspent":
            results = (settled(rules, rules.advance(position, other)) for other in rules.legal(position))
            assert min(result.sorcerer_health for result in results) < position.sorcerer_health
        case _:
            return False
    return True


def fought_out(strategy, rules, position):
    """Where the coach's advice leads by the end of the monsters' advance."""
    while position.phase in ("army", "monsters", "advance"):
        position = rules.advance(position, strategy.advise(rules, position).move)
    return position


def can_defeat(rules, position, target):
    """By trying every order of the attacks on it."""
    attacks = [move for move in rules.legal(position) if getattr(move, "target", None) == target]
    results = (rules.advance(position, attack) for attack in attacks)
    return any(target not in it.monsters or can_defeat(rules, it, target) for it in results)


def check_guard(strategy, rules, position, move, key, says):
    after = rules.advance(position, move)
    cells = {spell(cell): cell for cell in (*position.units, *position.monsters)}
    card = cells[places(says["card"])[0]] if "card" in says else None
    in_line = [cell for cell in position.monsters if cell[0] == says.get("line")]
    deepest = max((rank for _, rank in in_line), default=0)
    in_the_way = [cell for cell in position.units if cell[0] == says.get("line") and cell[1] > deepest]
    match key:
        case "advice-defeat":
            assert (
                says["life"]
                == life_left(State(rules, position), card)
                <= sum(map(int, says["sum"].split("+")))
            )
            assert move.strength(State(rules, position)) == int(says["sum"].split("+")[0])
        case "advice-to-win":
            assert fought_out(strategy, rules, position).phase == "won"
        case "warning-missed-win":
            assert fought_out(strategy, rules, position).phase == "won"
            assert fought_out(strategy, rules, after).phase != "won"
        case "advice-to-survive":
            assert fought_out(strategy, rules, moved(rules, position, "done")).phase == "lost"
        case "advice-done" | "advice-spare":
            assert any(can_defeat(rules, position, it) for it in position.monsters) == (key == "advice-spare")
        case "warning-breach":
            last = fought_out(strategy, rules, after)
            assert (says["line"], rules.pack.board.king_rank) in last.monsters
            assert fought_out(strategy, rules, position).phase != "lost"
        case "warning-kill-left" | "warning-kill-lost":
            assert can_defeat(rules, position, card)
        case "warning-open-line" | "warning-empty-line" | "goal-close":
            assert not in_the_way
            assert key == "goal-close" or bool(in_line) == (key == "warning-open-line")
        case "goal-reinforce":
            assert in_the_way
        case "goal-form":
            assert len({cells[place] for place in places(says["units"])} & {*position.units}) == len(
                says["units"]
            )
        case "warning-no-formation":
            assert not formations(State(rules, position))
        case _:
            return False
    return True


def checked(game, rules, position, moves):
    """Check the advice here and the warning against each move, and give the keys of what was checked."""
    strategy = find_strategy(find_game(game))
    advice, check = strategy.advise(rules, position), check_institute if game == "sinister" else check_guard
    assert not strategy.warn(rules, position, advice.move)
    remarks = [(advice.move, advice.why), *((move, strategy.warn(rules, position, move)) for move in moves)]
    for move, remark in (pair for pair in remarks if pair[1]):
        assert not COORDINATES.search(remark.message.text() + remark.message.text("ja"))
        # A place that the words don't name would get a mark that nothing explains.
        assert all(it.text().lower() in remark.message.text().lower() for it in pointers(remark.message))
        parts = told(remark.message)
        # The warning that it quotes is of another move.
        for key in ["advice-not-yet"] if "advice-not-yet" in parts else parts:
            if check(strategy, rules, position, move, key, parts[key]):
                yield key


@each_sample(quick=1, slow=12)
def test_what_the_coach_says_in_a_game_is_so(game, seeds):
    met = set()
    for seed in seeds:
        match, random = erring_game(game, seed)[0], Random(seed)
        for outcome in match.history[:: 2 if game == "sinister" else 1]:
            legal = match.rules.legal(outcome.before)
            moves = {outcome.move: 0, random.choice(legal): 0, legal[-1]: 0}
            met.update(checked(game, match.rules, outcome.before, moves))
    assert len(met) >= 6


def test_what_the_coach_says_to_a_player_in_danger_is_so():
    """Little health, many minions, few story cards and a weak sorcerer are rare in games."""
    match, random, met = erring_game("sinister", 0)[0], Random(0), set()
    positions = [outcome.before for outcome in match.history if outcome.before.phase == "actions"]
    for position in random.choices(positions, k=90):
        occupied = {player.at.cell for player in position.players}
        free = [cell for cell, tile in enumerate(position.tiles) if tile.face_up and cell not in occupied]
        weak = position.player._replace(health=random.choice([1, 1, 2]))
        position = position._replace(
            players=tuple(weak if it is position.player else it for it in position.players),
            minions=tuple(sorted(random.sample(free, min(len(free), random.choice([3, 6, 7]))))),
            story=Deck(position.story[: random.choice([0, 3, 3])]),
            sorcerer_health=random.choice([1, 2, 9]),
            actions=random.choice([1, 1, 2]),
        )
        moves = [it for it in match.rules.legal(position) if it.verb in ("move", "end", "drop")]
        met.update(checked("sinister", match.rules, position, moves))
    assert met >= {"warn-faint", "warn-faint-ahead", "warn-minions", "warn-missed-win"}


def test_the_damage_of_a_ritual_counts_the_class_that_adds_to_it():
    components = {"rituals": {"rite": {"place": "whispering-hallway", "needs": ["herb"], "damage": 3}}}
    table = new_game("sinister", seed=1, components=components).state() | {
        "phase": "actions",
        "active": "blue",
    }
    table["players"] = {
        "blue": {"class": "scholar", "level": 3, "ritual": "rite", "backpack": ["herb"]},
        "red": {},
    }
    table |= {"rituals": [], "item_pile": []}
    match = new_game("sinister", position=table, components=components)
    advice = find_strategy(match.edition.game).advise(match.rules, match.position)
    assert "deals 4 damage" in advice.why.message.text()
    match.play(advice.move)
    assert match.state()["sorcerer_health"] == 26
