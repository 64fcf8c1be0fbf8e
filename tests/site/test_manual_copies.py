"""A site publishes a copy of a manual only if it is included."""

import pytest
from nbformat.v4 import new_output

from rulebook_engine import InputError
from rulebook_engine.core.game import find_game
from rulebook_widgets import Tutor
from rulebook_widgets.site.pages import page, publication
from rulebook_widgets.site.pages.reading import guarding_records
from tests.support.manual_copies import mock_copy
from tests.support.publishing import TUTOR, published, write
from tests.support.sample_notebooks import notebook

COPY = mock_copy(find_game("kingsguard"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp932"])
def test_no_cell_reads_a_copy_and_no_link_publishes_it_unless_it_is_included(encoding, tmp_path):
    write(
        tmp_path,
        {"lesson.ipynb": notebook("[Rules](data/a.txt) [Notes](notes.txt)", TUTOR), "data/a.txt": ""},
    )
    (copy := tmp_path / "data/a.txt").write_text(COPY, encoding)
    (notes := tmp_path / "notes.txt").write_text("ユニットの配置について話します。", encoding)
    with guarding_records([]):
        assert notes.read_bytes()
        with pytest.raises(InputError, match="--include"):
            copy.read_bytes()
    with guarding_records([copy.parent]):
        assert copy.read_text(encoding) == COPY
    assert published(tmp_path) == {"lesson.ipynb", "notes.txt"}
    assert published(tmp_path, "data") == {"lesson.ipynb", "notes.txt", "data/a.txt"}


def test_whatever_a_cell_shows_as_a_manual_counts_as_one(tmp_path):
    (part := tmp_path / "part.py").write_text("Only a few lines")
    with guarding_records([]), pytest.raises(InputError, match="--include"):
        Tutor("kingsguard").manual(part)


@pytest.mark.parametrize("is_checkout", [False, True])
def test_no_page_has_the_copy_that_its_notebook_was_saved_with(is_checkout, tmp_path, monkeypatch):
    (copy := tmp_path / "a.txt").write_text(f"Tanuki\n{COPY}", "utf-8")
    data, metadata = Tutor("kingsguard").manual(copy)._repr_mimebundle_()
    saved, path = notebook("# Examples", "tutor.manual(mine)"), "en/kingsguard/examples.ipynb"
    saved.cells[-1].outputs = [new_output("display_data", data, metadata=metadata)]
    assert "Tanuki" in page.text(saved, path)
    write(tmp_path, {path: saved})
    if is_checkout:
        assert path in publication.tutors_pages()
        monkeypatch.setattr(publication, "notebooks_folder", lambda: tmp_path)
    assert "Tanuki" not in str(publication.page_notebook(tmp_path, path))
