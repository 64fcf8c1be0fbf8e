"""Working the page of the owner's box."""

from rulebook_widgets.activities.box.page import Box
from tests.support.device import Device, page


def opened(game, section, name, *taps, device=None, language="en"):
    tab = (device or Device()).open(page(Box, game, language=language))
    return tap(tab, f"box-section {section}", f"box-open {name}", *taps)


def tap(tab, *controls):
    """Each is a button's id, or a menu's with its option."""
    for control in controls:
        name, value = control if isinstance(control, tuple) else (control, None)
        assert name in tab.screen.controls, list(tab.screen.controls)
        assert value is None or value in tab.screen.controls[name].named_options()
        tab.use(name, value)
    return tab


def pack(tab):
    """What a game in another tab would be dealt from."""
    return tab.device.open(page(Box, tab.activity.view.game.id)).activity.box.edition.rules.pack


def tables(tab):
    return tab.activity.box.contents.tables


def downloaded(tab):
    if "box-back" in tab.screen.controls:
        tap(tab, "box-back")
    tap(tab, "pack-download")
    return tab.downloads[-1].text
