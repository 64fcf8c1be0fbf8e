question-allowed = Do the rules allow this? { $move }
question-spot-forbidden = The rules forbid one of these steps. Which?
question-spot-result = Every one of these steps is allowed, but one was given the wrong result. Which?
spot-step = { $number }. { $move }
answer-yes = Yes
answer-no = No
answer-none = None
titled-ruling = { $title }: { $ruling }
working-step-is-fine = Nothing is wrong with step { $number }.
working-wrong-step = Here is step { $number } by the rules.

hint-rule = The rule to use: { $text }
hint-place = Look at { $places }.
hint-move = The next move: { $move }
hint-answer = The answer: { $answer }
hint-undo =
    { $moves ->
        [one] From here the goal can't be reached in the moves left. Taking back the last move mends that.
       *[other] From here the goal can't be reached in the moves left. Taking back { $moves } moves mends that.
    }
hint-undo-unproved =
    { $moves ->
        [one] There are too many ways on from here to try them all. Take back the last move, and the hints can lead you to the goal.
       *[other] There are too many ways on from here to try them all. Take back { $moves } moves, and the hints can lead you to the goal.
    }

goal-unreadable = “{ $given }” should be a key, a test and a value, as in “sorcerer_health <= 28”.
goal-no-such-key = The position has no “{ $given }”, either at the start or after the moves.
key-of-other-kind = This key belongs to exercises of the kind “{ $kind }”.
needs-moves = This exercise needs moves: a model solution, or the turn in question.
needs-goal = This exercise needs a goal: an [expect] table, or the key “goal”.
budget-below-par = The budget is below “par”, which is { $par }.
ask-about-nothing = “{ $given }” asks about something that this position doesn't have.
needs-one-wrong-step = Exactly one step should be wrong, but the number of wrong steps is { $count }.
goal-missed = The exercise's own moves don't reach this goal.
goal-at-start = The goal is reached before any move is made.
solution-not-permitted = This leaves out “{ $move }”, one of the exercise's own moves.
solution-over-budget = The exercise's own solution has { $moves } moves, but its budget is { $budget }.
key-of-examples = This has no effect in an exercise. Delete it.
search-too-large = Searching it takes more than { $most } moves, so “par” is not checked and hints may miss the shortest way. Narrow “use” or lower “budget”.
par-not-shortest = “par” is { $par }, but a shortest solution takes { $count }: { $moves }.
drill-played = Now this is played: { $moves }.
drill-tried = Now this is tried: { $moves }.
answer-alone = { $answer }
marked-places =
    { $count ->
        [one] the marked place
       *[other] the { $count } marked places
    }
marked-places-located = { $places }
