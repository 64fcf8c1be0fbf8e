maker-open = 練習問題や例を作る
maker-play-first = 練習問題や例を作るには、まず盤面で手を進めてください。進めると、ここにボタンが出ます。
maker-moves = 盤面は、次の手を進めたあとの状態です。
maker-back = 手順を直す
maker-exercise = 練習問題
maker-example = 例

maker-goal = 目標
maker-choose = 学習者に達成してほしいことを選んでください。複数選ぶと、すべてを同時に満たすことが目標になります。
maker-no-goal = この手順には、目標にできる変化がありません。さらに手を進めるか、例にしてください。
maker-par = 最短{ $par }手です。学習者は、この手順と同じ種類の手を{ $budget }手まで使えます。
maker-shorter = もっと短い解答があり、そちらが星3つになります：{ $moves }。避けるには、目標を加えるか局面を変えてください。
maker-hidden = この解答は、運か、学習者には見えないカードやタイルに左右されます。問題文で伝えてください。
maker-rule = この問題で教えるルール

maker-words = 文章
maker-languages = どちらか一方の言語だけでもかまいません。空欄には、もう一方の言語の文章を表示します。
maker-language-en = 英語
maker-language-ja = 日本語
maker-box = { $part }（{ $language }）
maker-title = 題名
maker-task = 問題文・空欄なら目標を表示
maker-why = 解けたあとの解説
maker-opening = 最初のコメント
maker-before-move = { $number }手目の前のコメント
maker-end = 最後のコメント
maker-start = これが最初の局面です。
maker-clear = 文章をすべて消す
maker-unclear = 消した文章を元に戻す
maker-needs-title = 先に題名を入力してください。

maker-try = 学習者として試す
maker-preview = 学習者にはこのように表示されます。ここで取った星は保存されません。
maker-back-to-form = 目標と文章に戻る
maker-download = ファイルを書き出す
maker-notebook = ノートブックも書き出す
maker-downloaded = { $file }をノートブックと同じフォルダーに置き、次の行で表示します。
maker-file-has-more = このファイルには、レッスン名、反則の手、ほかの目標など、この画面では扱えない部分があります。書き出し直したファイルには含まれません。
