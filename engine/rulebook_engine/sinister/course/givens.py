"""The card faces that a question rests on, in words."""

from collections.abc import Iterator

from rulebook_engine.core.game import Source
from rulebook_engine.sinister import names
from rulebook_engine.sinister.course.reading import Trial, pack_of
from rulebook_engine.sinister.pack import Pack, RitualCard
from rulebook_engine.sinister.position import Player, Position
from rulebook_engine.sinister.rules.story import Story
from rulebook_engine.sinister.words import say
from rulebook_engine.teaching.course import Given

_RITUAL_FACE = {"place", "needs", "effects", "damage"}


def givens(trial: Trial) -> Iterator[Given]:
    """Each story card that the moves draw, and the cards that players hold at the start."""
    pack = pack_of(trial)
    for outcome in trial.outcomes:
        if outcome.move == Story():
            yield _story(pack, outcome.before)
    for player in trial.start.players:
        if player.class_:
            yield _class(pack, player)
        if player.ritual:
            yield _ritual(pack, player)


def _story(pack: Pack, position: Position) -> Given:
    card = pack.story[position.story[0]]
    two, three, four = card.walk
    message = say(
        "given-story",
        who=names.seat(position.player.seat),
        two=two,
        three=three,
        four=four,
        event=names.card_text(card.effects),
    )
    return Given(card.source, message)


def _class(pack: Pack, player: Player) -> Given:
    face = pack.classes[player.class_]
    one, two, three = map(names.effect, face.abilities)
    message = say(
        "given-class",
        who=names.seat(player.seat),
        name=names.class_(pack, face.id),
        level=names.level(player.level),
        first=names.place(face.channel[0]),
        second=names.place(face.channel[1]),
        one=one,
        two=two,
        three=three,
    )
    return Given(face.source, message)


def _ritual(pack: Pack, player: Player) -> Given:
    card = pack.rituals[player.ritual]
    message = say(
        "given-ritual-with-text" if card.effects else "given-ritual",
        who=names.seat(player.seat),
        place=names.place(card.place),
        items=names.items(pack, card.needs),
        text=names.card_text(card.effects),
        damage=card.damage,
    )
    return Given(_source_of_face(card), message)


def _source_of_face(card: RitualCard) -> Source:
    return "stated" if set(card.stated) >= _RITUAL_FACE else card.source
