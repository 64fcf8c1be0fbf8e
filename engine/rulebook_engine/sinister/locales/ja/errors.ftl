bad-tile = 「{ $given }」はタイルではありません。タイルはa1からe5までで、b3のように書きます。
bad-space = 「{ $given }」はスペースではありません。a1からe5のタイルとスペースの番号を、b3.1のように書きます。
bad-line = 「{ $given }」は点線ではありません。a1からe5のタイルと2つのスペースを、b3.1-2のように書きます。
bad-effect = 「{ $given }」は語の数が合いません。効果は「heal 2」「walk 3」「minion」「take any」のように書きます。
bad-class-effect = 「{ $given }」はクラスカードにしか書けません。
bad-options = 「{ $given }」は選択肢になっていません。「heal 1 or take any」のように、2～{ $most }個の効果を「or」でつないでください。
bad-passive-option = 「{ $given }」には継続的な能力が含まれています。継続的な能力は選択肢にできません。
bad-long-text = カードの文章は{ $most }文字までです。
bad-deck-size = デッキは同じカードも数えて{ $most }枚までですが、{ $given }枚あります。
bad-not-there = 取り除くものがそこにありません。
bad-shard-effect = 「{ $given }」は魂の欠片を指していますが、効果に欠片は指定できません。
bad-empty-name = 名前は空にできません。
bad-long-name = 名前は{ $most }文字までです。
bad-edges = 「{ $given }」は辺の指定ではありません。N、E、S、Wの文字で書きます。
bad-edge-twice = このタイルで辺{ $given }が2回指定されています。1つの辺に開くスペースは1つまでです。
bad-line-ends = 点線は、異なる2つのスペースを結ぶ必要があります。
bad-line-twice = 同じ点線が2回指定されています。
bad-twice = { $given }が2回指定されています。

bad-classes-count = プレイヤー{ $players }人に対してクラスが{ $given }個あります。クラスを減らすか、「players」を指定してください。
bad-classes-seat = { $players }人プレイでは「{ $seat }」の席を使いません。別の席にするか、「players」を指定してください。
bad-classes-card = このクラスのカードは、{ $seat }が「{ $held }」として使っています。同じカードは1枚しかありません。
bad-classes-side = クラスを指定するとカードの面も決まります。この席は「sides」から外してください。
bad-pack-hallway = マップの中央に置くタイル「{ $tile }」がパックにありません。
bad-pack-short =
    { $part ->
        [school] このパックではゲームを準備できません。廊下以外の学校タイルが{ $needed }枚必要ですが、{ $given }枚しかありません。
        [swamp] このパックではゲームを準備できません。沼地タイルが{ $needed }枚必要ですが、{ $given }枚しかありません。
        [story] このパックではゲームを準備できません。ストーリーカードが{ $needed }枚必要ですが、{ $given }枚しかありません。
        [rituals] このパックではゲームを準備できません。儀式カードが{ $needed }枚必要ですが、{ $given }枚しかありません。
       *[classes] このパックではゲームを準備できません。クラスカードが{ $needed }枚必要ですが、{ $given }枚しかありません。
    }
bad-pack-sides = クラスカードは両面までですが、{ $classes }がすべて同じカード番号です。
bad-pack-place = 「{ $card }」に必要な場所がどのタイルにもないので、このパックではゲームを準備できません。{ $problem }

bad-few-players = プレイヤーはblue、red、green、yellowのうち2〜4人が必要です。
bad-face-down =
    { $thing ->
        [pawn] { $tile }は裏向きなので、ポーンは置けません。
        [item] { $tile }は裏向きなので、アイテムは置けません。
        [minion] { $tile }は裏向きなので、ミニオンは置けません。
       *[portal] { $tile }は裏向きなので、ポータルは置けません。
    }
bad-no-space = スペース{ $space }はありません。そのタイルのスペースは{ $count }個です。
bad-no-line = ポータルを置く点線{ $line }がありません。
bad-hallway-down = 中央のタイルはささやく廊下なので、必ず表向きです。
bad-item-count = アイテムは全部で{ $most }個までです。
bad-ritual-count = 儀式デッキと引いたカードは、合わせて{ $most }枚までです。
bad-health-total = 魔術師の体力とプレイヤーが持つ欠片の数は、合わせて{ $most }までです。
bad-shard-discarded = 魂の欠片が捨て山に入ることはありません。
bad-minion-count = ミニオンは{ $most }体しかいません。
bad-unmarked-win = 魔術師の体力が0なのでゲームは終わっており、フェーズは「won」のはずです。
bad-unmarked-minions = ミニオンが8体とも出ているのでゲームは終わっており、フェーズは「lost」のはずです。
bad-unmarked-story = ストーリーカードがないとターンは始められません。そのゲームは終わっており、フェーズは「lost」です。
bad-false-win = 魔術師の体力が{ $health }残っているので、勝利ではありません。
bad-false-loss = ストーリーカードが残っていて、ミニオンも8体未満なので、敗北ではありません。
bad-story-phase = ストーリーカードを引く前は、アクションは4回、ブーツの移動は0回で、特殊アクションは未使用のはずです。
bad-choice = フェーズが「choice」になるのは、「drawn」の儀式カードか「pending」の効果の、どちらか一方が答えを待っているときだけです。
bad-drawn = 引く儀式カードは3枚までで、選んでいる間アクティブプレイヤーは儀式を持っていません。
bad-cause = 「pending」と「cause」は一緒に指定します。儀式をcauseにできるのは、アクティブプレイヤーが儀式を持っているときだけです。
bad-pending = 保留中の最初の効果は、「or」の選択、「by-hand」、または取れるアイテムがマップにあるtakeのいずれかにしてください。
