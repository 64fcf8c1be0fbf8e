gallery-units = ユニット
gallery-monsters = モンスター
gallery-forms = フォームエフェクト
gallery-count = { $count }枚
gallery-reach =
    { $range ->
        [1] 射程は隣のマス
        [any] 射程は盤上すべて
       *[other] 射程は縦横{ $range }マス
    }
gallery-king = 1枚。移動も攻撃もせず、道もふさぎません。
gallery-life = ライフ{ $life }
gallery-attack = アタック{ $attack }
gallery-arrows = アロー{ $count }本
sourced-stated = { $value }（説明書）
sourced-inferred = { $value }（推定）
sourced-stand-in = { $value }（代用）
sourced-own = { $value }（パック）
gallery-shape-stated = 形は説明書どおり
gallery-shape-inferred = 形は例から推定
gallery-shape-stand-in = 形はこちらの推測
gallery-shape-own = 形は自分のパック

field-deployment = 最初の配置
begin-empty = 何もない盤面
begin-army = 全軍：{ $name }
tools-change = カードを変更
tool-remove = 外す
tool-hurt = ダメージを1足す
tool-spend = 攻撃済み
field-phase = ターンの段階
field-first = ホイール
field-first-army = 自軍が先攻
field-first-monsters = 自軍が後攻
field-deck = モンスターの山札
field-deck-untold = 未指定
field-deck-empty = なし
field-deck-last = 残り1枚：{ $name }
status-deck-untold = 山札は未指定なので、まだモンスターが残っているものとして扱います。
words-phase = 現在：{ $phase }。
event-monsters-done = モンスターの攻撃が終わりました。
event-next-turn = ターンを始めます。
ask-enemy = モンスターは誰を攻撃する？
ask-advance = どこまで前進する？
ask-both = 攻撃してから前進
ask-spawn = 新しいモンスターはどこに出る？
edit-no-card = { $cell }には変更できるカードがありません。
edit-life-one = { $card }はライフ1なので、ダメージを受けると倒されます。カードを外してください。
edit-not-a-unit = 攻撃済みにできるのは、自軍のユニットだけです。
edit-outside = ユニットを置けるのは、枠の中（1〜{ $ranks }段目）だけです。
edit-defeat-area = モンスターがキングの段にいれば、すでに敗北です。もっと上の段に置いて、どこまで前進するか調べてください。

lesson-ask-chance = このレッスンでは、何が出ることにしますか？
lesson-wheel = ホイール
lesson-choose = 選ぶ…
lesson-chance-done = 進める
