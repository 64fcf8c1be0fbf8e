"""What keeps the code readable, beyond the contracts that `lint-imports` checks."""

import ast
import pkgutil
from collections import defaultdict
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path

import grimp

from rulebook_engine.bots.strategy import find_strategy
from rulebook_engine.core.game import OUR_GAMES
from rulebook_engine.teaching.course import find_course
from tests.support.games import each_of_ours

PACKAGES = ("rulebook_engine", "rulebook_widgets")


def test_no_module_is_in_an_import_circle():
    """The contract compares siblings only, so it misses a circle through a package's `__init__`."""
    graph = grimp.build_graph(*PACKAGES, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(graph.modules) > 100


@each_of_ours
def test_a_rule_is_replaceable_only_if_something_replaces_it(game):
    package = import_module(f"rulebook_engine.{game.id}.rules")
    modules = [
        import_module(f"{package.__name__}.{found.name}") for found in pkgutil.iter_modules(package.__path__)
    ]
    replaceable = {
        rule for module in modules for rule in vars(module).values() if hasattr(rule, "replaced_by")
    }
    variants = (*game.rulings, *find_course(game).misconceptions, *find_strategy(game).handicaps)
    assert replaceable == {rule for variant in variants for rule in variant.replacements}


def test_two_classes_share_a_name_only_as_counterparts_in_two_games():
    homes = defaultdict(list)
    for folder in (Path(import_module(package).__file__).parent for package in PACKAGES):
        for path in folder.rglob("*.py"):
            for node in ast.parse(path.read_text("utf-8")).body:
                if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                    homes[node.name].append(path.relative_to(folder.parent).with_suffix("").parts)

    def role(parts):
        return tuple("GAME" if part in OUR_GAMES else part for part in parts if part != "__init__")

    assert {name: found for name, found in homes.items() if len(set(map(role, found))) > 1} == {}


def test_what_the_quick_run_does_not_collect_is_marked_for_the_slow_one():
    files = list(Path(__file__).with_name("slow").glob("test_*.py"))
    assert files
    assert [
        file.name for file in files if "pytestmark = pytest.mark.slow" not in file.read_text("utf-8")
    ] == []
