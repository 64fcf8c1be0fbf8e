"""A scene, and its three outputs: ipycanvas, SVG and text."""
