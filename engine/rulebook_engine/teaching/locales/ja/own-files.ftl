own-opening = これが最初の局面です。
own-bare-goal = 次の目標を達成してください：{ $conditions }
own-bare-moves = これから次の手を進めます：{ $moves }
own-no-exercise = このファイルには [exercise] テーブルがないため、例としてしか表示できません。
search-finds-nothing = 学習者が選べる手では目標に届きません。引くカードやルーレットの結果を指定した手順になっていないか確認してください。

making-too-long = 練習問題の解答は{ $most }手までです。もっと後の局面から始めてください。
making-met-at-start = この目標は、最初から達成されています。手を進めて初めて達成できる目標を加えてください。
making-too-wide = 選べる手が多すぎて、最短の手順を調べきれません。手数か手の種類を減らすか、関係のないものを盤面からなくしてください。
