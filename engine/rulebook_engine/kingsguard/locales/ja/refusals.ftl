refusal-end-win = ゲームは勝利で終わっています。
refusal-end-king = モンスターがキングと同じ段に達し、ゲームは終わっています。
refusal-end-resign = 投了したので、ゲームは終わっています。
refusal-phase-deploy = まだ配置の途中です。ユニットを並べてから戦闘を始めてください。
refusal-phase-spawn = 今はできません。ターンの最初に、まずモンスターを引きます。
refusal-phase-wheel = 今はできません。まずホイールを回して、攻撃の順番を決めます。
refusal-phase-army = 今は自軍の攻撃です。攻撃するか、攻撃を終えてください。
refusal-phase-monsters = 今はできません。モンスターが攻撃する番です。
refusal-phase-advance = 今はできません。攻撃は終わり、ユニットより先にモンスターが前進します。
refusal-phase-slide = このターンに残っているのはスライドだけです。スライドするか、ターンを終えてください。
refusal-monsters-move-first = 移動は、いつもモンスターが先です。

refusal-king = キングは移動も攻撃もしません。
refusal-no-unit = { $cell }には、使えるユニットがいません。
refusal-no-monster = { $cell }には、攻撃できるモンスターがいません。
refusal-deploy-outside = { $cell }は枠の外です。ユニットは1段目から{ $ranks }段目に配置します。
refusal-deploy-same = 入れ替えるには、別々の2マスを選んでください。
refusal-spawn-count = 今回出現するのは{ $count }体なので、ラインカードは{ $given }枚ではなく{ $count }枚です。
refusal-spawn-repeat = ラインカードは各ライン1枚なので、同じラインは重なりません。

refusal-reach-melee = { $card }の攻撃は{ $target }に届きません。届くのは上下左右の隣のマスだけです。
refusal-reach-archer = { $card }からは{ $target }を狙えません。届くのは上下左右にまっすぐ、最大{ $most }マスです。
refusal-reach-wizard = { $card }の攻撃は{ $target }に届きません。
refusal-spent = { $card }は攻撃済みです。攻撃は、単独でもフォームでも1ターンに1回です。
refusal-form-once = { $card }は攻撃済みです。フォームの攻撃はメンバー全員で1回だけで、単独の攻撃と重ねることもできません。
refusal-separate = { $card }が攻撃済みなので、このフォームはこのターン攻撃できません。
refusal-life-only = 「{ $form }」はライフを上げるフォームで、フォームとしての攻撃はありません。
refusal-no-shape = { $cells }は、攻撃できるフォームになっていません。同じ種類のユニットが、決まった形に並んでいる必要があります。
refusal-not-covered = { $target }は、このフォームの攻撃先のマスにいません。

refusal-slide-outside = { $cell }は枠の外です。ユニットは枠から出られません。
refusal-slide-far = { $target }は{ $source }の隣ではありません。スライドは上下左右に1マスずつです。
refusal-slide-taken = { $card }がふさいでいます。スライドできるのは空いたマスだけです。
refusal-shot-blocked = { $card }からは{ $target }を狙えません。選んだ裁定では、間にあるカードが攻撃をさえぎります。
