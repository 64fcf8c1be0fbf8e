"""What JupyterLab's extension repeats of the Python side."""

from importlib.resources import files

from rulebook_engine.core.messages import LANGUAGES
from rulebook_widgets.site.phrasebook import say

EXTENSION = files("rulebook_widgets") / "labextension/rulebook-tutor/static/extension.js"


def test_its_button_has_the_label_of_a_served_pages_link():
    script = EXTENSION.read_text("utf-8")
    for language in LANGUAGES:
        assert f'{language}: "{say("page-ask").text(language)}"' in script
