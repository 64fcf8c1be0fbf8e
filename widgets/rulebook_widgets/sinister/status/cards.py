"""Cards beside the board, in HTML."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from zlib import crc32

from markupsafe import Markup

from rulebook_engine.core.game import Source
from rulebook_engine.core.messages import Message
from rulebook_engine.core.provenance import Standing
from rulebook_engine.sinister import names
from rulebook_engine.sinister.pack import Card, Component, Pack
from rulebook_engine.sinister.pack.effects import Effect
from rulebook_widgets.board.scene import Scene, Sprite
from rulebook_widgets.board.svg import scene_svg
from rulebook_widgets.markup import source_mark, tag
from rulebook_widgets.sinister.art import figures, signs, symbols
from rulebook_widgets.sinister.art.cards import Sign
from rulebook_widgets.sinister.phrasebook import say


@lru_cache(maxsize=256)
def icon(sign: Sign, pixels: int = 24, reach: int = 15) -> Markup:
    """A sign as decoration; `reach` is how far it extends from its middle."""
    return scene_svg(Scene(2 * reach, 2 * reach, (Sprite(sign, reach, reach),)), width=pixels)


def signed(sign: Sign, words: str, classes: str = "") -> Markup:
    return tag("span", [icon(sign), tag("span", words)], f"rt-sa-signed {classes}")


def provenance(component: Component) -> Message | None:
    """What its owner or the manual does give of a stand-in."""
    if component.source != "stand-in" or not (keys := component.own or component.stated):
        return None
    counts = Counter(key.partition(".")[0] + "-entry" * ("." in key) for key in keys)
    parts = [say(f"part-{part}", count=count) for part, count in counts.items()]
    return say("partly-own" if component.own else "partly-stated", parts=parts)


@lru_cache(maxsize=128)
def story_card(pack: Pack, card_id: str, players: int, language: str) -> Markup:
    card = pack.story[card_id]
    walk = say("card-story-walk", steps=card.walk[players - 2], players=players).text(language)
    rows = [tag("span", [icon(figures.sorcerer(), 24, 24), tag("span", walk)], "rt-sa-signed")]
    rows += _effects(card.effects, language)
    title = [tag("small", say("card-story").text(language)), names.story(pack, card_id).text(language)]
    return _card("story", card, title, rows, language, unfolded=True)


@lru_cache(maxsize=128)
def ritual_card(pack: Pack, card_id: str, language: str, *, unfolded: bool) -> Markup:
    card = pack.rituals[card_id]
    place = signs.place_sign(pack, card.place)
    rows = [signed(place, names.place(card.place).text(language))]
    rows += [
        signed(signs.item_sign(pack, item), names.item_label(pack, item).text(language))
        for item in card.needs
    ]
    rewards = [
        *_effects(card.effects, language),
        signed(symbols.damage(card.damage), say("card-damage", damage=card.damage).text(language)),
    ]
    title = [tag("small", say("card-ritual").text(language)), names.ritual(pack, card_id).text(language)]
    rows.append(tag("div", rewards, "rt-sa-rewards"))
    return _card("ritual", card, title, rows, language, unfolded=unfolded)


@lru_cache(maxsize=128)
def class_card(
    pack: Pack, class_id: str, level: int, used: tuple[int, ...], language: str, *, unfolded: bool
) -> Markup:
    card, rows = pack.classes[class_id], []
    for number, ability in enumerate(card.abilities, 1):
        text = names.effect(ability)
        words = say("card-ability-used", text=text) if number in used else text
        state = "rt-sa-reached" if number <= level else "rt-sa-locked"
        rows.append(
            tag(
                "span",
                [tag("b", names.level(number)), tag("span", words.text(language))],
                f"rt-sa-signed {state}",
            )
        )
        if level <= number <= len(card.channel):
            place = card.channel[number - 1]
            words = say("card-channel", place=names.place(place))
            state = "rt-sa-channel" if number == level else "rt-sa-locked"
            rows.append(signed(signs.place_sign(pack, place), words.text(language), state))
    kind = say("card-class-level", level=names.level(level)) if level else say("card-class")
    title = [tag("small", kind.text(language)), names.class_(pack, class_id).text(language)]
    return _card("class", card, title, rows, language, unfolded=unfolded)


def _effects(effects: Iterable[Effect], language: str) -> list[Markup]:
    return [signed(signs.effect_sign(effect), names.effect(effect).text(language)) for effect in effects]


def _card(
    kind: str, card: Card, title: list[str], rows: list[Markup], language: str, *, unfolded: bool
) -> Markup:
    printed = [tag("span", text.text(language), "rt-sa-text") for text in names.printed(card)]
    source: Source | Standing = "partly-own" if card.own and card.source == "stand-in" else card.source
    body = tag("div", [*rows, *printed, source_mark(source, language, provenance(card))])
    # A card that the learner unfolds stays so from move to move.
    kept = "" if unfolded else f" rt-keep-{kind}{crc32(card.id.encode())}"
    return Markup('<details class="rt-sa-card rt-sa-{}{}"{}>{}{}</details>').format(
        kind, kept, " open" if unfolded else "", tag("summary", title), body
    )
