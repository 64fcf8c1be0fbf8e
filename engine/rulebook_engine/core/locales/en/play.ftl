plain = { $text }
bad-move = This move has too many or too few words. Write it like “{ $sample }”.
out-of-turn = This is not the moment for that move.
too-late = The game is over.
only-seat = Player
game-unloadable = The game “{ $game }” can't be loaded from { $declared }: { $reason }
game-misdeclared = The entry point “{ $game }” must name a Game whose id is the same, in lower case, but { $declared } is not one.
