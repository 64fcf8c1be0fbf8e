"""The order of a turn, and what actions cost."""

from types import MappingProxyType

from rulebook_engine.sinister.events import turn as events
from rulebook_engine.sinister.pack import StoryCard
from rulebook_engine.sinister.play import Play, plus
from rulebook_engine.sinister.position import ACTIONS_A_TURN
from rulebook_engine.sinister.rules import cards
from rulebook_engine.sinister.rules.ending import finish

# By verb. A class action costs what `ability_cost` says.
COSTS = MappingProxyType(
    dict.fromkeys(("move", "explore", "pickup", "drop", "use", "channel", "ritual"), 1)
    | {"emergency": ACTIONS_A_TURN}
)


def play_story(play: Play) -> None:
    play.rules.resolve_story(play, play.rules.draw_story(play))


def draw_story(play: Play) -> StoryCard:
    play.story_card, play.story = play.story.draw()
    if play.story_card not in play.story_seen:
        play.story_seen = plus(play.story_seen, play.story_card)
    play.tell(events.story_drawn)
    return play.rules.pack.story[play.story_card]


def resolve_story(play: Play, card: StoryCard) -> None:
    rules = play.rules
    rules.walk(play, rules.walk_length(card, len(play.players)))
    rules.place_minion(play)
    play.tell(events.event_read, card)
    cards.carry_out(play, card.effects, "story")


def spend(play: Play, actions: int) -> None:
    """Pay for any action other than a move on boots."""
    play.actions -= actions
    if play.boots:
        play.rules.interrupt_boots(play)


def end_turn(play: Play) -> None:
    finished = play.active
    play.active = (finished + 1) % len(play.players)
    play.phase, play.story_card = "story", ""
    play.actions, play.boots, play.used = play.rules.actions_next_turn(play), 0, play.rules.still_used(play)
    play.tell(events.turn_passed, finished)
    if play.rules.is_out_of_time(play):
        finish(play, "end.story")


def actions_next_turn(play: Play) -> int:
    """Actions that were not spent are lost."""
    return ACTIONS_A_TURN
