"""Print every figure as a Markdown table."""

import argparse
import os
import platform

from benchmarks.asking import answers
from benchmarks.engine import random_play, replay_growth
from benchmarks.figures import print_table
from benchmarks.following import followed_loop
from benchmarks.live import live_figures
from benchmarks.pages import page_figures
from benchmarks.teaching import teaching_figures
from benchmarks.year import year_figures

PARTS = {
    "asking": answers,
    "board": followed_loop,
    "pages": page_figures,
    "live": live_figures,
    "play": random_play,
    "replay": replay_growth,
    "teaching": teaching_figures,
    "year": year_figures,
}

parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
parser.add_argument("--only", choices=PARTS, action="append", help="run this part alone; may be repeated")
parser.add_argument("--rounds", type=int, default=10, help="how many times each is measured (default: 10)")
options = parser.parse_args()
print(
    f"{os.cpu_count()} cores, {platform.machine()}, {platform.system()}, Python {platform.python_version()}"
)
for part in options.only or PARTS:
    print_table(PARTS[part](options.rounds))
