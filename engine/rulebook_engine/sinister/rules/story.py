"""The story card that opens a turn: the sorcerer's walk, the minion, the event (イベントの読み上げ)."""

from dataclasses import dataclass

from rulebook_engine.authoring import Message, Move, replaceable, reporting
from rulebook_engine.sinister import names
from rulebook_engine.sinister.grid import mark
from rulebook_engine.sinister.pack import Pack, StoryCard
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.rules.cards import carry_out, report_text
from rulebook_engine.sinister.rules.sorcerer import place_minion, walk
from rulebook_engine.sinister.rules.state import State, plus


@dataclass(frozen=True)
class Story(Move):
    """Draw the top story card and resolve it. Only then come actions."""

    verb = "story"

    def play(self, state: State) -> None:
        card = draw_story(state)
        walk(state, _steps(state, card))
        place_minion(state)
        report_text(state, card, "story.event")
        _report_event(state, card)
        if carry_out(state, card.effects, "story"):
            report_actions_begin(state)

    def name(self, pack: Pack) -> Message:
        return say("do-story")


@replaceable
def draw_story(state: State) -> StoryCard:
    state.story_card, state.story = state.story.draw()
    card = state.pack.story[state.story_card]
    if state.story_seen.count(card.id) < (card.count or 1):
        state.story_seen = plus(state.story_seen, card.id)
    _report_draw(state, card)
    return card


def _steps(state: State, card: StoryCard) -> int:
    """How far the sorcerer walks: the card's number for this many players."""
    return card.walk[len(state.players) - 2]


@reporting
def _report_draw(state: State, card: StoryCard) -> None:
    message = say(
        "event-story-drawn" if state.story else "event-last-story-drawn",
        player=state.name(),
        card=names.story(state.pack, card.id),
        players=len(state.players),
        steps=_steps(state, card),
    )
    state.report("turn.order", message, mark("focus", state.sorcerer))


@reporting
def _report_event(state: State, card: StoryCard) -> None:
    message = (
        say("event-event", text=names.card_text(card.effects)) if card.effects else say("event-no-event")
    )
    state.report("story.event", message)


@reporting
def report_actions_begin(state: State) -> None:
    message = say("event-actions", player=state.name(), actions=state.actions)
    state.report("turn.actions", message, mark("focus", state.player.at))
