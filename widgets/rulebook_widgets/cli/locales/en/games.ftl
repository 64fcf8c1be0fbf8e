check-game-sound =
    { $warnings ->
        [0] { $game }: no fault found, in { $pages } pages.
        [one] { $game }: no fault found, in { $pages } pages, but 1 warning.
       *[other] { $game }: no fault found, in { $pages } pages, but { $warnings } warnings.
    }
check-game-faulty =
    { $faults ->
        [one] { $game }: 1 fault. Mend it and check again, since it may hide others.
       *[other] { $game }: { $faults } faults. Mend them and check again, since they may hide others.
    }
check-games-installed = To check a game, name one that is installed: { $games }.
check-stuck = No move is legal, yet ending() says that the game is not over, in { $position }.
check-legal-refused = legal() lists “{ $move }”, but objections() refuses it, in { $position }.
check-unlisted-allowed = objections() allows a “{ $verb }” move that legal() doesn't list, so a learner could make it.
check-misspelled = The move that is written “{ $move }” is read back as another.
check-not-saved = A saved game comes back in another position. A move must depend on the position alone, dice included.
check-rule-unlisted = The rule “{ $rule }” is cited, but not listed.
check-bot-illegal = The { $bot } bot chose “{ $move }”, which is not a legal move.
check-no-text = The catalogues lack these messages, so ids are shown in their place: { $keys }.
check-answer-not-offered = The right answer, “{ $answer }”, is not among the question's choices.
check-same-drill = The drill for “{ $drill }” is always the same. Vary it with its argument, random.
check-not-a-notebook = { $file } can't be read as a notebook.
check-dead-link = The link to { $address } leads nowhere.
check-no-notebooks = It has no notebook in { $folder }.
check-moves = moves should be a tuple of subclasses of Move. A tuple of one needs its comma, as in “moves = (Take,)”.
check-not-a-dataclass = Write “@dataclass(frozen=True)” above the class { $move }.
check-unhashable = The position's “{ $field }” holds a list, set or dict. Make it a tuple.
check-not-a-tuple = { $what } should be a tuple, but is { $given }. A tuple of one needs its comma, as in “(a,)”.
check-unknown-place = A “{ $kind }” mark is never seen, since it names no Hotspot of the scene, such as “{ $place }”.
check-never-ends = No random game came to an end in { $moves } moves. See that play() assigns the fields that ending() reads.

export-game-left-out = The game “{ $game }” is left out, and the export starts again without it. { $failure }

record-changed = recorded  { $file }
record-unchanged = unchanged { $file }
record-failed = { $file } is left as it was, since a cell failed. { $problem }
record-nothing = { $name } is no notebook, no folder of notebooks, and no installed game that has any.
