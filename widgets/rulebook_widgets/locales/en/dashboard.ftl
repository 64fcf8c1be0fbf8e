welcome-named = Welcome back, { $name }.
continue = Continue
continue-at = { $game }: { $lesson }
start-learning = Start with lesson 1
start-first-game = Play your first game
up-next = Next: { $lesson }
review-count =
    { $count ->
        [one] 1 rule to review
       *[other] { $count } rules to review
    }
lesson-minutes = { $minutes } min
lesson-minutes-optional = { $minutes } min, optional
last-exam = Your last exam: { $right } of { $asked }.
last-exam-passed = Your last exam: { $right } of { $asked }. You are ready to play.

door-learn = Learn
door-learn-about = Lessons, practice, an exam
door-learn-about-static = Lessons, and the manual's examples
door-learn-about-small = The rules, step by step
door-table = At the table
door-table-about = A host's script, a coach, a referee
door-table-about-static = A host's script
door-table-about-small = A game with a coach
door-look-up = Look it up
door-look-up-about-small = Any rule
door-look-up-about = Any rule, and an aid to print
page-first-game = Your first game
page-ten-minutes = Teach a table
page-examples = The manual's examples
page-practice = Practice
page-exam = Am I ready to play?
page-play = Play with a coach
page-referee = Referee
page-box = Your own box
page-reference = Rule reference
page-aid = Player aid
page-glossary = Glossary

mastery-heading = How well you know each rule
mastery-new = Not met yet
mastery-shaky = Shaky
mastery-learning = Learning
mastery-solid = Solid
mastery-count = { $level }: { $count }

progress-heading = Learners and progress
progress-where = Your progress is saved in this browser as you go. Export it to move to another device, or to keep it when this site's address changes, as it does on Binder.
progress-at-risk = This browser may erase your progress and saved games after a week without a visit. Before a break, press “Export progress” under “Learners and progress” and download any game that you want to keep.
progress-export = Export progress
progress-import = Import progress
progress-not-imported = Nothing was imported, and your progress is as it was. { $problem }
learner-menu = Who is learning
learner-guest = Guest
learner-name = Name
learner-add = Add a new learner
learner-rename = Rename this learner
learner-now = Progress is now saved for { $name }.
learner-remove = Remove this learner
learner-remove-question = Remove { $name }, with all their stars and reviews? This can't be undone, so export the progress first if you may want it.
learner-remove-really = Yes, remove { $name }
learner-removed = { $name } has been removed.
keep-it = Keep it
import-whose = Whose progress is this? Nothing is added until you say.
import-whose-record =
    { $stars ->
        [one] { $name } in the file (1 star) is
       *[other] { $name } in the file ({ $stars } stars) is
    }
import-as-new = A new learner
import-as-known = The same person as { $name } here
import-as-nobody = To be left out
import-new-name = The new learner's name
import-too-large = The file holds more progress than one browser can keep.
import-confirm = Add this progress
progress-imported = The file's progress has been added.
page-lacks-part = { $game } doesn't have the part that the page “{ $page }” needs. See docs/adding-a-game.md.
