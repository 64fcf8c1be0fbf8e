## A game played with real cards

real-start = 実物のカードで遊ぶ
real-differ = 手元のカードと違う
real-choose-card = 修正するカードかフォームを選んでください。これまでのターンは変わりません。
real-counts = 山札に残っている枚数：
real-ask-done = 計算では、これが最後です。山札は空ですか？
real-done = 空になった
real-not-done = まだあれば、残りの枚数を選んでください。
real-ask-card = この値には推測が含まれています。手元のカードに合わせてください。
real-enter-card = 手元のカードに合わせてください。
real-name = 名前
real-name-needed = ほかのカードと重ならない名前を付けてください。
real-save = 保存する
real-skip = スキップ
real-skip-all = すべてスキップ
real-saved = 次回以降のゲームでも、この値を使います。
