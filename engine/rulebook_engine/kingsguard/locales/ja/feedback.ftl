working-move = 「{ $move }」{ $step }
working-monsters = 盤上に残っている{ $left }体に、新しい{ $drawn }体が加わって{ $sum }体です。
working-not-won = モンスターが盤上に{ $board }体、山札に{ $deck }体残っているので、まだ勝利ではありません。
working-not-lost = キングと同じ段に並んだモンスターはいないので、敗北でもありません。
working-survives = { $card }はライフ{ $life }で、{ $strength }より多いので生き残ります。
working-falls = { $card }はライフ{ $life }なので、アタック{ $strength }でライフがなくなります。
working-aims =
    { $count ->
        [0] { $card }のアローの先にユニットはいません。
       *[other] { $card }のアローの先にいるユニットは、{ $cards }だけです。
    }
working-reach-melee = { $card }は、{ $target }と縦か横に隣り合っています。
working-reach-archer = { $card }から{ $target }までは、まっすぐ{ $distance }マスです。
working-reach-wizard = { $card }の攻撃は、どこにいるモンスターにも届きます。
working-still-open = 「{ $move }」はまだできます。
working-out-of-reach = まだ攻撃できるユニットやフォームのうち、{ $target }に届くものはありません。
working-path =
    { $count ->
        [1] { $cell }へはスライド1回で行けます。
       *[other] { $cell }へはスライド{ $count }回（{ $way }）で行けます。
    }
working-no-path = { $cell }までは、空いたマスがつながっていません。
working-can-slide = { $card }は{ $way }へスライドできます。
working-hemmed-in = { $card }の隣には、枠の中の空いたマスがありません。

slip-army-strikes-first = ホイールの結果にかかわらず、自軍は先に（または同時に）攻撃できると考えたのかもしれません。
slip-army-strikes-first-fact = 実際には、「後攻」ならモンスターがすべて攻撃し終えてから自軍が攻撃します。
slip-slide-before-advance = モンスターが前進する前にスライドできると考えたのかもしれません。
slip-slide-before-advance-fact = 実際には、必ずモンスターが先に動きます。
slip-always-on-rank-0 = モンスターはいつも枠のすぐ外に出現すると考えたのかもしれません。
slip-always-on-rank-0-fact = 実際には、そのラインの今の最前線に出現します。
