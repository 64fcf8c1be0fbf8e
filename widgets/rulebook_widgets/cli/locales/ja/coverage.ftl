coverage-rule = 練習問題：{ $exercises }問　レッスン：{ $lessons }　思い違い：{ $misconceptions }
coverage-examples = { $game }：説明書の例
coverage-ok = 再現できます　レッスン：{ $lessons }
coverage-not-ok = 再現できません　レッスン：{ $lessons }
coverage-failing = 練習問題「{ $exercise }」はファイルのとおりに進まないため、数えていません。
coverage-no-rulebook = ルールの一覧（rulebook）が宣言されていないため、表示するルールはありません。
