"""The bots and the coach's judgement. They look only at face-up tiles, open cards and the sizes of decks."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from rulebook_engine.authoring import BOT_NAMES, Advice, Bot, Move, Outcome, Remark, Strategy, Table
from rulebook_engine.sinister.bots.blunders import blunder
from rulebook_engine.sinister.bots.foresight import unseen_story_cards
from rulebook_engine.sinister.bots.outlook import outlook
from rulebook_engine.sinister.bots.players import greedy, plan
from rulebook_engine.sinister.bots.reasons import explain
from rulebook_engine.sinister.pack.effects import BY_HAND
from rulebook_engine.sinister.position import Deck, Position
from rulebook_engine.sinister.rules.choices import is_awaited
from rulebook_engine.sinister.rules.exploring import Explore
from rulebook_engine.sinister.rules.story import Story
from rulebook_engine.sinister.rules.turn import End
from rulebook_engine.sinister.ruleset import SinisterRules


class SinisterStrategy(Strategy[Position, SinisterRules]):
    bot_names = BOT_NAMES
    mishaps = ("faint.when",)
    is_cooperative = True

    def bot(self, name: str, rules: SinisterRules, random: Random) -> Bot[Position]:
        if name == "random":
            return super().bot(name, rules, random)
        if name == "greedy":
            return partial(greedy, rules)
        return lambda position, legal: plan(rules, position, legal).moves[0]

    def advise(self, rules: SinisterRules, position: Position) -> Advice:
        goal = plan(rules, position, rules.legal(position))
        return Advice(goal.moves[0], explain(rules, position, goal))

    def warn(self, rules: SinisterRules, position: Position, move: Move) -> Remark | None:
        warning = blunder(rules, position, move)
        # Where every move is bad, the planner's is the least so.
        return warning if warning and move != plan(rules, position, rules.legal(position)).moves[0] else None

    def outlook(self, rules: SinisterRules, position: Position) -> float:
        return outlook(rules, position)

    def takes_a_chance(self, move: Move) -> bool:
        """Whether the move turns up something hidden.

        A ritual draws cards too, but the outlook takes no account of them until one is kept.
        """
        return isinstance(move, Story | Explore)

    def possibilities(self, rules: SinisterRules, position: Position, move: Move) -> list[Outcome[Position]]:
        cards = unseen_story_cards(rules.pack, position).elements() if isinstance(move, Story) else ()
        deals = (position._replace(story=Deck([card, *position.story[1:]])) for card in cards)
        return [Outcome(rules, dealt, move, rules.advance(dealt, move)) for dealt in deals]

    def seats(self, position: Position) -> Sequence[str]:
        return [player.seat for player in position.players]

    def seat_to_move(self, position: Position) -> str:
        return position.player.seat

    def awaits_the_table(self, position: Position) -> bool:
        return is_awaited(position, BY_HAND)

    def ends_turn(self, move: Move) -> bool:
        return isinstance(move, End)

    def dealt(self, positions: Iterator[Position]) -> Table:
        start = next(positions)
        return {
            "players": len(start.players),
            "sorcerer_health": start.sorcerer_health,
            "first": start.player.seat,
            **{f"{player.seat}_class": player.class_ for player in start.players},
            **{f"{player.seat}_ritual": player.ritual for player in start.players},
        }


STRATEGY = SinisterStrategy()
