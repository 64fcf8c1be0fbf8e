"""Which of a teacher's files are published, by an export and by a server alike."""

import json
from zipfile import ZipFile

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output

from rulebook_engine.core.game import find_game
from rulebook_engine.teaching.progress.record import Progress
from rulebook_engine.teaching.progress.record_file import write_progress
from rulebook_widgets.lesson_files import serving_from
from rulebook_widgets.lessons import notebooks_folder
from rulebook_widgets.listing import listed_lessons
from rulebook_widgets.site.notebooks import INCLUDED_VARIABLE, notebook_paths
from rulebook_widgets.site.pages import page
from rulebook_widgets.site.pages.publication import Publication, page_notebook, tutors_pages
from rulebook_widgets.site.server.handlers import Site
from tests.support.publishing import TUTOR, published, write
from tests.support.sample_notebooks import notebook

SCENARIO = 'format = 2\ngame = "kingsguard"\n'
EXERCISE = (
    SCENARIO + 'exercise = { kind = "predict", ask = "allowed", rules = ["reach.melee"], lesson = "%s" }'
)
RECORD = write_progress(Progress())


def test_every_page_of_the_tutors_is_published(tmp_path):
    assert Publication.of(tmp_path).pages == set(notebook_paths(notebooks_folder())) == tutors_pages()


def test_lessons_go_out_with_what_they_link_to_and_the_rest_is_named(tmp_path):
    used = {
        "en/night.ipynb": notebook("[Notes](../more/my%20notes.ipynb#top) `![](code.png)`", TUTOR),
        "more/my notes.ipynb": notebook("[Back][b] <img src='図.png?2'> [Aid](aid.pdf)\n\n[b]: last.ipynb"),
        "more/last.ipynb": notebook(
            "[Round](my%20notes.ipynb) <!-- ![](old.png) --> [Web](https://x.invalid/a.png)"
        ),
        "more/図.png": "",
        "more/aid.pdf": "",
    }
    left = ["class.csv", "en/code.png", "grades.ipynb", "more/old.png"]
    write(tmp_path, used | dict.fromkeys([*left, "photos/a/b.png", ".env"], ""))
    write(tmp_path, {"grades.ipynb": notebook("![](photos/a/b.png)", "import pandas")})
    assert published(tmp_path) == set(used)
    assert Publication.of(tmp_path).left() == [*left, "photos/"]


@pytest.mark.parametrize(
    ("code", "used"),
    [
        ("tutor.example('a.toml')", {"a.toml"}),
        ("%time pass\nfor name in ['./a.toml']: tutor.sandbox(name)", {"a.toml"}),
        ("Tutor('kingsguard', pack=Path('box') / 'b.toml')", {"box/b.toml"}),
        ("tutor.exercises(*Path('box').glob('*.toml'))", {"box/b.toml"}),
        ("tutor.exercises(*folder.glob('*.toml'), folder / 'a.toml', f'{week}a.toml')", set()),
        ("tutor.example(Path.cwd() / ('a' + '.toml'))", {"a.toml"}),
        ("tutor.exercises('Night')", {"night-1.toml"}),
        ("Image('c.png')", {"c.png"}),
        ("HTML('<img src=\"c.png\">')", {"c.png"}),
        ("import helper", {"helper.py", "kit/__init__.py", "kit/one.py", "kit/two.py", "a.toml"}),
        ("import json; open('class.csv'); open('settings.toml')  # 'a.toml'", set()),
    ],
)
def test_a_cell_brings_its_scenarios_pictures_and_modules(code, used, tmp_path):
    files = dict.fromkeys(["c.png", "class.csv", "json.py", "kit/__init__.py", "kit/three.py"], "")
    files |= {"a.toml": SCENARIO, "box/b.toml": SCENARIO, "settings.toml": "password = 1"}
    files |= {"night-1.toml": EXERCISE % "night", "exam-1.toml": EXERCISE % "exam"}
    files |= {
        "helper.py": "from kit import one",
        "kit/one.py": "from .two import X",
        "kit/two.py": "X = 'a.toml'",
    }
    write(tmp_path, files | {"lesson.ipynb": notebook("# Lesson", TUTOR, code)})
    assert published(tmp_path) == {"lesson.ipynb", *used}


@pytest.mark.parametrize("tag", ["notebook-only", "Notebook_Only ", "ｎｏｔｅｂｏｏｋ　ｏｎｌｙ"])
def test_notebook_only_cells_count_for_nothing(tag, tmp_path):
    only = {"metadata": {"tags": ["answers", tag]}}
    lesson, mine = notebook("Text", TUTOR), notebook("# Mine")
    lesson.cells += [new_markdown_cell("# Answers\n![](a.png)", **only), new_code_cell("import key", **only)]
    mine.cells.append(new_code_cell(TUTOR, **only))
    write(tmp_path, {"lesson.ipynb": lesson, "mine.ipynb": mine, "a.png": "", "key.py": ""})
    assert published(tmp_path) == {"lesson.ipynb"}
    with serving_from(tmp_path):
        assert [each.title for each in listed_lessons(find_game("kingsguard"), "en")[1]] == ["lesson"]


