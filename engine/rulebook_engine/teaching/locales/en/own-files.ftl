own-opening = This is the starting position.
own-bare-goal = Reach this goal: { $conditions }
own-bare-moves = These moves are about to be played: { $moves }
own-no-exercise = This file has no [exercise] table, so it can only be shown as an example.
search-finds-nothing = No moves that a learner is offered reach the goal. The solution may rest on a draw or a spin that was chosen by hand.

making-too-long = An exercise's solution can have at most { $most } moves. Start from a later position.
making-met-at-start = This goal holds before any move is made. Add one that the moves bring about.
making-too-wide = There are too many ways to play here to find the shortest solution. Use fewer moves or fewer kinds of move, or take away pieces that don't matter.
