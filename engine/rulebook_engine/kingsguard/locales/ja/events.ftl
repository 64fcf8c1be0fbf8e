event-army = 自軍はユニット{ $count }体と、その後ろのキングです。
event-deck = モンスターカード{ $count }枚をシャッフルし、裏向きの山札にします。
event-deploy = ユニットを枠の中に並べました。戦闘の前なら自由に入れ替えられます。
event-swap = { $one }と{ $other }のカードを入れ替えます。
event-ready =
    { $count ->
        [0] 配置が決まりました。フォームはありません。
       *[other] 配置が決まりました。フォームは{ $count }個あります。
    }
event-form-made = { $cells }で「{ $form }」ができました（{ $effect }）。
event-form-broken = { $cells }の「{ $form }」が崩れました。
event-turn = 第{ $turn }ターンを始めます。

paired-with-line = { $name }はライン{ $line }
event-draw = モンスターを{ $count }枚引き、ラインカードと組にします。{ $pairs }です。
event-deck-empty = 山札がないので、モンスターは出現しません。
event-appear = { $name }がライン{ $line }の最前線に出現します。{ $card }のすぐ上、{ $cell }です。
event-appear-open = ライン{ $line }にはカードが1枚もないので、{ $name }は{ $cell }に出現します。

event-wheel-army = ホイールは「先攻」です。自軍から攻撃します。
event-wheel-monsters = ホイールは「後攻」です。モンスターから攻撃します。
event-next-army = モンスターの攻撃が終わりました。次は自軍の攻撃です。
event-next-monsters = 次はモンスターの攻撃です。
event-next-advance = 両軍の攻撃が終わりました。次はモンスターの前進です。

event-reach-melee = { $card }が、隣にいる{ $target }をアタック{ $strength }で攻撃します。
event-reach-archer = { $card }が、まっすぐ先にいる{ $target }をアタック{ $strength }で射撃します。
event-reach-wizard = { $card }が、{ $target }をアタック{ $strength }で攻撃します。距離は関係ありません。
event-form-attack = { $cells }の「{ $form }」が、全員で1回、{ $target }をアタック{ $strength }で攻撃します。
event-form-attack-lettered = { $letters }の「{ $form }」が、全員で1回、{ $target }をアタック{ $strength }で攻撃します。
event-separate = メンバーが別に攻撃したので、{ $cells }の「{ $form }」はこのターン攻撃できません。
event-separate-lettered = メンバーが別に攻撃したので、{ $letters }の「{ $form }」はこのターン攻撃できません。
event-hit = { $card }に命中します。ライフ{ $life } − アタック{ $strength } ＝ { $left }です。
event-removed = { $card }はライフがなくなり、倒されました。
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
count-on-cell = { $cell }は{ $count }体
count-on-cell-lettered = { $letters }は{ $count }体
event-crowd = 各ユニットにアローを向けているモンスターを数えます（このモンスターと、まだ攻撃していないモンスター）。{ $counts }です。
event-crowd-all = 各ユニットにアローを向けているモンスターを、このモンスターも含めてすべて数えます。{ $counts }です。
event-sides =
    { $fuller ->
        [left] まだ決まらないので、ほかのモンスターを左右に分けて数えます。左に{ $left }体、右に{ $right }体なので、左を狙います。
        [right] まだ決まらないので、ほかのモンスターを左右に分けて数えます。左に{ $left }体、右に{ $right }体なので、右を狙います。
       *[neither] まだ決まらないので、ほかのモンスターを左右に分けて数えます。左に{ $left }体、右に{ $right }体で、差はありません。
    }
life-on-cell = { $cell }が{ $life }
event-sure =
    { $count ->
        [0] 残った候補から、確実に倒せるユニットを探します。残りライフは{ $lives }で、アタック{ $strength }ではどれも倒せません。
       *[other] 残った候補から、確実に倒せるユニットを探します。残りライフは{ $lives }で、アタック{ $strength }で倒せるのは{ $cells }です。
    }
event-choice-enemy-crowd = 最も多くのモンスターに狙われている{ $card }を選びます。
event-choice-side = 残った候補のうち、モンスターが多い側にいちばん寄っている{ $card }を選びます。
event-choice-enemy-sure = モンスターは{ $card }を確実に倒せるので、このユニットを選びます。
event-choice-tie = それでも決まらないので、左にいるユニット、同じラインなら上にいるユニットを選びます。{ $card }です。
event-form-life = { $card }は「{ $form }」を組んでいるので、ライフは{ $printed }ではなく{ $life }です。
event-life-lost = フォームが崩れたので、{ $card }のライフは{ $old }から{ $new }に下がります。
event-collapse = { $card }はすでに{ $damage }ダメージを受けています。フォームが崩れてライフが残らないため、すぐに倒されます。

event-advance = { $cell }の{ $name }は{ $count }マス進み、{ $card }のすぐ上で止まります。
event-advance-open = { $cell }の{ $name }は、さえぎられずに{ $stop }まで{ $count }マス進みます。
event-advance-none = どのモンスターも下のマスが空いていないので、前進しません。
event-slide = { $card }が{ $cell }へスライドします。

event-win = 盤上にも山札にもモンスターはいません。キングを守り抜きました。勝利です！
event-breach = { $card }がキングと同じ段に達しました。敗北です。
event-resign = 投了しました。敗北です。
