tutorial-no-steps = A tutorial needs a [[tutorial]] step in which the learner moves.
tutorial-move-count = The steps' `moves` add up to { $taken }, but the file has { $moves }.
tutorial-refused-move = The learner makes every move of a tutorial, so none can be marked as refused.
tutorial-id-taken = The id "{ $id }" is taken. Give this step another.
tutorial-no-words = This step has no text. Add "{ $id }" to [words.en] or [words.ja].
tutorial-one-task = A step can have only one of `moves`, `tap` and `board = false`.
tutorial-free-must-win = A free step must hold the last moves, and they must win the game.
tutorial-too-wide = This free step leads to more than { $most } positions, which is too many for hints. Use fewer kinds of move, or fewer pieces.
