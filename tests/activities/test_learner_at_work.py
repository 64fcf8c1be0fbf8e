"""Who is at work when a progress file names nobody."""

from rulebook_engine.teaching.progress.record import Progress
from rulebook_engine.teaching.progress.record_file import write_progress
from tests.support.device import Device, dashboard


def test_a_broken_id_leaves_a_real_learner_at_work():
    text = write_progress(Progress().adding("Aki", 5).adding("Ben", 6).switched("nobody", 7))
    progress = Device({"progress:1": text}).open(dashboard).activity.saved.progress
    assert progress.learner.name.value == "Ben"
    assert "nobody" not in progress.everyone
