"""The one place where a screen becomes ipywidgets.

Controls are HTML, because a stock button can't say which screen it was pressed on. Every reply is the whole
screen. While a reply is late the browser sends a small probe. Replies come in order, so the answer to the
probe shows whether the earlier one was lost.
"""
