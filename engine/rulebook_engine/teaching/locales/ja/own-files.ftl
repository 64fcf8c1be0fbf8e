own-opening = これが最初の局面です。
own-bare-goal = 次の目標を達成してください：{ $conditions }
own-bare-moves = これから次の手を進めます：{ $moves }
own-no-exercise = このファイルには [exercise] テーブルがないため、例としてしか表示できません。
search-finds-nothing = 学習者が選べる手では目標に届きません。引くカードやルーレットの結果を指定した手順になっていないか確認してください。
