puzzle-do = Do it
puzzle-predict = Predict it
puzzle-spot = Spot it
stars-of = { $stars } of { $most } stars
hint = Hint
show-answer = Show the answer
show-move = Show the move
try-again = Try again
once-more = Once more
next-exercise = Next exercise
next-question = Next question
skip-question = Skip this question
skip-question-short = Skip
choosing-question = Choosing a question…
question-number = Question { $number }

answer-label = { $answer }
answer-is = Answer: { $answer }
check-answer = Check my answer
choose-first = Choose your answer first.
choose-place = Choose a place on the board.
choose-places = Choose every such place on the board, if any. Choose one again to deselect it.
places-chosen = Your choice: { $places }
place-list = List of places
place-not-offered = Choose among the places with a dashed outline.
spot-start = At the start
spot-how = Play the steps through in your head, and choose the wrong one.
spot-how-boards = Choose a step to see the board as its player left it.
right-answer = Right: { $answer }
shown-answer = That is the answer: { $answer }. You were shown it, so it counts as a miss and its rule will come up again.
answers-compared = You answered “{ $given }”, but the answer is “{ $answer }”.
other-reading = That is no mistake: it is right at a table that rules as follows. Answer by the ruling given above.
several-misreadings = More than one misreading leads to that.
as-assumed = As assumed
as-assumed-in = As assumed in { $number }
in-fact = In fact
board-as-assumed = The board shows what that assumption would lead to.
both-outcomes = Show both outcomes
working-below = The steps that lead to it are below.
working = The steps to the answer
working-refused = Not allowed: { $step }

task-moves = Moves: { $moves } of at most { $budget } · shortest solution: { $par }.
task-moves-at-first = { $moves } Everything that you play counts as one move.
task-stuck = The goal isn't reached, and no move is left to make.
move-not-needed = The rules allow that, but this exercise is to be solved without that kind of move.
solved-at-par = Solved, in the fewest moves!
solved = Solved in { $moves } moves. It can be done in { $par }.
take-back =
    { $moves ->
        [one] Take back 1 move
       *[other] Take back { $moves } moves
    }

lesson-stars = Stars in this lesson: { $stars } of { $most }
more-practice = More practice ({ $count })
lesson-finished = ✓ That finishes the lesson.
lesson-passed = ✓ Lesson done. Stars, with more practice: { $stars } of { $most }
lesson-done = Every exercise is solved, with { $stars } of { $most } stars.
reset-lesson = Reset this lesson
reset-question = Clear your stars in this lesson? Other lessons keep theirs.
reset-confirm = Clear them
reset-keep = Keep them

practice-covers = Drills on these rules: { $rules }.
practice-tally = Right so far: { $right } of { $asked }.
practice-due =
    { $count ->
        [0] No rule is due for review.
        [one] 1 rule is due for review.
       *[other] { $count } rules are due for review.
    }
diagnosis = Several of your answers point to the same misunderstanding.
refresher =
    { $count ->
        [one] You have missed this rule twice running, so here it is before the next question.
       *[other] You have missed these rules twice running, so here they are before the next question.
    }
worked-example = After two misses, an example worked out:

exam-length = An exam of { $count } questions, on rules that the manual states.
exam-progress = Question { $number } of { $count }
exam-starts-again = The tutor has been updated and its questions have changed, so this exam has to start again. The answers that you gave still count toward how well you know each rule.
exam-goes-back = The tutor has been updated and some questions have changed, so this exam goes on from question { $number }. All the answers that you gave still count toward how well you know each rule.
exam-outdated-result = The tutor has been updated, so the questions of your last exam can't be shown again. Its score is kept on the dashboard. Here is a new exam.
exam-ready = You are ready to play.
exam-nearly-ready = Not quite ready yet.
exam-not-ready = You need more practice before you explain the game.
exam-score = You got { $right } of { $asked } right.
exam-reread = Rules to reread
exam-review = Look at question { $number }
exam-back = Back to the result
exam-last-result = Back to that result
exam-again = Take a new exam
exam-go-play = Play a game
exam-go-practise = Practise these rules
full-exam-open = Full exam, to explain the game
full-exam-passed = You know the rules well enough to explain the game.
quick-exam-open = Five-minute exam
quick-exam-length = A five-minute exam of { $count } questions, on what the first game taught.
quick-exam-changed = The tutor has been updated and some questions have changed, so this exam goes on from the first of those.
quick-exam-last-result = Your last result
quick-exam-not-ready = Not ready yet. Go over these, then try again.
quick-exam-relearn = See it in the first game
quick-exam-reread = Read the rule
quick-exam-one-way = One way to do it:
quick-exam-moves-left = Moves left: { $moves }
quick-exam-give-up = I don't know
quick-exam-done = Done!
quick-exam-not-done = Not this time. You can see how at the end.
stars-later = Hints or wrong answers have cost you stars this time. After { $hours } hours you can try again for all three.
learner-at-work = Now learning: { $name }
exercise-tab = { $number } { $stars }
