bot-too-late = The game is over, so the bot has no move to give.
bot-arguments = This function should take one argument, the match, but it takes { $signature }.
bot-in-game = At move { $number } of the game with seed { $seed }: { $problem }
bot-moved = The bot left the match changed. It should return its move, and undo any that it tries.
bot-wrong-move = The bot returned { $move }. { $problem } Open now: { $legal }
bot-one-job = A bot of your own runs in this process only, so leave this at 1.
