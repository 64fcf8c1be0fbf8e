"""A notebook that shows one file, for a teacher to build a lesson on."""

import json
import re

# What Markdown, HTML or a formula would act on.
_SIGNS = re.compile(r"[\\`*_\[\]<>&#$~|!]")


def showing(kind: str, file: str) -> str:
    """The line of code that shows the file."""
    return f'tutor.{"exercises" if kind == "exercise" else "example"}("{file}")'


def starter_notebook(game_id: str, language: str, title: str, code: str) -> str:
    opening = f'from rulebook_widgets import Tutor\n\ntutor = Tutor("{game_id}", language="{language}")'
    heading = "# " + _SIGNS.sub(lambda sign: f"&#{ord(sign[0])};", " ".join(title.split()))
    cells = [
        {"cell_type": "markdown", "metadata": {}, "source": heading},
        *(
            {"cell_type": "code", "metadata": {}, "source": source, "execution_count": None, "outputs": []}
            for source in (opening, code)
        ),
    ]
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    notebook = {"cells": cells, "metadata": {"kernelspec": kernel}, "nbformat": 4, "nbformat_minor": 4}
    return json.dumps(notebook, ensure_ascii=False, indent=1)
