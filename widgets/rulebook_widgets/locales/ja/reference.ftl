reference-search = ルールを言葉で検索
reference-found =
    { $count ->
        [0] 当てはまるルールはありません。言葉を減らすか、別の書き方で試してください。
       *[other] { $count }件のルールが見つかりました。
    }
reference-show = 盤面で見る
reference-lesson = レッスン：{ $title }
