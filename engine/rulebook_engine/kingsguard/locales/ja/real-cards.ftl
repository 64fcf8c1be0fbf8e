## A game played with real cards

move-spawn-told = 引いたカード：{ $pairs }
move-spawn-none = 山札はもうない
move-card = { $name }のカードを入力する
move-form = { $name }のフォームを入力する
move-deck = { $name }の枚数を数え直す
event-card = ここからは、{ $name }はライフ{ $life }、アタック{ $attack }です。
event-form-entered = ここからは、{ $name }は入力した形と効果になります。
event-deck-corrected = 山札に残っている{ $name }は{ $count }枚です。
event-line-again = ラインカードは各ライン1枚と考えていましたが、ライン{ $line }がもう一度出ました。あとのモンスターは、先のモンスターの上のマスに置きます。
event-uncounted = こちらの計算では{ $name }は残っていませんが、そのまま出現させます。
event-deck-ran-out = これで山札はなくなりました。
refusal-real-spawn = 手元のカードを引いて、出たモンスターとラインを選んでください。
refusal-real-wheel = 手元のホイールを回して、出た結果を選んでください。
refusal-not-real-cards = カードを修正できるのは、実物のカードで遊ぶゲームだけです。
refusal-card-hurt = { $card }はダメージを受けています。その手を戻すか、両軍の攻撃が終わってから修正してください。
problem-face-arrows =
    { $side ->
        [unit] { $name }はユニットなので、アローはありません。
       *[monster] { $name }はモンスターなので、アローも書いてください。
    }
