event-setup-school = 中央にささやく廊下を表向きで置きます。残りの学校タイル8枚を混ぜて、そのまわりに裏向きで並べます。
event-setup-swamp = 沼地タイル16枚を混ぜて、学校の外側に裏向きで並べます。これで5×5のマップができました。
event-setup-items = アイテム{ $count }個を混ぜて、裏向きのドローパイルにします。捨て山の場所を空け、ポータルトークンも手近に置いておきます。
event-setup-reveal = 廊下の上下左右の4枚を、向きを選ばずにめくります。アイテムアイコンにはドローパイルから1個ずつ置きます。
event-setup-sorcerer = 邪悪な魔術師の出発点は、左上のタイルです。
event-setup-health = ミニオン8体をマップの横にまとめてサプライとし、ポイントボードで魔術師の体力を{ $health }に合わせます。
event-setup-story = ストーリーカードを混ぜます。{ $players }人なので、{ $removed }枚は見ないで箱にしまいます。
event-setup-pawns = 各自エイドカードを取り、色を決めます。ポーンは全員、ささやく廊下からスタートです。
event-setup-rituals = 儀式カードを混ぜてデッキにし、1人に1枚ずつ表向きで配ります。
event-setup-classes = クラスカードを1人に1枚ずつ配ります。どちらの面を使うかは自分で選べます。
event-setup-trackers = 全員、体力を5、レベルをIに合わせます。
event-setup-ready = 各自、ボードの横をバックパック用に空けておきます。最初のプレイヤーはランダムに決めます。今回は{ $player }からです。

event-story-drawn = { $player }がストーリーカード「{ $card }」を引きます。{ $players }人なので、魔術師は{ $steps }歩進みます。
event-last-story-drawn = { $player }が最後のストーリーカード「{ $card }」を引きます。これが最終ターンです。{ $players }人なので、魔術師は{ $steps }歩進みます。
event-walked =
    { $way ->
        [new-row] 行の端まで来たので、{ $sorcerer }は次の行の左端へ進みます。
        [start] 最後のタイルまで来たので、{ $sorcerer }は左上に戻ります。
        [face-down] { $sorcerer }が右へ進みます。裏向きのタイルも1歩です。
       *[plain] { $sorcerer }が右へ1歩進みます。
    }{ $left ->
        [0] ここで止まります。
       *[other] あと{ $left }歩です。
    }
event-struck =
    { $count ->
        [1] 魔術師が入ったタイルにいる{ $players }は、体力を1失います。
       *[other] 魔術師が入ったタイルにいる{ $players }は、それぞれ体力を1失います。
    }
event-walk-alone = カードの効果で魔術師が歩いたので、今回はミニオンを置きません。
event-minion-already = { $tile }にはもうミニオンがいるので、2体目は現れません。
event-minion-face-down = { $tile }は裏向きなので、ミニオンは現れません。
event-minion-placed = { $tile }は表向きなので、ミニオンが現れます。これで{ $count }体目です（全{ $most }体）。
event-minion-fought =
    { $count ->
        [1] { $players }はこのタイルのミニオンと戦い、体力を1失います。ミニオンはサプライに戻ります。
       *[other] { $players }はこのタイルのミニオンと戦い、それぞれ体力を1失います。ミニオンはサプライに戻ります。
    }
event-minion-harmless = ミニオンはだれも傷つけずにサプライへ戻ります。
event-event = 次はカードのイベントです。{ $text }
event-no-event = このカードのイベントでは、何も起きません。
event-actions = ストーリーカードの処理が終わりました。{ $player }はアクションを{ $actions }回まで行えます。
event-turn-passed = { $player }がターンを終えます。次は{ $next }の番で、ストーリーカードを引くところから始めます。

event-wrapped = マップの端はつながっているので、{ $tile }も隣です。
event-moved = { $player }は{ $space }へ移動します。
event-boots-step =
    { $left ->
        [0] ブーツでの移動なので、アクションは使いません。これが最後の1回です。
       *[other] ブーツでの移動なので、アクションは使いません。残りは{ $left }回です。
    }
event-sorcerer-met = { $player }は魔術師のいるタイルに入ったので、体力を1失います。
event-minion-spared = { $player }は{ $tile }のミニオンと出会う前に気絶したので、戦いは起きません。
event-exploring = { $player }のスペースは{ $tile }に向かって開いているので、探索できます。
event-revealed = { $tile }を表向きにします。タイルの向きは選べません。
event-icon-covered = { $icon }に、ドローパイルから引いた{ $item }を置きます。
event-icon-bare = ドローパイルも捨て山も空なので、{ $icon }には何も置きません。
event-pile-refilled = ドローパイルが尽きたので、捨て山を混ぜて作り直します。
event-sorcerer-uncovered = 魔術師は探索されたタイルにとどまります。ミニオンは置きません。

event-picked-up = { $player }は{ $item }を拾います。
event-picked-up-joined = ポータルで1つのスペースになっているので、{ $player }は移動せずに{ $item }を拾います。
event-dropped = { $player }は{ $item }を{ $space }に落とします。
event-used = { $player }は{ $item }を捨てて、その効果を使います。
event-emergency =
    { $plan ->
        [rotate] 緊急プランです。{ $player }はアクションを4回分使い、タリスマンなしでタイルを回します。
       *[portal] 緊急プランです。{ $player }はアクションを4回分使い、ペンダントなしでポータルを置きます。
    }