def test_a_draft_is_no_lesson_and_goes_out_only_if_it_is_asked_for(tmp_path):
    drafts = [
        "DRAFT-2.ipynb",
        "Untitled1.ipynb",
        "drafts/a.ipynb",
        "week (ｄｒａｆｔ).ipynb",
        "第2回の下書き.ipynb",
    ]
    write(tmp_path, dict.fromkeys([*drafts, "drafting.ipynb"], notebook("Text", TUTOR)))
    assert published(tmp_path) == {"drafting.ipynb"}
    assert published(tmp_path, "drafts") == {"drafting.ipynb", "drafts/a.ipynb"}
    with serving_from(tmp_path):
        assert [each.path for each in listed_lessons(find_game("kingsguard"), "en")[1]] == ["drafting.ipynb"]


def test_nothing_hidden_or_outside_goes_out_even_from_an_included_folder(tmp_path):
    links = ["../out.png", ".hidden/a.png", "to-hidden.png", "to-out.png", "to-out.ipynb", "up/out.png"]
    lesson = notebook(
        " ".join(f"[x]({link})" for link in links), TUTOR, f"Image({str(tmp_path / 'out.png')!r})"
    )
    write(tmp_path, {"out.png": "", "out.ipynb": notebook("", TUTOR)})
    club = write(tmp_path / "club", {"lesson.ipynb": lesson, ".hidden/a.png": ""})
    targets = {"to-hidden.png": ".hidden/a.png", "to-out.png": "../out.png", "to-out.ipynb": "../out.ipynb"}
    for name, target in (targets | {"up": "..", "loop.png": "loop.png"}).items():
        (club / name).symlink_to(target)
    assert published(club, ".") == {"lesson.ipynb"}
    assert Publication.of(club).barred == {*links, str(tmp_path / "out.png")}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("text", [RECORD, json.dumps(json.loads(RECORD), indent=2).upper()[:-9]])
def test_a_record_goes_out_only_when_it_is_itself_included(text, encoding, tmp_path):
    write(tmp_path, {"lesson.ipynb": notebook("[Best](data/ann.csv)", TUTOR), "data/words.txt": "rulebook"})
    (tmp_path / "data/ann.csv").write_text(text, encoding)
    with ZipFile(tmp_path / "data/all.zip", "w", compression=8) as archive:
        archive.write(tmp_path / "data/ann.csv", "ann.txt")
    assert published(tmp_path, "data") == {"lesson.ipynb", "data/words.txt"}
    assert published(tmp_path, "data/ann.csv") == {"lesson.ipynb", "data/ann.csv"}


def test_only_the_tutors_own_stored_outputs_stand_in_for_a_cell(tmp_path):
    path = "en/kingsguard/02-reach.ipynb"
    copy = nbformat.read(notebooks_folder() / path, 4)
    copy.cells.insert(0, new_code_cell("plot()"))
    for cell in (cell for cell in copy.cells if cell.cell_type == "code"):
        cell.outputs = [new_output("display_data", {"image/svg+xml": "<svg>Ann's marks</svg>"})]
    html = page.text(page_notebook(write(tmp_path, {path: copy}), path), path)
    assert "marks</svg>" not in html
    assert "<image width='100%'" in html


@pytest.mark.parametrize("prefix", ["", "notebooks/"], ids=["serve", "binder"])
def test_a_server_follows_the_rule_as_the_folder_changes(prefix, tmp_path, monkeypatch):
    files = {
        "index.ipynb": notebook("# Home"),
        "notes.ipynb": notebook("![](a.png)"),
        "a.png": "",
        "b.png": "",
    }
    folder, site = write(tmp_path / prefix, files), Site(tmp_path, None, None)

    def served():
        return {name for name in (*files, "a.toml") if site.has(prefix + name) or site.file(prefix + name)}

    assert served() == {"index.ipynb"}
    write(folder, {"new.ipynb": notebook("[Notes](notes.ipynb)", TUTOR, "'a.toml'"), "a.toml": SCENARIO})
    assert served() == {"index.ipynb", "notes.ipynb", "a.png"}
    write(folder, {"new.ipynb": notebook("No link", TUTOR)})
    monkeypatch.setenv(INCLUDED_VARIABLE, str(folder / "b.png"))
    assert served() == {"index.ipynb", "b.png"}
