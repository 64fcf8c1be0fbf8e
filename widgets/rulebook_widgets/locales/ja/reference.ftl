reference-search = ルールを言葉で検索
ask-label = ルールについて、自分の言葉で質問する
ask-game = 質問するゲーム
ask-any-game = すべてのゲーム
ask-found =
    { $count ->
        [0] 当てはまるルールが見つかりません。言い方を変えるか、カードやアクションの名前を入れてください。
        [1] このルールが答えになりそうです。
       *[other] 答えになりそうなルールが{ $count }件あります。近いものから順に表示しています。
    }
ask-figure = この文章の図：{ $title }
reference-figure = 説明書の図のページで見る
faq-heading = よくある質問
reference-show = 盤面で見る
reference-rule = ルール：{ $title }
reference-lesson = レッスン：{ $title }
