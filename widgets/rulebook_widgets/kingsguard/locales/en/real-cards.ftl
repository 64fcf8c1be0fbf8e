## A game played with real cards

real-ask-monster =
    { $entered ->
        [0] Draw your monsters and line cards. Which is monster 1 of { $of }?
       *[other] So far: { $pairs }. Which is monster { $number } of { $of }?
    }
real-pair = { $name } on line { $line }
real-monster = { $name } ×{ $left }
real-no-more = No more cards
real-ask-empty = We count { $left } more to come. Is your deck really empty?
real-not-empty = I have more
real-empty = It is empty
real-ask-line = Which line card goes with the { $name }?
real-line = { $line }
real-ask-wheel = Spin your wheel. What does it show?
real-wheel-army = 先攻: army first
real-wheel-monsters = 後攻: monsters first
real-more-monsters = I drew more monsters
real-new-monster = Another monster
real-progress = Real cards. { $progress }
summary-with-reason =
    { $reason ->
        [event-choice-enemy-crowd] { $hit } The most monsters point at that unit (our ruling).
        [event-choice-side] { $hit } More monsters stand on that side.
        [event-choice-enemy-sure] { $hit } It picks a unit that it is sure to defeat.
        [event-choice-tie] { $hit } In a tie it picks the leftmost, then the top one (our ruling).
       *[only] { $hit } Its arrows point at no other unit.
    }
real-ask-form = We had to guess this formation's shape. If you know it, enter it.
