summary-progress = { $turn }ターン目。モンスターは残り{ $monsters }体、ユニットは残り{ $units }体です。
summary-appear = 出現：{ $cards }。
summary-defeated = 自軍が倒したモンスター：{ $cards }。
summary-hit =
    { $life ->
        [0] { $monster }が{ $unit }を倒します。
       *[other] { $monster }が{ $unit }に{ $attack }ダメージ（残りライフ{ $life }）。
    }
summary-collapse = { $unit }はフォームのライフを失い、倒されます。
summary-weakened = { $unit }はフォームが崩れ、残りライフが{ $life }になります。
summary-no-hit = どのモンスターもユニットを攻撃しません。
summary-idle = 攻撃しないモンスター：{ $cards }。
summary-recovered = 生き残ったカードのライフは全回復します。
summary-way = { $card }が{ $cells }マス
summary-advance =
    { $count ->
        [0] 前進するモンスターはいません。
       *[other] モンスターの前進：{ $moves }。
    }
summary-regrouped =
    { $count ->
        [0] 自軍が並びを変えます。
       *[other] 自軍が並びを変え、{ $forms }を作ります。
    }
summary-broken = 崩れたフォーム：{ $forms }。
summary-wounded = 自軍がダメージを与えたモンスター：{ $cards }。
