plain = { $text }
bad-move = この手は語の数が合いません。「{ $sample }」のように書きます。
out-of-turn = 今はその手を打つ場面ではありません。
too-late = ゲームはもう終わっています。
only-seat = プレイヤー
game-unloadable = ゲーム「{ $game }」を{ $declared }から読み込めません：{ $reason }
game-misdeclared = エントリーポイント「{ $game }」には、同じID（小文字）を持つGameを指定してください。{ $declared }はこの条件に合いません。
