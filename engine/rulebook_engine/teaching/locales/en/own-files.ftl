own-opening = This is the starting position.
own-bare-goal = Reach this goal: { $conditions }
own-bare-moves = These moves are about to be played: { $moves }
own-no-exercise = This file has no [exercise] table, so it can only be shown as an example.
search-finds-nothing = No moves that a learner is offered reach the goal. The solution may rest on a draw or a spin that was chosen by hand.
