reference-search = Search the rules by word
ask-label = Ask about a rule, in your own words
ask-game = Which game
ask-any-game = Any game
ask-found =
    { $count ->
        [0] We found no rule about that. Try other words, or name the card or action.
        [one] This rule seems to answer it.
       *[other] These { $count } rules may answer it. The likeliest comes first.
    }
ask-figure = The figure for this passage: { $title }
reference-figure = See it among the manual's figures
faq-heading = Questions that players often ask
reference-show = Show it on the board
reference-rule = Rule: { $title }
reference-lesson = Lesson: { $title }
