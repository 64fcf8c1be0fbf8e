argument-wrong = This should be { $wanted }, but it is { $given }.
argument-wanted =
    { $kind ->
        [path] the path of a file, as in "my-box.toml"
        [pack] the path of a pack file, or what load_pack() gave
        [edition] what load_pack() gave (new_game() is the usual way to make a match)
        [scenario] what load_scenario() gave
        [saved] the text that save() gave, or what load_scenario() gave
        [rules] a match's rules, as in match.rules
        [match] a match, as new_game() gives
        [start] an example's id, or a match
        [move] one move, spelled as in legal()
        [bot] a bot's name, or a function from a match to a move
        [question] a question in quotes
       *[name] a name in quotes
    }
argument-setup-and-position = A position is given, so there is nothing to deal. Leave out either it or: { $keys }.
