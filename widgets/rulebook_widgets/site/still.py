"""A widget as plain HTML, stored with a notebook's outputs to stand in its place until the kernel answers.

It has the live widget's elements and classes, so the same CSS lays both out and nothing moves at the swap.
"""

from ipywidgets import HTML, Box, Button, Dropdown, FileUpload, Text, VBox, Widget
from markupsafe import Markup

from rulebook_widgets.site.page import BOARD_GOES_HERE


def still(widget: Widget) -> Markup:
    classes = " ".join(("jupyter-widgets", *getattr(widget, "_dom_classes", ())))
    if "rt-board" in classes.split():
        return BOARD_GOES_HERE
    if isinstance(widget, Box):
        classes += " widget-box widget-vbox" if isinstance(widget, VBox) else " widget-box"
        return Markup('<div class="{}">{}</div>').format(classes, Markup().join(map(still, widget.children)))
    if isinstance(widget, HTML):
        form = Markup('<div class="{} widget-html"><div class="widget-html-content">{}</div></div>')
        return form.format(classes, Markup(widget.value))
    if isinstance(widget, Button | FileUpload):
        return Markup('<button class="{}" disabled>{}</button>').format(classes, widget.description)
    if isinstance(widget, Dropdown):
        return _field(
            widget, classes, Markup("<select disabled><option>{}</select>").format(widget.label or "")
        )
    if isinstance(widget, Text):
        return _field(widget, classes, Markup('<input type="text" disabled value="{}">').format(widget.value))
    return Markup()


def _field(widget: Widget, classes: str, control: Markup) -> Markup:
    label = Markup('<span class="widget-label">{}</span>').format(widget.description)
    return Markup('<label class="{}">{}{}</label>').format(
        classes, label if widget.description else "", control
    )
