fault = Something went wrong on our side. The board still works: try again, or undo.
storage-full = This browser's storage is full, so the latest change was not saved. What was saved before is safe. Download a copy to keep your work, or clear old games on a play page.
storage-blocked = This browser blocks storage, so nothing is saved when you leave the page. Download a copy to keep your work.
source-stated = from the manual
source-stated-meaning = The manual states this.
source-inferred = our ruling
source-inferred-meaning = The manual doesn't settle this, so we inferred it. Your table may read it differently.
source-stand-in = stand-in
source-stand-in-meaning = The manual's pictures and card faces are lost, so we invented this. Your box will differ.
source-own = your pack
source-own-meaning = This comes from your own box: you changed it, or confirmed it.
source-partly-own = partly yours
source-partly-own-meaning = You changed some of this. The rest is still our guess, until you change or confirm it in your box.
ruling-because = { $ruling } Why: { $reason }
origin-manual = the manual's example
origin-manual-meaning = What happens is the manual's. Its picture is lost, so the layout is our reconstruction, and whatever the text doesn't fix is a stand-in.
origin-ours = our example
origin-ours-meaning = The manual has no example of this, so we made one. Its layout and cards are stand-ins.
refused = Not allowed.
board-label = Game board. Arrow keys move over it, and Enter chooses.
board-in-words = The board in words, and keys
keys-help = Keys: arrows and Enter on the board; N next, B back, P play, U undo, M to list or type a move.
step-count = Step { $step } of { $steps }
back = Back
next = Next
play = Play
pause = Pause
from-the-start = From the start
next-example = Next example
example-menu = Example
earlier-events =
    { $count ->
        [one] 1 earlier step
       *[other] { $count } earlier steps
    }
before-the-move = This is how things stood.
carry-on = Carry on
watch = Watch step by step
zoom-in = Zoom in
zoom-out = Whole board
game-won = You win!
game-lost = The game is lost.
cancel = Cancel
undo = Undo
restart = Restart
move-entry = List of moves
move-list = Moves open now
move-choose = Choose a move…
move-typed = Or type a move
move-make = Make this move
sandbox-title = Try it yourself
sandbox-meaning = The rules on this board are the real ones. Its layout and cards are ours, except where the manual describes them or you loaded your own.
preview-how-to-run = This is only a preview. To bring it to life, choose Run ▸ Run All Cells in JupyterLab.
waiting-for-answer = No answer has come yet, so the screen may be behind. Still trying…
other-way-copy = No file? Copy its text
other-way-copy-advice = Keep this text in a note or a message. It can be pasted wherever the tutor asks for the file.
other-way-copy-action = Copy the text
other-way-copied = Copied
other-way-paste = No file? Paste its text
other-way-paste-advice = Paste the whole text that you copied.
other-way-paste-action = Use this text
other-way-pasted = pasted text
other-way-close = Dismiss

## Under a tool's sign

undo-short = Undo
redo-short = Redo
restart-short = Restart
hint-short = Hint
coach-suggest-short = Suggest
watch-short = Watch
zoom-in-short = Zoom
zoom-out-short = Whole
move-entry-short = Moves
place-list-short = List
