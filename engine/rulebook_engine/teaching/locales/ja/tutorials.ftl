tutorial-no-steps = チュートリアルには、学習者が手を指す [[tutorial]] のステップが必要です。
tutorial-move-count = 各ステップの `moves` の合計は{ $taken }ですが、ファイルの手は{ $moves }手です。
tutorial-refused-move = チュートリアルの手はすべて学習者が指すため、refused は付けられません。
tutorial-id-taken = ID「{ $id }」はすでに使われています。別のIDにしてください。
tutorial-no-words = このステップには文がありません。[words.ja] か [words.en] に「{ $id }」を加えてください。
tutorial-one-task = 1つのステップに書けるのは、`moves`、`tap`、`board = false` のどれか1つだけです。
tutorial-free-must-win = free のステップは最後の手を含み、その手でゲームに勝つ必要があります。
tutorial-too-wide = この free のステップから進める局面が{ $most }を超え、ヒントを出せません。手の種類か、盤面のものを減らしてください。
