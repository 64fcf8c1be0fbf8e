"""What is wrong with a box, in the names on its owner's page instead of a file's ids and keys."""

from rulebook_engine.authoring import Message
from rulebook_engine.sinister import names
from rulebook_engine.sinister.pack import Pack
from rulebook_widgets.sinister.box_editor import places
from rulebook_widgets.sinister.phrasebook import say


def reworded(pack: Pack, problem: Message) -> Message:
    subjects = problem.subjects
    item = names.item_label(pack, str(subjects["item"])) if "item" in subjects else ""
    match problem.key:
        case "bad-pack-place":
            return _missing_place(pack)
        case "bad-pack-sides":
            crowded = next(sides for sides in pack.class_cards if len(sides) > 2)
            return say("owner-sides", classes=[names.class_(pack, side) for side in crowded])
        case "warning-no-shard" | "warning-shard-nearest":
            return say("owner-too-few-items", item=item, count=0)
        case "warning-too-few-items":
            return say("owner-too-few-items", item=item, count=subjects["count"])
        case "warning-nothing-to-take":
            return say("owner-nothing-to-take", item=item)
        case "warning-walled-in":
            return say("owner-walled-in", place=names.place(str(subjects["place"]), pack))
        case "warning-crowded-ring":
            named = {**subjects, "kind": say(f"form-kind-{subjects['kind']}")}
            return Message(problem.book, problem.key, named)
        case "warning-passive" | "warning-passive-nearest":
            return say("owner-passive")
        case "warning-no-icons":
            return say("owner-no-icons")
        case "warning-no-text":
            return say("owner-no-text")
    return problem


def _missing_place(pack: Pack) -> Message:
    lacking = {*places.on_cards(pack)} - {*places.on_tiles(pack)}
    missing = min(place for place in lacking if places.cards_using(pack, place))
    return say("owner-place", place=names.place(missing, pack), cards=places.cards_using(pack, missing))
