title = キングズガード
seat-player = あなた

card-fighter = ファイター
card-armor = アーマー
card-knight = ナイト
card-lancer = ランサー
card-archer = アーチャー
card-wizard = ウィザード
card-king = キング
card-kobold = コボルド
card-golem = ゴーレム
card-ogre = オーガ
card-dragon = ドラゴン
card-demon = デーモン
placed-card =
    { $which ->
        [letter] { $name }{ $detail }
        [line] ライン{ $line }の{ $name }
        [bottom] ライン{ $line }のいちばん下の{ $name }
        [top] ライン{ $line }のいちばん上の{ $name }
        [queued] ライン{ $line }の下から{ $detail }体目の{ $name }
       *[only] { $name }
    }
placed-card-lettered = { $name }{ $letters }
marked-cells =
    { $count ->
        [1] 印のマス
       *[other] 印の{ $count }マス
    }
marked-cells-lettered = マス{ $letters }
marked-cells-unmarked =
    { $count ->
        [1] あるマス
       *[other] { $count }個のマス
    }
marked-cells-located = { $places }
own-name = { $name }

form-fighter-pair = ファイター横2体
form-fighter-file = ファイター縦2体
form-fighter-square = ファイター方陣
form-fighter-three = ファイター横3体
form-armor-file = アーマー縦2体
form-armor-pair = アーマー横2体
form-armor-three = アーマー横3体
form-knight-left = ナイト左突撃
form-knight-right = ナイト右突撃
form-lancer-file = ランサー縦2体
effect-attack = 全員で1回、アタック{ $attack }
effect-life = それぞれライフ{ $life }
effect-both = 全員で1回、アタック{ $attack }、それぞれライフ{ $life }
effect-none = 効果なし

deployment-balanced = バランス型
deployment-shield-wall = 盾の壁
deployment-spearhead = 中央突破型

phase-deploy = ユニットの配置
phase-spawn = モンスターの出現
phase-wheel = ホイール
phase-army = 自軍の攻撃
phase-monsters = モンスターの攻撃
phase-advance = モンスターの前進
phase-slide = ユニットのスライド
phase-won = 勝利
phase-lost = 敗北

move-swap = { $source }と{ $target }を入れ替える
move-ready = 戦闘を始める
move-spawn = モンスターを引く
move-spawn-on = ライン{ $lines }にモンスター{ $count }体を出す
move-wheel = ホイールを回す
move-wheel-army = 自軍を先攻にする
move-wheel-monsters = 自軍を後攻にする
move-attack =
    { $count ->
        [1] { $members }で{ $target }を攻撃する
       *[other] { $members }のフォームで{ $target }を攻撃する
    }
move-done = 攻撃を終える
move-enemy = モンスターの攻撃へ
move-advance = モンスターを進める
move-slide = { $source }を{ $target }へスライドする
move-end = ターンを終える
move-resign = 投了する

ruling-archers-blocked = アーチャーは、ほかのカードを越えて攻撃できません。
ruling-no-collapse = ダメージを受けたユニットは、フォームが崩れてライフが下がっても、もう一度攻撃されるまでは倒されません。
ruling-farthest-first = 同じラインでは、キングから遠いモンスターが先に攻撃します。
ruling-crowd-counts-all = ユニットに向いているアローを数えるとき、攻撃を終えたモンスターの分も数に入れます。
ruling-crowd-arrows-only = モンスターが攻撃対象を選ぶとき、アローの数だけを比べます。左右のモンスターの数は比べません。
placed-formation = 「{ $form }」
placed-formation-lettered = { $letters }の「{ $form }」
new-monster = { $name }
new-monster-lettered = { $name }{ $letters }
way =
    { $direction ->
        [up] 上
        [down] 下
        [left] 左
       *[right] 右
    }
way-to = { $cell }
move-attack-named =
    { $count ->
        [1] { $members }で{ $target }を攻撃する
       *[other] { $members }のフォームで{ $target }を攻撃する
    }
move-slide-named = { $card }を{ $way }へスライドする
