simulate-other-game = { $file } is a pack for another game: { $game }.
simulate-options = { $game } can't be played with these options: { $problem }
simulate-heading =
    { $games ->
        [one] { $game }: 1 game by the { $bot } bot, seed { $seed }
       *[other] { $game }: { $games } games by the { $bot } bot, seed { $seed }
    }
simulate-wins = Won: { $wins }, which is { $rate } (95% interval: { $low } to { $high })
simulate-draws = Drawn: { $draws }, which is { $rate }
simulate-endings = How the games ended:
simulate-ending = { $how } [{ $id }]: { $count }
simulate-stalled = Cut off and counted as lost
simulate-turns = Turns a game: median { $median }, from { $least } to { $most }
simulate-moves = Moves a game: median { $median }, from { $least } to { $most }
simulate-unseen =
    { $count ->
        [0] Every rule came up.
       *[other] Rules that never came up: { $rules }
    }
simulate-cost = Steps: { $steps }, in { $seconds } s of CPU
simulate-csv-and-json = The rows and the JSON can't both be printed. Give --csv a file to write.
simulate-csv-unwritten = The rows can't be written to { $file }: { $reason }.
