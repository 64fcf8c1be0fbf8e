"""The card faces that a question rests on, in words."""

from collections.abc import Iterator, Sequence

from rulebook_engine.authoring import Given, Source, Subject, of_kind
from rulebook_engine.sinister import names
from rulebook_engine.sinister.course.reading import Trial, pack_of
from rulebook_engine.sinister.pack import Pack, RitualCard
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import Player, Position
from rulebook_engine.sinister.rules.channelling import Channel
from rulebook_engine.sinister.rules.classes import Ability
from rulebook_engine.sinister.rules.rituals import Ritual
from rulebook_engine.sinister.rules.story import Story

_RITUAL_FACE = {"place", "needs", "effects", "damage"}


def givens(trial: Trial) -> Iterator[Given]:
    """Each story card that the moves draw, and those parts of the players' cards that the moves call on."""
    pack, moves = pack_of(trial), trial.moves
    for outcome in trial.outcomes:
        if outcome.move == Story():
            yield _story(pack, outcome.before)
    for player in trial.start.players:
        if player.class_ and of_kind(Channel, moves):
            yield _channelling(pack, player)
        if player.class_ and (levels := _levels_in_play(trial)):
            yield _abilities(pack, player, levels)
        if player.ritual and of_kind(Ritual, moves):
            yield _ritual(pack, player)


def _story(pack: Pack, position: Position) -> Given:
    card = pack.story[position.story[0]]
    two, three, four = card.walk
    key = "given-story-one-walk" if two == three == four else "given-story"
    message = say(key, who=names.seat(position.player.seat), two=two, three=three, four=four)
    if card.effects:
        message = say("given-story-event", walk=message, event=names.card_text(card.effects))
    return Given(card.source, message)


def _channelling(pack: Pack, player: Player) -> Given:
    face = pack.classes[player.class_]
    first, second = (names.place(place, pack) for place in face.channel)
    return Given(face.source, say("given-channelling", **_holder(pack, player), first=first, second=second))


def _levels_in_play(trial: Trial) -> list[int]:
    """The levels of the class actions that are tried, or all those reached if a passive ability applies."""
    if any(event.rule == "class.passive" for event in trial.events):
        return list(range(1, trial.start.player.level + 1))
    return sorted({move.level for move in of_kind(Ability, trial.moves)})


def _abilities(pack: Pack, player: Player, levels: Sequence[int]) -> Given:
    face = pack.classes[player.class_]
    message = say("given-class", **_holder(pack, player))
    for level in levels:
        text = names.effect(face.abilities[level - 1])
        message = say("given-ability", before=message, level=names.level(level), text=text)
    return Given(face.source, message)


def _holder(pack: Pack, player: Player) -> dict[str, Subject]:
    name = names.class_(pack, player.class_)
    return {"who": names.seat(player.seat), "name": name, "level": names.level(player.level)}


def _ritual(pack: Pack, player: Player) -> Given:
    card = pack.rituals[player.ritual]
    message = say(
        "given-ritual-with-text" if card.effects else "given-ritual",
        who=names.seat(player.seat),
        place=names.place(card.place, pack),
        items=names.items(pack, card.needs),
        text=names.card_text(card.effects),
        damage=card.damage,
    )
    return Given(_source_of_face(card), message)


def _source_of_face(card: RitualCard) -> Source:
    return "stated" if set(card.stated) >= _RITUAL_FACE else card.source
