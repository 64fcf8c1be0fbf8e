game-left-out = The game “{ $game }” has a fault, so it is left out. To see what is wrong, run: rulebook-tutor check { $game }
game-part-misplaced = It was made with something other than this game. Give it the Game that the entry point names.
game-not-a-notebook = { $file } can't be read as a notebook.
