"""The stateful property test of each activity, with more runs."""

from tests.activities.test_nothing_is_lost import check, each_activity, each_game


@each_game
@each_activity
def test_nothing_is_lost_over_many_runs(activity, game):
    check(activity, game, runs=20 if activity == "game" else 6)
