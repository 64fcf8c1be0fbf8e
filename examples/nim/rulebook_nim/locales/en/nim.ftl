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
