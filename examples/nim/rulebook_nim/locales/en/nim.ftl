title = Nim
blurb = Take counters from one heap at a time, and be the one to take the last.
seat-you = You
seat-rival = Your rival

section-play = How to play
rule-take-heap-title = Taking
rule-take-heap = On your turn, take one or more counters, all from one heap.
rule-end-win-title = Winning
rule-end-win = You win if you take the last counter.
rule-end-lose-title = Losing
rule-end-lose = You lose if your rival takes the last counter.
ruling-last-loses = Whoever takes the last counter loses.

do-take = Take { $count } from heap { $heap }
refuse-none = You must take at least one counter.
refuse-too-many = Heap { $heap } has only { $size }.
event-take = { $taker } took { $count } from heap { $heap }.
event-end-win = No counter is left, and you have won.
event-end-lose = No counter is left, and you have lost.

example-copying-title = Copying your rival
example-copying = Two heaps are equal, and your rival is to move. Take from the other heap whatever they take.

exercise-even-up-title = Even them up
exercise-even-up = Make the one move after which you can copy your rival to the end.
exercise-even-up-why = With two equal heaps, you can answer every move, so the last counter is yours.

heaps = Counters in each heap: { $sizes }.
turn-you = Your turn
turn-rival = Your rival's turn
prompt = Tap a counter to take it, with all those to its right.

question-left = How many counters does heap { $heap } have afterwards?
drill-try = You try to take { $count } counters from heap { $heap }.
misconception-three-at-most = You may have assumed that a turn takes three counters at most.
misconception-three-at-most-fact = In fact you may take any number, even the whole heap.
refuse-limit = You may take { $most } at most.

tutorial-first-game-title = Your first game
tutorial-first-game-take = Take any number of counters from one heap. Tap the lit one to take two, and make the heaps equal.
tutorial-first-game-copy = Your rival took one. Make the heaps equal again.
tutorial-first-game-copy-hint = Take one from the longer heap.
tutorial-first-game-last = Your rival emptied heap 2. Take the last counter.
tutorial-first-game-won = Whoever takes the last counter wins.
