"""What a Markdown cell hands to MathJax, and what it leaves as text."""

import pytest
from bs4 import BeautifulSoup

from rulebook_widgets.site.pages.libraries import libraries_in
from rulebook_widgets.site.pages.prose import prose


def formulae(markdown):
    return [span.text for span in BeautifulSoup(prose(markdown), "html.parser").select(".page-formula")]


@pytest.mark.parametrize(
    "formula",
    [
        "$a*b + c*d$",
        "$ x_1 < y_1 $",
        "$2^n$",
        r"$\{a\} \$ \text{if $b$}$",
        "$$\nx\n- y \\\\\n# z\n$$",
        r"\begin{align*} a &= 1 \\ b &= 2 \end{align*}",
    ],
)
@pytest.mark.parametrize("setting", ["{}", "So *{}* it is.", "- {}", "<div>{}</div>", "式は{}です。"])
def test_a_formula_arrives_as_written(formula, setting):
    assert formulae(setting.format(formula)) == [formula]


def test_brackets_take_two_backslashes_as_in_jupyterlab():
    assert formulae(r"\\(a_1\\) \\[b_1\\] \(c\)") == [r"\(a_1\)", r"\[b_1\]"]


@pytest.mark.parametrize(
    ("markdown", "text"),
    [
        ("$5 and $10", "$5 and $10"),
        (r"\$a and \\$b", "$a and $b"),
        ("`$a$` and `$b` or `c$`", "$a$ and $b or c$"),
        ("```sh\n$a$ \\$\n\n$b$\n```", "$a$ \\$ $b$"),
        ("    $a < b$", "$a < b$"),
        ("$a\n\nb$", "$a b$"),
        ("[link](x?$a=$b)", "link"),
    ],
)
def test_prices_and_code_are_no_formulae(markdown, text):
    assert (prose(markdown).striptags(), libraries_in(prose(markdown))) == (text, set())


def test_a_price_does_not_swallow_the_next_formula():
    assert formulae("$5 for $n$ cards, $1$ or $2$") == ["$n$", "$1$", "$2$"]


def test_a_pasted_picture_shows():
    html = prose("![dot](attachment:a%20dot.png)", {"a dot.png": {"image/png": "AAAA"}})
    assert 'src="data:image/png;base64,AAAA"' in html
