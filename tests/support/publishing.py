"""Writing a folder of lessons, and seeing what is published of it."""

import nbformat

from rulebook_widgets.site.pages.publication import Publication

TUTOR = "from rulebook_widgets import Tutor\ntutor = Tutor('kingsguard')"


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content if isinstance(content, str) else nbformat.writes(content), "utf-8")
    return folder


def published(folder, *included):
    found = Publication.of(folder, [folder / name for name in included])
    return {*found.teachers_pages, *found.shown, *found.read}
