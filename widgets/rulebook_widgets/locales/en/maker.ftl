maker-open = Make an exercise or example
maker-play-first = To make an exercise or an example, play its moves on the board. A button then appears here.
maker-moves = The board is shown after your moves:
maker-back = Change the moves
maker-exercise = An exercise
maker-example = An example

maker-goal = The goal
maker-choose = Choose what the learner must achieve. If you choose several, all must hold at once.
maker-no-goal = These moves achieve nothing that can be a goal. Play on, or make an example of them.
maker-par =
    { $par ->
        [one] The shortest solution is 1 move.
       *[other] The shortest solution is { $par } moves.
    } The learner may make up to { $budget }, of the kinds that you used.
maker-shorter = There is a shorter solution than yours, and it will earn the three stars: { $moves }. To rule it out, add a goal or change the position.
maker-hidden = The solution depends on chance, or on a card or tile that the learner can't see. Tell them about it in the task.
maker-rule = The rule that it teaches

maker-words = The words
maker-languages = One language is enough. Where a box is empty, the other language's words are shown.
maker-language-en = English
maker-language-ja = Japanese
maker-box = { $part } ({ $language })
maker-title = Title
maker-task = Task, if not just the goal
maker-why = Explanation once it is solved
maker-opening = Opening comment
maker-before-move = Comment before move { $number }
maker-end = Closing comment
maker-start = This is the starting position.
maker-clear = Clear all the words
maker-unclear = Bring the last words back
maker-needs-title = Give it a title first.

maker-try = Try it as a learner
maker-preview = This is what a learner sees. Stars earned here are not kept.
maker-back-to-form = Back to the goal and words
maker-download = Download the file
maker-notebook = Download a notebook for it
maker-downloaded = Put { $file } beside your notebook, and show it with this line:
maker-file-has-more = This file has parts that this form doesn't keep, such as its lesson, refused moves or other goals. A new download will lack them.
maker-fold = Files and lessons
referee-reopened = That ended the game, so this is the position just before.
