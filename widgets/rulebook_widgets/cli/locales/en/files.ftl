file-problem = { $file }: { $problem }
check-valid = { $file }: a valid file for { $game }.
replay-heading = { $file } ({ $game })
replay-move = { $number }. { $move }
replay-event = { $text } [{ $rule }]
replay-refusal = Refused: { $text } [{ $rule }]
replay-verdict =
    { $mismatches ->
        [0] All went as the file says.
        [one] 1 thing did not go as the file says:
       *[other] { $mismatches } things did not go as the file says:
    }
export-done = Wrote { $pages } pages. Start at { $start }
