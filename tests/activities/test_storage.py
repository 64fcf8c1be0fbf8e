"""What an activity writes reaches the browser whole, however full that is."""

import pytest

from rulebook_widgets.activities.activity import Activity
from rulebook_widgets.screens.screen import Screen
from rulebook_widgets.screens.tree import group
from tests.support.device import Device


class Notes(Activity):
    def __init__(self):
        super().__init__("notes", "en")
        self.storage.watch("note:")

    def draw(self):
        return Screen(caption=group(["safe" if self.storage.is_stored("note:") else "waiting"]))


def write(tab, **texts):
    with tab.activity.storage.together():
        for name, text in texts.items():
            tab.activity.storage.write(f"note:{name}", text)
    tab.send(None)


def test_writes_that_belong_together_are_stored_together_or_not_at_all():
    device = Device({"note:box": "mine"})
    tab = device.open(Notes)
    device.leave_room(50)
    write(tab, box="", backup="mine" * 50)
    assert (device.storage, tab.caption) == ({"note:box": "mine"}, "waiting")
    write(tab, box="x")
    assert device.storage == {"note:box": "mine"}, "this would fit, but builds on what was refused"
    device.leave_room(None)
    tab.report()
    assert (device.storage, tab.caption) == ({"note:box": "x", "note:backup": "mine" * 50}, "safe")


def test_a_write_that_takes_no_more_room_succeeds_in_full_storage():
    device = Device({"note:a": "12345"})
    tab = device.open(Notes)
    device.leave_room(0)
    write(tab, a=None, b="54321")
    assert (device.storage, tab.caption, tab.problems) == ({"note:b": "54321"}, "safe", "")


def test_an_error_among_writes_that_belong_together_writes_none():
    tab = Device({"note:a": "1"}).open(Notes)
    storage = tab.activity.storage

    def fail_half_way():
        with storage.together():
            storage.write("note:a", None)
            with storage.together():
                storage.write("note:b", "2")
            raise KeyError

    with pytest.raises(KeyError):
        fail_half_way()
    tab.send(None)
    assert storage.texts == tab.device.storage == {"note:a": "1"}
