"""Notebooks that know nothing of the tutor, and for each a walk that says what Jupyter shows of it."""

import re

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tests.support.visit import expect

# What the source and tracebacks hold, and no output does.
SECRET = "hidden_cause"
_DOT = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg=="
# Jupyter takes two prices for a formula, and our pages do not.
_FORMULAE = ":is(mjx-container, .MathJax):not(.cost *)"

_OUTPUT = [
    "import sys\nimport ipywidgets as w\nfrom IPython.display import HTML, clear_output, display",
    """log, inner = w.Output(), w.Output()
log.add_class("log"), inner.add_class("inner")
with log:
    print("wiped")
    clear_output()
    print("first", 1)
    with inner:
        print("nested")
    display(HTML("<b>bold</b>"))
w.VBox([log, inner])""",
    'log.append_stdout("appended\\n")',
    f"""count, fail, wipe = (w.Button(description=name) for name in ("Count", "Fail", "Wipe"))
presses = []

@count.on_click
@inner.capture(clear_output=True, wait=True)
def on_count(_):
    presses.append(1)
    print("pressed", len(presses))
    print("aside", file=sys.stderr)

@fail.on_click
def on_fail(_):
    with inner:
        raise ValueError("{SECRET}")

wipe.on_click(lambda _: log.clear_output())
w.HBox([count, fail, wipe])""",
    """mixed = w.Output().add_class("mixed")
with mixed:
    print("one")
mixed.append_stdout("two\\n")
with mixed:
    print("three")
mixed.append_display_data(HTML("four"))
mixed""",
    'with mixed:\n    print("five")',
    '@w.interact(n=(0, 9))\ndef square(n=3):\n    print("square", n * n)',
    'w.interactive(lambda word: display(HTML(f"<i>{word[::-1]}</i>")), word="stop")',
    '@w.interact_manual(loud=False)\ndef greet(loud):\n    return "HELLO" if loud else "hello"',
]

_DISPLAY = [
    "from base64 import b64decode\nimport ipywidgets as w\nfrom IPython.display import *",
    """display(Markdown("**Strong** $x_1 * y_1$"), Math(r"\\frac{1}{6}"), Latex(r"Then $$z^2$$"))
display(SVG('<svg xmlns="http://www.w3.org/2000/svg" width="30" height="30"><circle r="30"/></svg>'))
display(Pretty("as it is"), {"b": {2, 1}})
"""
    + f'Image(b64decode("{_DOT}"), width=41)',
    'note = display("draft", display_id=True)',
    'note.update("final")\n"hushed";',
    """class Score:
    def _repr_mimebundle_(self, **_):
        return {"text/html": "<table><tr><td>Ann</td><td>12</td></tr></table>", "text/plain": "Score"}
Score()""",
    """display(Javascript("element.append('from a script')"));""",
    """slider, twin = w.IntSlider(4, description=r"$\\alpha$"), w.IntText()
w.jslink((slider, "value"), (twin, "value"))
cost = w.Label("From $5 to $10").add_class("cost")
tabs = w.Tab([w.VBox([slider, twin]), cost], titles=["Dice", "Cost"])
fold = w.Accordion([w.Label("unfolded")], titles=["More"])
aside = w.Output()
with aside:
    display(Markdown("Mean $m$"))
w.VBox([tabs, fold, aside, w.HTMLMath(r"Odds: \\(p^2\\)"), w.Button(description="Roll", icon="dice")])""",
]
_DISPLAY_PROSE = r"""
Sum $a*b + c*d$, and `$code$` for \\$3.

$$
x
- y
$$

\begin{align} a &= 1 \\ b &< 2 \end{align}

| size | dot |
|---|---|
| $|x|$ | ![dot](attachment:dot.png) |
"""

# Each call paints the middle of its own square, of 20 pixels, in a row.
BATCHES = [
    "fill_polygon([(0, 0), (20, 0), (20, 20.5), (0, 20)])",
    "fill_rects([20, 500], [0, 0], 20)",
    "stroke_lines([(40, 10), (60, 10)])",
    "fill_circles([70.5], [10], [8])",
    "fill_styled_rects([80], [0], [20], [20], color=[(255, 0, 0)], alpha=1)",
    "fill_polygons([[(100, 0), (120, 0), (120, 20), (100, 20)], [(500, 0), (510, 0), (505, 5)]])",
    "stroke_styled_line_segments([[(120, 10), (140, 10)]], color=[[255, 0, 0]], alpha=[1.0])",
    "fill_styled_polygons([[(140, 0), (160, 0), (160, 20), (140, 20)]], color=[[255, 0, 0]])",
]


def _canvas(calls):
    return f"""import ipywidgets as w
from ipycanvas import Canvas, hold_canvas
canvas, button = Canvas(width=200, height=20), w.Button(description="Paint")

@button.on_click
def paint(_):
    canvas._canvas_manager._current_canvas = None
    with hold_canvas():
        canvas.fill_style = canvas.stroke_style = "red"
        canvas.line_width = 6
{"".join(f"        canvas.{call}{chr(10)}" for call in calls)}
w.VBox([canvas, button])"""


