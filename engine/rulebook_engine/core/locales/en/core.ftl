problem-at = { $where }: { $problem }
problem-with-note = { $problem } { $note }
problem-in-line = line { $number } (‹{ $line }›): { $problem }
problem-in-move = move { $number } (“{ $move }”): { $problem }
unknown-nearest = “{ $given }” is not known here. Did you mean “{ $nearest }”?
unknown-choices = “{ $given }” is not known here. Try one of: { $choices }.
unknown-none = “{ $given }” is not known here, where nothing is expected.
key-twice = The key “{ $key }” is given twice, in different spellings.
key-missing = The key “{ $key }” is missing.
not-integer = “{ $given }” is not a whole number.
not-boolean = “{ $given }” is neither true nor false.
not-text = { $given } should be text in quotes.
not-table = “{ $given }” should be a table of keys and values.
not-list = “{ $given }” should be a list in square brackets.
text-too-long = “{ $given }” is longer than the limit of { $most } characters.
number-range = { $given } is out of range: it must be from { $low } to { $high }.
length-range =
    { $given ->
        [one] There is 1 entry, but the limits are { $low } to { $high }.
       *[other] There are { $given } entries, but the limits are { $low } to { $high }.
    }
format-unknown = This version of Rulebook Tutor reads formats up to { $known }, and the file has format { $given }.
setup-and-position = The file has both [setup] and [position]. Keep one: [setup] deals a fresh game.
not-a-pack = This is a scenario, not a pack: a pack has components, and no position or moves.
other-game = This file is for another game: { $given }.
expected-other = { $key } should be { $expected }, but it is { $actual }.
was-allowed = It should be refused, but the rules allow it.
was-refused = It is refused by { $rule }. { $reason }
cited = { $words } [{ $rule }]
pointer-located = { $name } ({ $places })
pointer-lettered = { $name } { $letters }
cited-with-ruling = { $words } [{ $rule }] (our ruling)
refusal-text = Refused: { $reason }
refused-otherwise = It is refused by { $rule }, not by { $expected }.
match-summary =
    { $moves ->
        [one] { $game }, after 1 move
       *[other] { $game }, after { $moves } moves
    }
sentences = { $first } { $second }
