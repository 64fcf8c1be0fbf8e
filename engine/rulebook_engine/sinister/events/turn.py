"""Events of the turn's order, the sorcerer's health and the end."""

from rulebook_engine.sinister import names
from rulebook_engine.sinister.events.subjects import mark, name
from rulebook_engine.sinister.pack import StoryCard
from rulebook_engine.sinister.play import Play, Told
from rulebook_engine.sinister.words import say


def story_drawn(play: Play) -> Told:
    rules = play.rules
    steps = rules.walk_length(rules.pack.story[play.story_card], len(play.players))
    message = say(
        "event-story-drawn" if play.story else "event-last-story-drawn",
        player=name(play),
        card=names.story(rules.pack, play.story_card),
        players=len(play.players),
        steps=steps,
    )
    return Told("turn.order", message, (mark("focus", play.sorcerer),))


def event_read(play: Play, card: StoryCard) -> Told:
    if not card.effects:
        return Told("story.event", say("event-no-event"))
    return Told("story.event", say("event-event", text=names.card_text(card.effects)))


def actions_begun(play: Play) -> Told:
    message = say("event-actions", player=name(play), actions=play.actions)
    return Told("turn.actions", message, (mark("focus", play.player.at),))


def turn_passed(play: Play, finished: int) -> Told:
    return Told("turn.order", say("event-turn-passed", player=name(play, finished), next=name(play)))


def sorcerer_wounded(play: Play, damage: int, rule: str) -> Told:
    message = say(f"event-wound-{rule}", damage=damage, health=play.sorcerer_health)
    return Told(rule, message, (mark("good", play.sorcerer, text=f"-{damage}"),))


def sorcerer_healed(play: Play, amount: int, rule: str) -> Told:
    message = say("event-sorcerer-healed", amount=amount, health=play.sorcerer_health)
    return Told(rule, message, (mark("bad", play.sorcerer, text=f"+{amount}"),))


def game_ended(play: Play, rule: str) -> Told:
    if rule != "end.minions":
        return Told(rule, say(f"event-{rule}"))
    marks = tuple(mark("bad", cell) for cell in play.minions)
    if play.players_on(play.sorcerer):
        return Told(rule, say("event-end-before-ambush"), marks, inferred=True)
    return Told(rule, say("event-end-minions"), marks)