_SCIENCE = [
    "%matplotlib inline\nimport numpy as np\nfrom PIL import Image",
    "%%html\n<em>by magic</em>",
    "Image.new('RGB', (43, 5), 'red')",
    "import matplotlib.pyplot as plt\nplt.figure(figsize=(1, 1)).gca().plot([1, 3]);",
    """from ipywidgets import interact

@interact(inches=(1, 2))
def plot(inches=1):
    plt.figure(figsize=(inches, 1)).gca()
    plt.show()""",
    f"""import asyncio, gc, threading

def fail(*_):
    raise ValueError("{SECRET}")

async def fail_later():
    fail()

thread = threading.Thread(target=fail)
thread.start(), thread.join()
type("Doomed", (), {{"__del__": fail}})()
asyncio.ensure_future(fail_later())
await asyncio.sleep(0.01)
gc.collect();""",
    _canvas([*BATCHES, "put_image_data(np.asarray(Image.new('RGBA', (20, 20), 'red')), 160, 0)"]),
]


def _press(page, name):
    page.get_by_role("button", name=name).click()


def _expect_text(holder, *pieces):
    """That it shows just these, in this order."""
    expect(holder).to_have_text(re.compile(r"^\s*" + r"\s*".join(pieces) + r"\s*$"), use_inner_text=True)


def _walk_output(page):
    log, inner = page.locator(".log"), page.locator(".inner")
    _expect_text(log, "first 1", "bold", "appended")
    _expect_text(inner, "nested")
    for times in (1, 2):
        _press(page, "Count")
        _expect_text(inner, f"pressed {times}", "aside")
    _press(page, "Wipe")
    _expect_text(log)
    square, mirror, greeting = (page.locator(".widget-interact").nth(at) for at in range(3))
    _expect_text(square.locator(".widget-output"), "square 9")
    square.get_by_role("slider").press("ArrowRight")
    _expect_text(square.locator(".widget-output"), "square 16")
    _expect_text(mirror.locator("i"), "pots")
    mirror.get_by_role("textbox").fill("live")
    _expect_text(mirror.locator("i"), "evil")
    greeting.get_by_role("checkbox").check()
    _press(page, "Run Interact")
    _expect_text(greeting.locator(".widget-output"), "'HELLO'")
    _press(page, "Fail")
    expect(inner).to_contain_text(re.compile("ValueError|could not|failed"))


def _walk_display(page):
    body = page.locator("body")
    for text in ("$code$ for $3.", "Strong", "as it is", "{'b': {1, 2}}", "from a script"):
        expect(body).to_contain_text(text, use_inner_text=True)
    expect(page.locator("td:text-is('Ann') + td")).to_have_text("12")
    expect(page.locator("img[width='41']")).to_be_visible()
    expect(page.get_by_alt_text("dot")).to_have_js_property("naturalWidth", 1)
    expect(page.get_by_role("spinbutton")).to_have_value("4")
    # Four in the Markdown cell, three displayed, and three in widgets.
    expect(page.locator(_FORMULAE)).to_have_count(10)
    expect(page.locator(f"{_FORMULAE} math").first).to_have_text("a∗b+c∗d")
    expect(page.locator("merror")).to_have_count(0)
    page.get_by_text("More", exact=True).click()
    expect(page.get_by_text("unfolded")).to_be_visible()
    page.get_by_role("tab", name="Cost").click()


def _walk_canvas(squares):
    def walk(page):
        page.locator("canvas").wait_for()
        _press(page, "Paint")
        page.wait_for_function(
            """(squares) => Array.from({ length: 10 }, (_, at) =>
                document.querySelector("canvas").getContext("2d").getImageData(at * 20 + 10, 10, 1, 1).data
            ).every(([red, green], at) => (red > 250 && green < 5) === (at < squares))""",
            arg=squares,
            timeout=30_000,
        )

    return walk


def _walk_science(page):
    expect(page.locator("em")).to_have_text("by magic")
    pictures = page.locator("img[src^='data:image']")
    expect(pictures).to_have_count(3)
    expect(pictures.first).to_have_js_property("naturalWidth", 43)
    narrow = pictures.last.get_attribute("src")
    page.get_by_role("slider").press("ArrowRight")
    expect(page.locator(".widget-output img")).not_to_have_attribute("src", narrow)
    expect(pictures).to_have_count(3)
    _walk_canvas(len(BATCHES) + 1)(page)


_CELLS = {"output": _OUTPUT, "display": _DISPLAY, "canvas": [_canvas(BATCHES)], "science": _SCIENCE}
WALKS = {
    "output": _walk_output,
    "display": _walk_display,
    "canvas": _walk_canvas(len(BATCHES)),
    "science": _walk_science,
}
IN_A_BROWSER = ("output", "display", "canvas")


def write(folder, names=tuple(WALKS)):
    for name in names:
        prose = new_markdown_cell(f"# {name}")
        if name == "display":
            prose.source += _DISPLAY_PROSE
            prose.attachments = {"dot.png": {"image/png": _DOT}}
        kernel = {"name": "python3", "display_name": "Python", "language": "python"}
        content = new_notebook(
            cells=[prose, *map(new_code_cell, _CELLS[name])], metadata={"kernelspec": kernel}
        )
        nbformat.write(content, folder / f"{name}.ipynb")
    return folder
