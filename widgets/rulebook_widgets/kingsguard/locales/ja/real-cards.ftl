## A game played with real cards

real-ask-monster =
    { $entered ->
        [0] モンスターとラインカードを引いてください。{ $of }体のうち、1体目はどれですか？
       *[other] ここまで：{ $pairs }。{ $of }体のうち、{ $number }体目はどれですか？
    }
real-pair = ライン{ $line }に{ $name }
real-monster = { $name } ×{ $left }
real-no-more = もう山札がない
real-ask-empty = 計算では、あと{ $left }枚残っています。山札は本当に空ですか？
real-not-empty = まだある
real-empty = 空になった
real-ask-line = { $name }と対になったラインカードはどれですか？
real-line = { $line }
real-ask-wheel = ホイールを回してください。どちらが出ましたか？
real-wheel-army = 先攻（自軍から）
real-wheel-monsters = 後攻（モンスターから）
real-more-monsters = ほかにも引いた
real-new-monster = ほかのモンスター
real-progress = 実物のカード。{ $progress }
summary-with-reason =
    { $reason ->
        [event-choice-enemy-crowd] { $hit }最も多くのモンスターが狙っているためです（独自の裁定）。
        [event-choice-side] { $hit }モンスターが多い側のユニットだからです。
        [event-choice-enemy-sure] { $hit }確実に倒せるためです。
        [event-choice-tie] { $hit }同じ条件なら左、次に上を選びます（独自の裁定）。
       *[only] { $hit }アローの先にほかのユニットはいません。
    }
real-ask-form = このフォームの形は推測です。正しい形が分かれば入力してください。
