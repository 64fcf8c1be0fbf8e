file-warning = warning: { $warning }
pack-not-last = This command takes one pack, so only the last --pack is used.
places-unseen = These are not places on the board: { $places }. Check their spelling.
lesson-unknown = No lesson of the game, and no notebook beside this file, has this name. { $problem }
words-missing = These are missing, so stand-ins will be shown: { $parts }. Write them under [words.en] or [words.ja].
check-valid =
    { $warnings ->
        [0] { $file }: a valid file for { $game }.
        [one] { $file }: a valid file for { $game }, with 1 warning.
       *[other] { $file }: a valid file for { $game }, with { $warnings } warnings.
    }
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
export-pack-alone = --pack goes with --live. The plain export has no game, referee or box to use a pack in.
export-live-done = Wrote { $pages } pages, from { $start }. Put the folder on a web host and share its address. To try it here, run “python -m http.server” in the folder.
export-done = Wrote { $pages } pages. Start at { $start }
