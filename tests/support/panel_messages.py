"""Sending a panel the messages that a browser would."""

REPORT = {
    "type": "report",
    "wanted": {"prefixes": [""], "last_keys": {}},
    "texts": {},
    "keys": [],
    "used": 0,
    "bookmark": None,
    "problem": "",
    "minutesEast": 540,
    "narrow": False,
    "mayForget": False,
}


def tell(panel, number, message):
    envelope = {"view": "one", "number": number, "screen": panel.screen["number"], "stored": []}
    panel._handle_custom_msg(envelope | message, [])
    return panel.screen


def press(control):
    return {"type": "press", "control": control, "typed": {}}
