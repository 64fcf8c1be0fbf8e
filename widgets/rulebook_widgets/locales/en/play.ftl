## Your own box

box-toggle = Pack and rulings
pack-load = Load a pack
pack-download = Download your pack
pack-earlier = Bring back the earlier box
pack-remove = Back to the stand-ins
rulings-intro = Where the manual is silent, your table may read it another way. Each switch below gives that other reading of one of these rules:
ruling-ours = No: keep our ruling
ruling-other = Yes: play it this way

## Play

setup-title = A new game
setup-prompt = The table is laid. Start straight away, or change the choices below first. The game is saved in this browser after every move.
setup-start = Start the game
setup-shuffle = Deal again
setup-return = Back to my game
seat-played-by = { $seat } is played by
solo-played-by = Played by
seat-person = A person
bot-planner = A strong bot
bot-greedy = A hasty bot
bot-random = A random bot
bot-play = Let the bot play { $seat }
saved-games = Saved games
saved-choose = Choose…
game-new = New game
game-upload = Open a game file
game-download = Download this game
game-delete = Delete this game
game-delete-really = Yes, delete it for good
game-keep = Keep it
redo = Redo
log-title = Log of the game, latest move first
log-slider = Go back and forth through the game
log-empty = Each move will be logged here with its rules.
log-move = { $number }. { $move }
log-start = Start

## The coach

coach-level = The coach
coach-level-guide = Explains each new rule
coach-level-warn = Only warns of blunders
coach-level-quiet = Speaks when asked
coach-careful = Careful.
coach-think-again = Think again
coach-anyway = Do it anyway
coach-suggest = Suggest a move
coach-advice = The coach suggests: { $move }.
coach-accept = Play it
coach-decline = Choose my own
guide-new-rule = New rule: { $title }.
review-open = Look back over the game
review-title = Turning points
review-plot = The coach's rough score of your prospects after each move. It is an estimate, not a probability.
review-go = Move { $number }
review-won = Won
review-lost = Lost

## The referee

referee-prompt = Tap the board to use: { $tool }
referee-group = Kind of tool
referee-answer = The answer
referee-rulings = It rests on:
referee-steps = The steps
referee-play-on = Play on
referee-try-short = Try a move
referee-details-short = Details
referee-start-short = Start from
referee-from-here-short = Edit this
referee-impossible = That position can't occur, so nothing was changed. { $problem }
referee-try = Try a move
referee-back = Back to setting up
referee-from-here = Set up from here
referee-details = Details
referee-start = Start from
referee-download = Download
referee-upload = Open a file
referee-cards-of-file = This position is played with the cards and rulings of its file, not with those of your box.
referee-box-lacks = Your box lacks something that is on this board, so the position keeps the cards and rulings that it was set up with.
referee-use-box = Use my box instead

## Saved games and their rulings

game-kept = The game as it was is kept under “Saved games”.
game-deleted-elsewhere = This game has been deleted in another tab. It is still here, and your next move saves it again.
rulings-in-force =
    { $count ->
        [0] Rulings: our usual ones
        [one] Rulings: 1 is switched
       *[other] Rulings: { $count } are switched
    }
rulings-stay = A game keeps the rulings that it began with. Those that you switch in your box apply to new games and to the referee.

## Bots' turns

bot-move = Let the bot play a turn
playback-skip = Skip

## The list of saved games

saved-entry =
    { $game }
    Begun { $time }
saved-game =
    { $result ->
        [won] Won
        [drawn] Drawn
        [lost] Lost
       *[unfinished] Unfinished
    } after { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
    { $players }. { $progress }
saved-seat = { $seat } ({ $who })
saved-unreadable = A game that can't be read
saved-newer = Newer games
saved-older = Older games
storage-nearly-full = Storage is nearly full. See below to make room.
storage-filling = This browser's storage is filling up with saved games. Make room, or new games will not be saved.
storage-filling-elsewhere = This browser's storage is filling up. Clear old games on another game's play page, or new games will not be saved.
old-games-download = Download old games…
old-games-check =
    { $count ->
        [one] Your oldest game is
       *[other] Your { $count } oldest games are
    } in the file. Check that it has arrived before you clear anything. “Open a game file” opens it.
old-games-keep = Keep them here
old-games-clear =
    { $count ->
        [one] I have the file: clear 1 game
       *[other] I have the file: clear { $count } games
    }
old-games-cleared =
    { $count ->
        [one] 1 game has
       *[other] { $count } games have
    } been cleared.
archive-choose = Games in the file: { $count }. Choose one to open.
archive-other-file = This file holds no saved games.

## The review

review-verdict =
    { $mistakes ->
        [0] The coach found no real mistake of yours.
        [one] The coach found 1 mistake of yours.
       *[other] The coach found { $mistakes } mistakes of yours.
    }
review-mistake =
    { $who ->
        [bot] Move { $number }: the bot's mistake
       *[person] Move { $number }: a mistake
    }
review-good-move =
    { $who ->
        [bot] Move { $number }: the bot's good move
       *[person] Move { $number }: a good move
    }
review-bad-luck = Move { $number }: an unlucky break
review-good-luck = Move { $number }: a lucky break
review-setback = Move { $number }: a setback
review-no-choice = There was nothing to choose here, and a blow like this was to be expected. The cause lies earlier.
review-made = The move was: { $move }.
review-made-by = { $seat }'s move was: { $move }.
review-better = Better: { $move }.
review-try = Try the better move
review-back = Back to the review
review-win-slipped =
    { $who ->
        [bot] Move { $number } decided the game: the bot let a sure win slip.
       *[person] Move { $number } decided the game: it let a sure win slip.
    }
review-loss-foreseen =
    { $who ->
        [bot] Move { $number } decided the game: the bot left the way open to this loss.
       *[person] Move { $number } decided the game: it left the way open to this loss.
    }
review-turned = The game turned most at move { $number }.
review-undecided = No single move decided the game.
review-only-bots = Bots have made every move.
review-too-soon = There is no move to look back on yet.
review-warning = The coach's warning: “{ $warning }”
review-had-better = The coach had a clearly better move.
review-other-mistakes = Other mistakes of yours ({ $count })
