"""What the tests look for in a caption."""

import re

COORDINATES = re.compile(r"(?<![a-zA-Z])[a-e][1-5](?!\d)|\d:\d")