event-boots-on = { $player }は、追加のアクションなしで{ $moves }回まで移動できます。
event-boots-forfeited = ほかのアクションをしたので、ブーツの残り{ $lost }回の移動はなくなります。
event-healed = { $player }は体力を{ $gained }回復し、{ $health }になります。
event-healed-to-full = 回復量は{ $amount }ですが、上限は5なので、{ $player }が回復するのは{ $gained }だけです。
event-healed-nothing = { $player }の体力はすでに上限の5なので、回復しません。
event-turned = { $tile }が時計回りに{ $degrees }度回ります。上にあるものは、それぞれ元のスペースのままです。
event-portal = ポータルが{ $spaces }をつなぎます。これからは1つのスペースです。

event-take-offered = { $player }は、マップから取るアイテムを選びます。
event-nothing-to-take = 取れるアイテムがマップにないので、この効果は飛ばします。
event-taken = { $player }は{ $space }から{ $item }を取ります。
event-card-text = カードにはこう書かれています：{ $text }
event-hurt =
    { $count ->
        [1] { $players }は体力を{ $amount }失います。
       *[other] { $players }は体力を{ $amount }ずつ失います。
    }
event-or-offered = カードに選択肢があります。みんなで相談し、{ $player }が決めます。
event-chosen = { $player }が選びました：{ $text }
event-by-hand-offered = カードの指示を手動で処理するあいだ、進行を止めます。
event-changed = 手動の処理：{ $steps }。
event-done-by-hand = カードの指示を処理したので、続けます。
event-channelled = { $player }はこの場所でチャネルし、レベル{ $level }に上がります。
event-ability = { $player }はレベル{ $level }の特殊アクションを使います。{ $text }
event-free = 「フリー」なので{ $item }はいりません。ただし、アクションは1回使います。
event-passive = { $player }の継続的な能力が働きます。{ $text }
event-ritual = { $player }は「{ $place }」にいて、儀式「{ $ritual }」に必要な{ $items }を持っています。
event-ritual-spent = 儀式に使った{ $item }は捨て山に置きます。
event-ritual-not-spent = { $items }は儀式に使ってもなくならず、{ $player }の手元に残ります。
event-rituals-drawn =
    { $count ->
        [0] 儀式デッキが空なので、{ $player }は儀式なしで続けます。
        [1] { $player }は最後の儀式カードを引きます。
       *[other] { $player }は儀式カードを{ $count }枚引き、残す1枚を選びます。
    }
event-ritual-kept =
    { $others ->
        [0] { $player }は「{ $ritual }」を残します。
       *[other] { $player }は「{ $ritual }」を残し、ほかの{ $others }枚をデッキの下に入れます。
    }

event-wound-pickup-shard = 魂の欠片を拾ったので、魔術師に{ $damage }ダメージです。残り体力は{ $health }です。
event-wound-channel-damage = チャネルしたので、魔術師に{ $damage }ダメージです。残り体力は{ $health }です。
event-wound-ritual-resolve = 儀式カードを脇によけ、魔術師に{ $damage }ダメージを与えます。残り体力は{ $health }です。
event-sorcerer-healed = 魂の欠片が落ちたので、魔術師の体力が{ $amount }増えて{ $health }になります。

event-fainted = { $player }は体力が0になり、その場で気絶します。
event-faint-empty = { $player }のバックパックは空なので、落とすものはありません。
event-faint-dropped = { $player }は持ち物（{ $items }）をすべてその場に落とします。
event-faint-returned = { $player }はささやく廊下で目を覚まします。
event-faint-sorcerer = 廊下には魔術師がいますが、気絶して戻った{ $player }はダメージを受けません。
event-faint-minion = 廊下にいたミニオンは、ダメージなしでサプライに戻ります。
event-faint-recovered = { $player }の体力は{ $health }に戻ります。
event-faint-story =
    { $left ->
        [0] いちばん上のストーリーカードを見ないで除きます。チームは1ターンを失います。もう残っていないので、これが最終ターンです。
       *[other] いちばん上のストーリーカードを見ないで除きます。チームは1ターンを失います。残りは{ $left }枚です。
    }
event-faint-no-story = 除くストーリーカードはもうありません。これが最終ターンです。
event-faint-boots = 気絶したので、ブーツの残り{ $lost }回の移動はなくなります。
event-faint-goes-on = ターンは続きます。{ $player }のアクションは{ $left }回残っています。
event-faint-ends-actions = この卓の裁定により、{ $player }は残りのアクションを失います。

event-end-win = 魔術師の体力が0になりました。全員の勝利です！
event-end-story = ターンの最初に引くストーリーカードがありません。時間切れで、全員の負けです。
event-end-minions = ミニオンが8体すべてマップに出ました。全員の負けです。
event-end-before-ambush = ミニオンが8体すべてマップに出ました。最後の1体と戦うより先に判定するので、全員の負けです。
