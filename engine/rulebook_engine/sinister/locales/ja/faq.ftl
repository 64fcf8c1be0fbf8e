faq-hand-over = アイテムをほかのプレイヤーに渡せますか？
faq-hand-over-answer = アイテムを渡すには、1アクションで落とします。相手は自分のターンに同じスペースで、1アクションで拾います。
faq-hand-over-reason = 説明書はアクションをすべて挙げていますが、アイテムを渡すアクションはありません。
faq-hand-over-board = 青は赤にハーブを渡したいと思っています。2人とも廊下にいます。

faq-diagonal = 斜めに移動できますか？
faq-diagonal-answer = ポーンの移動は縦か横だけです。角だけで接しているタイルへは、少なくとも2回の移動が必要です。
faq-diagonal-reason = 説明書は「隣接」を定義していませんが、例に出てくる移動は縦と横だけです。
faq-diagonal-board = 廊下にいる青は、右上のタイルへ行こうとしています。

faq-share-a-space = 2人が同じスペースに入れますか？
faq-share-a-space-answer = 1つのスペースにポーンはいくつでも置けて、互いに通り道をふさぎません。
faq-share-a-space-reason = 説明書に人数の制限はなく、最初は全員が一緒に廊下にいます。
faq-share-a-space-board = 青の右のスペースに赤がいます。

faq-onto-face-down = 裏向きのタイルに入れますか？
faq-onto-face-down-answer = ポーンは裏向きのタイルに入れません。先に1アクションで探索してから移動します。
faq-onto-face-down-reason = 移動先はスペースですが、裏向きのタイルにはスペースが見えません。
faq-onto-face-down-board = 青の右のタイルは、まだ裏向きです。

faq-attack-the-sorcerer = 魔術師を攻撃できますか？
faq-attack-the-sorcerer-answer = プレイヤーに攻撃のアクションはありません。魔術師にダメージを与えるには、欠片を拾うか、チャネルするか、儀式を完了します。魔術師のタイルに入ると体力を1失い、ミニオンもいればさらに1失います。
faq-attack-the-sorcerer-reason = 説明書はアクションをすべて挙げていますが、攻撃するアクションはありません。
faq-attack-the-sorcerer-board = 体力30の魔術師が、青の右にいます。

faq-stay-with-him = 魔術師のタイルに居続けるとダメージを受けますか？
faq-stay-with-him-answer = 魔術師に体力を奪われるのは、魔術師のタイルに入ったときと、魔術師が入ってきたときです。とどまっても、そこでアクションをしても、出ていっても奪われません。
faq-stay-with-him-reason = 説明書が挙げているのは、この2つの場合だけです。
faq-stay-with-him-board = 体力5の青が、すでに魔術師のタイルにいます。

faq-save-actions = 余ったアクションを次のターンに持ち越せますか？
faq-save-actions-answer = 使わなかったアクションは、ターンが終わるとなくなります。どのターンもアクションは4回までです。
faq-save-actions-reason = 説明書は1ターンに最大4回と定めていて、残す方法は書かれていません。
faq-save-actions-board = 青はアクションを1回も使わずにターンを終えます。

faq-heal-a-friend = ハーブをほかのプレイヤーに使えますか？
faq-heal-a-friend-answer = ハーブで回復するのは、使った本人だけです。ほかのプレイヤーに使わせるには、落として拾ってもらいます。
faq-heal-a-friend-reason = 説明書は体力を3得るとだけ書いていて、ほかのプレイヤーには触れていません。
faq-heal-a-friend-board = 赤の体力は1です。同じスペースにいる青は体力が4で、ハーブを持っています。

faq-shard-again = 同じ欠片を拾い直してダメージを稼げますか？
faq-shard-again-answer = 欠片を落として拾い直しても、得はしません。落とすと魔術師の体力が1増え、拾うと1ダメージなので、元に戻るだけです。
faq-shard-again-reason = 説明書は禁止していませんが、落とすルールと拾うルールが打ち消し合います。
faq-shard-again-board = 魔術師の体力は20で、青は魂の欠片を持っています。

faq-minions-move = ミニオンは移動したり攻撃したりしますか？
faq-minions-move-answer = ミニオンは歩かず、ターンもありません。体力を失うのは、そのタイルに入ったプレイヤーと、置かれたときにそこにいたプレイヤーだけです。
faq-minions-move-reason = 説明書には、ミニオンの移動もターンもありません。
faq-minions-move-board = 2人の右のタイルにミニオンがいます。

faq-explore-and-step = 探索するとポーンも移動しますか？
faq-explore-and-step-answer = 探索しても、ポーンはその場にとどまります。めくったタイルに入るには、もう1アクション必要です。
faq-explore-and-step-reason = 説明書は、探索と移動を別のアクションとして説明しています。
faq-explore-and-step-board = 青が右のタイルを探索します。

faq-borrowed-shard = ほかのプレイヤーが持っているアイテムで儀式を完了できますか？
faq-borrowed-shard-answer = 完了できるのは自分の儀式だけで、必要なアイテムも自分のバックパックに入っていなければなりません。
faq-borrowed-shard-reason = 説明書が述べているのは、自分のカードと自分の持ち物だけです。
faq-borrowed-shard-board = 青の儀式には呪われた水が必要ですが、持っているのは赤です。2人とも儀式の場所にいます。
