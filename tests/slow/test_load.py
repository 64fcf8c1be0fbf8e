import sys

import pytest

from tests.support.installing import run
from tests.support.servers import ROOT

pytestmark = pytest.mark.slow


def test_thirty_learners_finish_an_exercise_at_once():
    report = run(sys.executable, ROOT / "scripts/load_class.py", env={"PYTHONPATH": str(ROOT)})
    print(report)
    assert report.startswith("30 learners")
    assert "errors: 0" in report
