"""Warnings about a pack that is valid, but probably doesn't do what its owner meant."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from rulebook_engine.authoring import Edition, Message, at
from rulebook_engine.kingsguard.files.components import read_components
from rulebook_engine.kingsguard.pack import Form, Pack
from rulebook_engine.kingsguard.phrasebook import say


def pack_warnings(edition: Edition[Any]) -> Iterator[Message]:
    standard = edition.game.standard.components
    pack = read_components(edition.components, standard)

    def own(section: str) -> list[str]:
        # Our forms and deployments bear with a smaller army, which is no mistake of its owner's.
        entries = edition.components[section].items()
        return [name for name, entry in entries if entry != standard[section].get(name)]

    for section in ("units", "monsters"):
        for name in own(section):
            if name not in standard[section] and "count" not in edition.components[section][name]:
                yield at(say("warning-no-count"), "components", section, name)
    for name, monster in pack.monsters.items():
        if monster.attack and all(ranks < 0 for _, ranks in monster.offsets):
            yield at(say("warning-arrows"), "components", "monsters", name, "arrows")
    for name in own("forms"):
        for problem in _of_form(pack, pack.forms[name]):
            yield at(problem, "components", "forms", name)
    for name in own("deployments"):
        for problem in _too_few(pack, Counter(pack.deployments[name].kinds.values())):
            yield at(problem, "components", "deployments", name)


def _of_form(pack: Pack, form: Form) -> Iterator[Message]:
    yield from _too_few(pack, Counter({form.unit: len(form.shape)}))
    lines, ranks = zip(*form.member_offsets, strict=True)
    if max(lines) - min(lines) >= pack.board.lines or max(ranks) - min(ranks) >= pack.board.ranks:
        yield say("warning-shape-too-large", lines=pack.board.lines, ranks=pack.board.ranks)
    if form.targets and all(rank > max(ranks) for _, rank in form.target_offsets):
        yield say("warning-targets")
    if form.life is None and not form.targets:
        yield say("warning-idle-form")
    if form.life is not None and form.life <= (printed := pack.units[form.unit].life):
        yield say("warning-form-life", unit=form.unit, life=printed)


def _too_few(pack: Pack, wanted: Counter[str]) -> Iterator[Message]:
    for unit, needed in wanted.items():
        if needed > (count := pack.units[unit].count if unit in pack.units else 0):
            yield say("warning-too-few-units", unit=unit, needed=needed, count=count)
