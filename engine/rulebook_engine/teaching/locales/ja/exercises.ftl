question-allowed = これはルール上できるでしょうか？「{ $move }」
question-spot = ルールに合わない手順がひとつあります。どれでしょうか？
spot-step = { $number }. { $move }
answer-yes = できる
answer-no = できない
answer-none = なし

hint-rule = 使うルール：{ $text }
hint-place = ここに注目しましょう：{ $places }
hint-no-place = この手は、盤上の特定の場所とは関係ありません。
hint-move = 次の一手：{ $move }
hint-answer = 答え：{ $answer }
hint-solved = もう目標を達成しています。
hint-undo = ここからでは、残りの手数で目標に届きません。{ $moves }手戻せば、また届くようになります。

goal-unreadable = 「{ $given }」は、「sorcerer_health <= 28」のようにキー、条件、値の順で書いてください。
goal-no-such-key = 開始時にも手順のあとにも、局面に「{ $given }」はありません。
key-of-other-kind = このキーは、種類が「{ $kind }」の練習問題で使うものです。
needs-moves = この練習問題には moves（模範解答、または問題にする手順）が必要です。
needs-goal = この練習問題には目標（[expect] テーブルか、キー「goal」）が必要です。
budget-below-par = 手数の上限が、最短手数の{ $par }手を下回っています。
ask-about-nothing = 「{ $given }」は、この局面にないものについて尋ねています。
needs-one-wrong-step = 誤った手順はちょうど1つにしてください。今は{ $count }個あります。
goal-missed = この練習問題に書かれた手順では、この目標を達成できません。
goal-at-start = 最初から目標が達成されています。
solution-not-permitted = この練習問題の手順にある「{ $move }」が含まれていません。
solution-over-budget = この練習問題の手順は{ $moves }手ですが、手数の上限は{ $budget }手です。
key-of-examples = 練習問題に書いても効果がありません。削除してください。
search-too-large = 探索が{ $most }手を超えるので、ヒントに時間がかかります。「use」を絞るか、「budget」を下げてください。
par-not-shortest = parは{ $par }手ですが、最短の解は{ $count }手です：{ $moves }
