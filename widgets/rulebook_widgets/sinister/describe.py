"""The position in sentences, for screen readers and transcripts."""

from collections.abc import Iterator

from rulebook_engine.authoring import Message
from rulebook_engine.sinister import names
from rulebook_engine.sinister.grid import CELL_NAMES, CELLS, SPOTS, Cell, Line, Spot
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.position import MINION_SUPPLY, OFF_THE_MAP, Player, Position
from rulebook_engine.sinister.rules.cards import waiting_card
from rulebook_widgets.sinister.phrasebook import say


def describe(pack: Pack, position: Position) -> list[Message]:
    sentences = [*_turn(pack, position), *_play_area(position)]
    for player in position.players:
        sentences += _player(pack, player)
    for cell, tile in enumerate(position.tiles):
        if tile.face_up:
            printed = pack.tiles[tile.id]
            spots = SPOTS[cell][1 : len(printed.spaces) + 1]
            sentences += [space(pack, position, spot) for spot in spots]
            sentences += [line(position, Line(cell, ends)) for ends in printed.dotted]
    if covered := [
        CELL_NAMES[cell] for cell in CELLS if position.tiles[cell].id and not position.tiles[cell].face_up
    ]:
        sentences.append(say("told-face-down", tiles=covered))
    return sentences


def space(pack: Pack, position: Position, spot: Spot) -> Message:
    tile = position.tiles[spot.cell]
    printed = pack.tiles[tile.id].spaces[spot.space - 1]
    edges = [say(f"edge-{edge}") for edge in sorted((edge + tile.turn) % 4 for edge in printed.edges)]
    here = [names.seat(player.seat) for player in position.players if player.at == spot]
    here += [names.item(pack, item) for at, item in position.items if at == spot]
    here += _enemies(position, spot.cell)
    return say(
        "told-space",
        space=str(spot),
        place=names.place(printed.place, pack) if printed.place else say(f"kind-{pack.tiles[tile.id].kind}"),
        open=len(edges),
        edges=edges,
        count=len(here),
        things=here,
    )


def covered_tile(pack: Pack, position: Position, cell: Cell) -> Message | None:
    if not (tile := position.tiles[cell]).id:
        return None
    kind = say(f"kind-{pack.tiles[tile.id].kind}")
    return say("told-covered", tile=CELL_NAMES[cell], kind=kind, sorcerer=int(cell == position.sorcerer))


def line(position: Position, dotted: Line) -> Message:
    one, other = (str(Spot(dotted.cell, end)) for end in dotted.ends)
    joined = dotted.ends in position.tiles[dotted.cell].portals
    return say("told-portal" if joined else "told-dotted", one=one, other=other)


def _enemies(position: Position, cell: Cell) -> list[Message]:
    return [say("the-sorcerer")] * (cell == position.sorcerer) + [say("a-minion")] * (
        cell in position.minions
    )


def _turn(pack: Pack, position: Position) -> Iterator[Message]:
    if position.phase in ("setup", "won", "lost"):
        yield say(f"told-{position.phase}")
        return
    player = names.seat(position.player.seat)
    if position.phase == "story":
        yield say("told-story-due", player=player)
        return
    yield say("told-actions", player=player, actions=position.actions)
    if position.boots:
        yield say("told-boots", moves=position.boots)
    if position.used:
        yield say("told-used", levels=[names.level(level) for level in position.used])
    if card := pack.story.get(position.story_card):
        yield say("told-story-card", card=names.story(pack, card.id), text=names.card_text(card.effects))
    if position.pending:
        if card_waiting := waiting_card(pack, position):
            yield from (say("told-text", text=text) for text in names.printed(card_waiting))
        yield say("told-pending", text=names.effect(position.pending[0]))
    for ritual in position.drawn:
        yield say("told-drawn", ritual=_ritual(pack, ritual))


def _play_area(position: Position) -> Iterator[Message]:
    if position.sorcerer != OFF_THE_MAP:
        yield say("told-sorcerer", tile=CELL_NAMES[position.sorcerer], health=position.sorcerer_health)
    tiles = [CELL_NAMES[cell] for cell in position.minions]
    yield say("told-minions", count=len(tiles), most=MINION_SUPPLY, tiles=tiles)
    yield say(
        "told-decks",
        story=len(position.story),
        rituals=len(position.rituals),
        items=len(position.item_pile),
        discards=len(position.discards),
    )


def _player(pack: Pack, player: Player) -> Iterator[Message]:
    name = names.seat(player.seat)
    carried = names.items(pack, player.backpack)
    yield say(
        "told-player",
        player=name,
        space=str(player.at),
        health=player.health,
        count=len(carried),
        items=carried,
    )
    if card := pack.classes.get(player.class_):
        first, second, third = map(names.effect, card.abilities)
        yield say(
            "told-class",
            player=name,
            name=names.class_(pack, card.id),
            level=names.level(max(1, player.level)),
            places=[names.place(place, pack) for place in card.channel],
            first=first,
            second=second,
            third=third,
        )
    if player.ritual:
        yield say("told-holds-ritual", player=name, ritual=_ritual(pack, player.ritual))


def _ritual(pack: Pack, card_id: str) -> Message:
    card = pack.rituals[card_id]
    return say(
        "told-ritual",
        name=names.ritual(pack, card_id),
        place=names.place(card.place, pack),
        items=names.items(pack, card.needs),
        damage=card.damage,
        text=names.card_text(card.effects),
    )
