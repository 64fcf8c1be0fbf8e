reference-search = Search the rules by word
reference-found =
    { $count ->
        [0] No rule has those words. Try fewer, or another spelling.
        [one] 1 rule has those words.
       *[other] { $count } rules have those words.
    }
reference-show = Show it on the board
reference-lesson = Lesson: { $title }
