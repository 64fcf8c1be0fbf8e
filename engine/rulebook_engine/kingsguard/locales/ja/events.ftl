event-army = 自軍はユニット{ $count }体と、その後ろのキングです。
event-deck = モンスターカード{ $count }枚をシャッフルし、裏向きの山札にします。
event-deploy = ユニットを枠の中に並べました。戦闘の前なら自由に入れ替えられます。
event-swap = { $one }と{ $other }を入れ替えます。
event-ready =
    { $count ->
        [0] 配置が決まりました。フォームはありません。
       *[other] 配置が決まりました。フォームは{ $count }個あります。
    }
event-form-made = { $cards }で「{ $form }」ができました（{ $effect }）。
event-form-broken = { $form }が崩れました。
event-turn = 第{ $turn }ターンを始めます。

paired-with-line = { $name }はライン{ $line }
event-draw = モンスターを{ $count }枚引き、ラインカードと組にします。{ $pairs }です。
event-deck-empty = 山札がないので、モンスターは出現しません。
event-appear = { $name }がライン{ $line }の最前線、{ $card }のすぐ上に出現します。
event-appear-open = ライン{ $line }にはカードがないので、{ $name }は{ $rank }段目に出現します。

event-wheel-army = ホイールは「先攻」です。自軍から攻撃します。
event-wheel-monsters = ホイールは「後攻」です。モンスターから攻撃します。
event-next-army = モンスターの攻撃が終わりました。次は自軍の攻撃です。
event-next-monsters = 次はモンスターの攻撃です。
event-next-advance = 両軍の攻撃が終わりました。次はモンスターの前進です。

event-reach-melee = { $card }が、隣にいる{ $target }をアタック{ $strength }で攻撃します。
event-reach-archer = { $card }が、まっすぐ先にいる{ $target }をアタック{ $strength }で射撃します。
event-reach-wizard = { $card }が、{ $target }をアタック{ $strength }で攻撃します。距離は関係ありません。
event-form-attack = { $form }が、全員で1回、{ $target }をアタック{ $strength }で攻撃します。
event-separate = メンバーが別に攻撃したので、{ $form }はこのターン攻撃できません。
event-hit = { $card }に命中します。ライフ{ $life } − アタック{ $strength } ＝ { $left }です。
event-removed = { $card }は倒されました。
event-done =
    { $count ->
        [0] 自軍の攻撃を終えます。攻撃できるユニットはもういません。
       *[other] 自軍の攻撃を終えます。まだ攻撃できる{ $count }体はパスします。
    }
event-recover = 生き残った{ $count }体（{ $cards }）のライフが全回復します。

event-no-monsters = 盤上にモンスターがいないので、攻撃はありません。
event-order-first = モンスターはライン1から右へ順に攻撃します。最初は{ $card }です。
event-order = 次は、残りのうち最も左にいる{ $card }の番です。
event-order-nearest = { $card }の番です。残りのうち最も左のラインで、キングに最も近いからです。
event-order-farthest = { $card }の番です。残りのうち最も左のラインで、キングから最も遠いからです。
event-arrows =
    { $count ->
        [0] { $card }のアローの先にユニットはいないので、何もしません。
        [1] { $card }のアローの先にいるのは1体だけなので、{ $cards }を攻撃します。
       *[other] { $card }のアローの先には{ $count }体います（{ $cards }）。この中から1体を選びます。
    }
count-on-card = { $card }には{ $count }体
event-crowd = 自分とまだ攻撃していないモンスターのうち、何体が狙っているかを数えます。{ $counts }です。
event-crowd-all = 自分も含めて、何体のモンスターが狙っているかを数えます。{ $counts }です。
event-sides =
    { $fuller ->
        [left] まだ決まらないので、ほかのモンスターを左右に分けて数えます。左に{ $left }体、右に{ $right }体なので、左を狙います。
        [right] まだ決まらないので、ほかのモンスターを左右に分けて数えます。左に{ $left }体、右に{ $right }体なので、右を狙います。
       *[neither] まだ決まらないので、ほかのモンスターを左右に分けて数えます。左に{ $left }体、右に{ $right }体で、差はありません。
    }
life-of-card = { $card }はライフ{ $life }
event-sure =
    { $count ->
        [0] 確実に倒せる相手を探します。{ $lives }なので、アタック{ $strength }ではどれも倒せません。
       *[other] 確実に倒せる相手を探します。{ $lives }なので、アタック{ $strength }で倒せるのは{ $cards }です。
    }
event-choice-enemy-crowd = 最も多くのモンスターに狙われている{ $card }を選びます。
event-choice-side = 残った候補のうち、モンスターが多い側にいちばん寄っている{ $card }を選びます。
event-choice-enemy-sure = モンスターは{ $card }を確実に倒せるので、このユニットを選びます。
event-choice-tie = それでも決まらないので、左にいるユニット、同じラインなら上にいるユニットを選びます。{ $card }です。
event-form-life = { $card }は「{ $form }」を組んでいるので、ライフは{ $printed }ではなく{ $life }です。
event-life-lost = フォームが崩れたので、{ $card }のライフは{ $old }から{ $new }に下がります。
event-collapse = { $card }はすでに{ $damage }ダメージを受けています。フォームが崩れてライフが残らないため、すぐに倒されます。

event-advance = { $monster }は{ $count }マス進み、{ $card }のすぐ上で止まります。
event-advance-open = { $monster }は、さえぎられずに{ $count }マス進みます。
event-advance-none = どのモンスターも下のマスが空いていないので、前進しません。
event-slide = { $card }が{ $way }へスライドします。

event-win = 盤上にも山札にもモンスターはいません。キングを守り抜きました。勝利です！
event-breach = { $card }がキングと同じ段に達しました。敗北です。
event-resign = 投了しました。敗北です。
event-swap-empty =
    { $count ->
        [0] どちらも空きマスなので、何も変わりません。
       *[other] { $card }を空きマスへ移します。
    }
