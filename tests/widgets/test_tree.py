"""One tree of content, rendered as HTML, as a transcript and as a preview."""

import pytest
from markupsafe import Markup

from rulebook_engine import new_game
from rulebook_engine.core.messages import Verbatim
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.html import screen_html
from rulebook_widgets.screens.preview import preview_and_placeholder
from rulebook_widgets.screens.screen import Diagram, Screen
from rulebook_widgets.screens.text import transcript
from rulebook_widgets.screens.tree import Link, RuleLink, folded, tag
from rulebook_widgets.screens.tree_html import Links, tree_html
from rulebook_widgets.view import View

CAT = Verbatim(say, "cat", {"en": "cat", "ja": "猫"})


def test_one_tree_is_rendered_in_each_language_in_turn():
    tree = tag("p", CAT, title=CAT)
    assert [tree_html(tree, language) for language in ("en", "ja", "en")] == [
        '<p title="cat">cat</p>',
        '<p title="猫">猫</p>',
        '<p title="cat">cat</p>',
    ]


def test_only_the_html_has_what_is_folded_away():
    rule = RuleLink("reference.ipynb#move.box", "Moving", "rt-rule", "move.box")
    screen = Screen(above=[tag("p", [CAT, rule, folded("why", "because")])])
    preview, placeholder = preview_and_placeholder(screen, "ja", Links())
    assert transcript([screen], "ja") == "猫 [move.box] (why)"
    assert '<p>猫<a href="reference.ipynb#move.box">Moving</a>  (why) </p>' in preview
    assert "because" in placeholder


def test_text_stays_text_in_every_rendering():
    text = '"><b> href="play.ipynb" <!--board-->'
    screen = Screen(above=[tag("p", text, title=text)])
    assert transcript([screen], "en") == text
    for html in preview_and_placeholder(screen, "en", Links("../", ".html")):
        assert Markup.escape(text) in html
        assert "<b>" not in html


@pytest.mark.parametrize(
    ("address", "written"),
    [
        ("play.ipynb", "../my%20games/play.html"),
        ("reference.ipynb#end.win", "../my%20games/reference.html#end.win"),
        ("en/nim/play.ipynb", "en/nim/play.html"),
        ("#end.win", "#end.win"),
    ],
)
def test_a_link_is_written_for_the_page_that_shows_it(address, written):
    link = Link(address, "go")
    assert tree_html(link, "en") == f'<a href="{address}">go</a>'
    assert tree_html(link, "en", Links("../my games/", ".html")) == f'<a href="{written}">go</a>'


def test_a_view_may_give_finished_html():
    class OwnView(View):
        def status(self, rules, position, language):
            return super().status(rules, position, language) + Markup("<b>{}</b>").format(language)

        def glance(self, rules, position, language):
            return Markup("<i>3</i>")

    match = new_game("kingsguard")
    html = screen_html(
        Screen(diagram=Diagram(OwnView(match.edition.game), match.rules, match.position)), "ja"
    )
    assert ("<b>ja</b>" in html, "<i>3</i>" in html) == (True, True)
