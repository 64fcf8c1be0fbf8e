coverage-rule = exercises: { $exercises }; lessons: { $lessons }; misconceptions: { $misconceptions }
coverage-examples = { $game }: the manual's examples
coverage-ok = replays; lessons: { $lessons }
coverage-not-ok = DOES NOT REPLAY; lessons: { $lessons }
coverage-failing = The exercise “{ $exercise }” doesn't replay as its file says, so it is not counted.
coverage-no-rulebook = It declares no rulebook, so there are no rules to list.
