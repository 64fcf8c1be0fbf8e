"""The cards that lie beside the board."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from zlib import crc32

from rulebook_engine.authoring import Message, Source, Standing
from rulebook_engine.sinister import names
from rulebook_engine.sinister.pack import Card, Component, Pack
from rulebook_engine.sinister.pack.effects import Effect
from rulebook_widgets.sinister.art import figures, signs, symbols
from rulebook_widgets.sinister.art.cards import Sign
from rulebook_widgets.sinister.phrasebook import say
from rulebook_widgets.view import Content, Node, Picture, Scene, Sprite, folded, group, source_mark, tag


@lru_cache(maxsize=256)
def icon(sign: Sign, pixels: int = 24, reach: int = 15) -> Node:
    """A sign as decoration; `reach` is how far it extends from its middle."""
    return Picture(Scene(2 * reach, 2 * reach, (Sprite(sign, reach, reach),)), width=pixels)


def signed(sign: Sign, label: Content, classes: str = "") -> Node:
    return tag("span", [icon(sign), tag("span", label)], f"rt-sa-signed {classes}")


def provenance(component: Component) -> Message | None:
    """What its owner or the manual does give of a stand-in."""
    if component.source != "stand-in" or not (keys := component.own or component.stated):
        return None
    counts = Counter(key.partition(".")[0] + "-entry" * ("." in key) for key in keys)
    parts = [say(f"part-{part}", count=count) for part, count in counts.items()]
    return say("partly-own" if component.own else "partly-stated", parts=parts)


@lru_cache(maxsize=128)
def story_card(pack: Pack, card_id: str, players: int) -> Node:
    card = pack.story[card_id]
    walk = say("card-story-walk", steps=card.walk[players - 2], players=players)
    rows = [tag("span", [icon(figures.sorcerer(), 24, 24), tag("span", walk)], "rt-sa-signed")]
    rows += _effects(card.effects)
    title: list[Content] = [tag("small", say("card-story")), names.story(pack, card_id)]
    return _card("story", card, title, rows, unfolded=True)


@lru_cache(maxsize=128)
def ritual_card(pack: Pack, card_id: str, *, unfolded: bool) -> Node:
    card = pack.rituals[card_id]
    place = signs.place_sign(pack, card.place)
    rows = [signed(place, names.place(card.place, pack))]
    rows += [signed(signs.item_sign(pack, item), names.item_label(pack, item)) for item in card.needs]
    rewards = [
        *_effects(card.effects),
        signed(symbols.damage(card.damage), say("card-damage", damage=card.damage)),
    ]
    title: list[Content] = [tag("small", say("card-ritual")), names.ritual(pack, card_id)]
    rows.append(tag("div", rewards, "rt-sa-rewards"))
    return _card("ritual", card, title, rows, unfolded=unfolded)


@lru_cache(maxsize=128)
def class_card(pack: Pack, class_id: str, level: int, used: tuple[int, ...], *, unfolded: bool) -> Node:
    card, rows = pack.classes[class_id], []
    for number, ability in enumerate(card.abilities, 1):
        text = names.effect(ability)
        label = say("card-ability-used", text=text) if number in used else text
        state = "rt-sa-reached" if number <= level else "rt-sa-locked"
        rows.append(
            tag(
                "span",
                [tag("b", names.level(number)), tag("span", label)],
                f"rt-sa-signed {state}",
            )
        )
        if level <= number <= len(card.channel):
            place = card.channel[number - 1]
            label = say("card-channel", place=names.place(place, pack))
            state = "rt-sa-channel" if number == level else "rt-sa-locked"
            rows.append(signed(signs.place_sign(pack, place), label, state))
    kind = say("card-class-level", level=names.level(level)) if level else say("card-class")
    title: list[Content] = [tag("small", kind), names.class_(pack, class_id)]
    return _card("class", card, title, rows, unfolded=unfolded)


def story_line(pack: Pack, card_id: str, players: int) -> Node:
    walk = say("card-story-walk", steps=pack.story[card_id].walk[players - 2], players=players)
    return _line("story", say("card-story"), [tag("span", walk)])


def ritual_line(pack: Pack, card_id: str) -> Node:
    card = pack.rituals[card_id]
    needs = [signed(signs.item_sign(pack, item), names.item_label(pack, item)) for item in card.needs]
    place = signed(signs.place_sign(pack, card.place), names.place(card.place, pack))
    damage = signed(symbols.damage(card.damage), say("card-damage", damage=card.damage))
    return _line("ritual", say("card-ritual"), [place, *needs, damage])


def class_line(pack: Pack, class_id: str, level: int) -> Node:
    places = pack.classes[class_id].channel[level - 1 : level]
    signed_places = [signed(signs.place_sign(pack, place), names.place(place, pack)) for place in places]
    return _line("class", say("card-class-level", level=names.level(level)), signed_places)


def _line(kind: str, title: Message, parts: list[Node]) -> Node:
    """A card cut down to one line."""
    return tag("div", [tag("b", title), *parts], f"rt-sa-line rt-sa-{kind}")


def _effects(effects: Iterable[Effect]) -> list[Node]:
    return [signed(signs.effect_sign(effect), names.effect(effect)) for effect in effects]


def _card(kind: str, card: Card, title: list[Content], rows: list[Node], *, unfolded: bool) -> Node:
    printed = [tag("span", text, "rt-sa-text") for text in names.printed(card)]
    source: Source | Standing = "partly-own" if card.own and card.source == "stand-in" else card.source
    body = [*rows, *printed, source_mark(source, provenance(card))]
    # A card that the learner unfolds stays so from move to move.
    kept = "" if unfolded else f" rt-keep-{kind}{crc32(card.id.encode())}"
    return folded(group(title), body, f"rt-sa-card rt-sa-{kind}{kept}", is_open=unfolded)
