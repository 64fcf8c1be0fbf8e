question-allowed = これはルール上できるでしょうか？「{ $move }」
question-spot-forbidden = ルール上できない手順がひとつあります。どれでしょうか？
question-spot-result = どの手順もルール上できますが、結果を間違えているものがひとつあります。どれでしょうか？
spot-step = { $number }. { $move }
answer-yes = できる
answer-no = できない
answer-none = なし
titled-ruling = { $title }：{ $ruling }
working-step-is-fine = 手順{ $number }に間違いはありません。
working-wrong-step = 手順{ $number }をルールどおりに進めると、次のようになります。

hint-rule = 使うルール：{ $text }
hint-place = { $places }に注目しましょう。
hint-move = 次の一手：{ $move }
hint-answer = 答え：{ $answer }
hint-undo = ここからでは、残りの手数で目標に届きません。{ $moves }手戻せば、また届くようになります。
hint-undo-unproved = ここから先は手が多すぎて、調べきれません。{ $moves }手戻せば、ヒントで目標まで案内できます。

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
search-too-large = 探索が{ $most }手を超えるので、「par」は確認できず、ヒントも最短の手順にならないことがあります。「use」を絞るか、「budget」を下げてください。
par-not-shortest = 「par」は{ $par }手ですが、最短の解は{ $count }手です：{ $moves }
drill-played = ここから次の手を行います：{ $moves }。
drill-tried = ここから次の手を試みます：{ $moves }。
answer-alone = { $answer }
marked-places =
    { $count ->
        [1] 印の場所
       *[other] 印の{ $count }か所
    }
marked-places-located = { $places }
