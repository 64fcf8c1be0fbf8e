"""Working a panel with no browser, through the same widgets that a browser would."""

from ipywidgets import HTML, Button, Dropdown
from markupsafe import Markup


def shown(widget, kind):
    if isinstance(widget, kind):
        yield widget
    for child in getattr(widget, "children", ()):
        yield from shown(child, kind)


def text_of(panel):
    return " ".join(Markup(html.value).striptags() for html in shown(panel, HTML))


def labels(panel):
    return [button.description for button in shown(panel, Button)]


def press(panel, label):
    """Press the first button whose label starts so."""
    buttons = [button for button in shown(panel, Button) if button.description.startswith(label)]
    assert buttons, f"no button {label!r} among {labels(panel)}"
    buttons[0].click()
    assert not any("rt-fault" in html.value for html in shown(panel, HTML))


def choose(panel, description, option):
    menu = next(menu for menu in shown(panel, Dropdown) if menu.description.startswith(description))
    menu.index = next(index for label, index in menu.options if label.startswith(option))


def hand_over(storage, texts):
    """What the page does once it has read the browser's storage."""
    storage.widget._handle_custom_msg({"texts": dict(texts)}, [])
