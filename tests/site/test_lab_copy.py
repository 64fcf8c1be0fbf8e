import pytest

from rulebook_widgets.site.server.lab_copy import refresh_copy


@pytest.fixture
def folders(tmp_path):
    source, copy = tmp_path / "installed", tmp_path / "私の ノート"
    (source / "en").mkdir(parents=True)
    for name in ("edited", "untouched", "deleted"):
        (source / f"en/{name}.ipynb").write_text("first")
    assert refresh_copy(source, copy) == []
    return source, copy


def contents(folder):
    return {path.stem: path.read_text() for path in folder.rglob("*.ipynb")}


def test_an_upgrade_replaces_all_but_the_users_edits(folders):
    source, copy = folders
    (copy / "en/edited.ipynb").write_text("mine")
    (copy / "en/own.ipynb").write_text("mine")
    (copy / "en/deleted.ipynb").unlink()
    assert refresh_copy(source, copy) == []
    for name in ("edited", "untouched", "deleted", "new"):
        (source / f"en/{name}.ipynb").write_text("second")
    assert refresh_copy(source, copy) == ["en/edited.ipynb"]
    upgraded = dict.fromkeys(("untouched", "deleted", "new"), "second")
    assert contents(copy) == {"edited": "mine", "own": "mine", **upgraded}


@pytest.mark.parametrize("record", ["", "[]", '{"format": 2, "given": {}}'])
def test_with_a_damaged_record_nothing_is_overwritten(folders, record):
    source, copy = folders
    (copy / ".rulebook-tutor.json").write_text(record)
    (copy / "en/edited.ipynb").write_text("mine")
    assert refresh_copy(source, copy) == ["en/edited.ipynb"]
    assert contents(copy)["edited"] == "mine"
