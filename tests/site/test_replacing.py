"""An export replaces the earlier one whole, or not at all, and nothing else."""

import os
import shutil
from itertools import count
from pathlib import Path
from zipfile import ZipFile

import pytest

from rulebook_engine import InputError
from rulebook_widgets.site.export.replacing import MANIFEST, Destination

FIRST = {"index.html": b"one\n", "old/deep/page.html": b"old", "shape": b"a file", "turn/x": b"in a folder"}
SECOND = {"index.html": b"two\n", "new/page.html": b"new", "shape/x": b"in a folder", "turn": b"a file"}
OWNERS = {"CNAME": b"club.example", ".git/HEAD": b"main"}


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def files_in(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and file != folder / MANIFEST)
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def export(site, files):
    return Destination(site, site.parent / "club").replace(files)


@pytest.fixture
def site(tmp_path):
    write(tmp_path / "site", OWNERS)
    export(tmp_path / "site", FIRST)
    return tmp_path / "site"


def test_the_earlier_files_go_and_the_owners_stay(site):
    mine = {"new/mine.png": b"mine", ".nojekyll": b"\n"}
    write(site, mine | {"index.html": b"one\r\n"})
    assert export(site, SECOND | {".nojekyll": b""}) == ["new/mine.png"]
    assert not (site / "old").exists()
    export(site, SECOND)
    assert files_in(site) == SECOND | OWNERS | mine


@pytest.mark.parametrize("name", ["new/page.html", "index.html", "new", "turn/mine", "new/page.html/mine"])
def test_a_file_of_the_owners_that_is_in_the_way_stops_it(name, site):
    write(site, {name: b"mine"})
    before = files_in(site)
    with pytest.raises(InputError, match="in the way"):
        export(site, SECOND)
    assert files_in(site) == before


def test_nothing_is_written_or_deleted_through_a_link(site, tmp_path):
    shutil.move(site / "old", tmp_path / "elsewhere")
    for name in ("old", "new"):
        (site / name).symlink_to(tmp_path / "elsewhere")
    with pytest.raises(InputError, match="in the way"):
        export(site, SECOND)
    export(site, {"index.html": b""})
    assert files_in(tmp_path / "elsewhere") == {"deep/page.html": b"old"}


@pytest.mark.parametrize("fault", [KeyboardInterrupt(), OSError(28, "No space left on device")])
@pytest.mark.parametrize("step", ["write_bytes", "replace"])
def test_a_fault_at_any_step_leaves_the_earlier_export(step, fault, site, monkeypatch):
    real = getattr(Path, step)
    for failing in count():
        calls = count()

        def faulty(*arguments, calls=calls, failing=failing):
            result = real(*arguments)
            if next(calls) == failing:
                raise fault
            return result

        monkeypatch.setattr(Path, step, faulty)
        try:
            export(site, SECOND)
            break
        except (KeyboardInterrupt, InputError):
            assert files_in(site) == FIRST | OWNERS
    assert failing >= len(SECOND)
    assert files_in(site) == SECOND | OWNERS


def test_after_a_power_cut_at_any_step_the_next_export_is_whole(site, tmp_path, monkeypatch):
    real, cuts = Path.replace, []

    def noting(*arguments):
        cuts.append(shutil.copytree(site, tmp_path / f"cut-{len(cuts)}"))
        return real(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", noting)
        export(site, SECOND)
    assert len(cuts) > len(FIRST | SECOND)
    for cut in cuts:
        export(cut, {"index.html": b"three"})
        assert files_in(cut) == {"index.html": b"three"} | OWNERS


@pytest.mark.parametrize("text", ['{"format": 2, "files": {}}', '{"format": 1, "fi', "[]"])
def test_a_list_that_cannot_be_read_stops_it(text, site):
    (site / MANIFEST).write_text(text)
    with pytest.raises(InputError, match="damaged or from a later version"):
        export(site, SECOND)


@pytest.mark.parametrize(("kind", "unproven"), [("static", ["deleted.png"]), ("live", [])])
def test_an_export_of_the_first_release_is_replaced_too(kind, unproven, tmp_path):
    """The release wrote these, and the runtime's files were then emptied.

    Its notebooks had three pictures: one that a page shows, one that is still there, and one since deleted.
    """
    with ZipFile(Path(__file__).parent / f"fixtures/export-0.1-{kind}.zip") as archive:
        archive.extractall(site := tmp_path / "site")
    write(tmp_path / "club", {"unused.png": b"unused"})
    mine = {
        "about.html": b"<p>Mine",
        "logo.png": b"logo",
        "en/steps/mine.js": b"mine",
        "runtime/mine.txt": b"",
    }
    write(site, mine | OWNERS)
    (site / MANIFEST).touch()  # As in a copy of the folder.
    assert export(site, SECOND) == sorted([*mine, *unproven])
    assert files_in(site).keys() == {*SECOND, *OWNERS, *mine, *unproven}


def test_the_first_releases_picture_of_a_deleted_original_is_known_by_when_it_was_written(tmp_path):
    with ZipFile(Path(__file__).parent / "fixtures/export-0.1-static.zip") as archive:
        archive.extractall(site := tmp_path / "site")
    write(site, {"earlier.png": b"mine", "later.png": b"mine too"})
    times = {MANIFEST: 100, "earlier.png": 105, "deleted.png": 110.01, "later.png": 111}
    for name in (MANIFEST, *files_in(site)):
        os.utime(site / name, (times.get(name, 110),) * 2)
    assert export(site, SECOND) == ["earlier.png", "later.png"]
