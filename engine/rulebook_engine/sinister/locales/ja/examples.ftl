example-setup-title = 2人プレイのセットアップ
example-setup = 青と赤が準備を終えると、テーブルはこうなります。ここまでの12の手順を見ていきましょう。
example-setup-end = 準備ができました。最初のターンは、ストーリーカードを引くところから始まります。

example-story-turn-title = 魔術師の移動とイベント
example-story-turn = 青のターンが始まります。青、赤、緑とも体力は5です。魔術師は(A)、赤は(B)にいて、青と緑は(D)の同じタイルにいます。
example-story-turn-move-2 = みんなで相談し、青が決めます。体力を回復できるハーブを選びました。
example-story-turn-end = 通り道にいただけの赤は体力4、魔術師とミニオンの両方に襲われた青と緑は体力3です。マップにミニオンは残りません。

example-move-title = 移動
example-move = (A)の青は、左の学校タイルか、上か右の沼地タイルへ移動できます。目的地は禁断の洞窟(C)です。
example-move-move-1 = すぐ下のスペースはどうでしょう。同じタイルですが、点線でつながっているだけです。
example-move-move-2 = 青は右のミスティックメドウ(B)へ向かいます。
example-move-end = 2アクションで洞窟(C)に着きました。ミニオンのせいで体力は1減りましたが、ミニオンもいなくなりました。

example-explore-title = 探索
example-explore = 青は(A)にいます。隣の裏向きのタイルは、沼地(B)と学校(C)の2枚です。
example-explore-move-1 = 学校タイル(C)は探索できるでしょうか。
example-explore-move-2 = 沼地タイル(B)との間には、さえぎるものがありません。
example-explore-end = 1つだけあるアイコンにアイテムが置かれました(D)。青は動いていません。そこへ行くには、もう1アクション必要です。

example-pickup-title = アイテムを拾う
example-pickup = 青のいるタイルにはアイテムが2つあります。同じスペースの魂の欠片(A)と、壁の向こうのブーツです。
example-pickup-move-1 = 青がほしいのはブーツです。
example-pickup-end = 欠片は青のバックパックに入り(B)、魔術師は1ダメージを受けました(C)。

example-drop-title = アイテムを落とす
example-drop = 青は魂の欠片とタリスマンを持っています(A)。どちらも、今いる沼地のスペース(B)に置いていくつもりです。
example-drop-move-3 = 1個につき1回で、2アクション使いました。欠片の分、魔術師の体力は1増えています(C)。続いて赤のターンを見てみましょう。
example-drop-move-5 = 赤は同じタイルにいます。アイテムを拾えるでしょうか。
example-drop-end = ほかの人が置いたアイテムを拾うには、まったく同じスペースにいる必要があります。

example-talisman-title = タリスマン
example-talisman = 青は欠片(A)をねらっています。ところがそのスペースは下向きに開いていて、回り込むと移動だけで4アクションかかり、拾えません。
example-talisman-move-1 = 青はタリスマンを持っています。欠片のあるタイル(B)に使いましょう。
example-talisman-move-2 = 赤も欠片も元のスペースのままですが、欠片のスペースが青のほうを向きました。
example-talisman-end = タリスマン1回、移動2回、拾うのに1回(C)で、ちょうど4アクションです。

example-pendant-title = ペンダント
example-pendant = 欠片(A)は青と同じタイルにありますが、森の向こうです。2つのスペースの間には点線(B)があり、青はペンダントを持っています。
example-pendant-move-2 = タイル全体(C)が1つのスペースになったので、欠片に手が届きます。
example-pendant-end = ポータルをくぐる移動なしで欠片を拾えました(D)。使ったのは2アクションです。

example-channel-title = チャネル
example-channel = 青はポータルマスターです。レベルIでは、どのタイルからでもペンダントを取れます。レベルIIに上がる場所は、カードによると不気味な河口(A)です。
example-channel-move-1 = 青はちょうどそこにいるので、1アクションでチャネルします(B)。
example-channel-end = 青はレベルIIになり(C)、魔術師は1ダメージを受けました(D)。

example-ritual-title = 儀式の完了
example-ritual = 体力4の青が、呪われた天蓋(A)にいます。儀式の条件はこの場所と呪われた水(B)で、その欠片はバックパックにあります(C)。
example-ritual-move-2 = 回復(D)と2ダメージ(E)が済みました。次の儀式は、みんなと相談して選べます(F)。
example-ritual-end = ここまでで1アクションです。青は新しい儀式を手に入れ、欠片も持ったままです。

example-faint-title = 気絶
example-faint = 青のターンが始まります。魔術師(A)の2歩先(B)に、体力1で魂の欠片を持った赤がいます。廊下(D)にはミニオンがいます。
example-faint-end = 欠片は赤が気絶した場所(C)に残り、赤は廊下(D)で体力5に戻りました(E)。新しいミニオン(F)は、赤が去ったあとに来たので残ります。

example-explore-sorcerer-title = 魔術師のいるタイルの探索
example-explore-sorcerer = 魔術師は裏向きのタイルで止まったので、ミニオンを置いていません。青がこのタイルを探索したら、ミニオンは現れるでしょうか。
example-explore-sorcerer-end = ミニオンは現れず、動いていない青も無傷です。魔術師がいる間にハーブを取りに入ると、体力を1失います。

example-boots-title = ブーツ
example-boots = 欠片までは3回の移動が必要で、途中にミニオンがいます。青はブーツを持っています。
example-boots-move-5 = 移動を1回残して到着しました。
example-boots-end = 3回移動して欠片を拾っても、使ったのは2アクションだけです。ミニオンのダメージは、ブーツでも変わりません。

example-herb-title = ハーブ
example-herb = 青は体力1で、あと一撃で気絶します。ハーブは2個あります。
example-herb-move-2 = 体力は4になりました。もう1個使うと、どうなるでしょう。
example-herb-end = 2個目は1しか回復しませんでした。ハーブは体力が1か2のときに使うと無駄がありません。

example-emergency-title = 緊急プラン
example-emergency = 欠片のあるスペースへは、点線のほかに道がありません。青のバックパックは空ですが、アクションは4回とも残っています。
example-emergency-move-1 = ペンダントがあれば簡単なのですが。
example-emergency-move-3 = 欠片に手が届くようになりました。拾えるでしょうか。
example-emergency-end = ポータルは残るので、次のターンに欠片を拾えます。

example-class-actions-title = クラスの特殊アクション
example-class-actions = 青はレベルIIのポータルマスターなので、レベルIとIIのアクションを使えます。
example-class-actions-move-3 = マップにはもう1個ペンダントがあります。もう一度使えるでしょうか。
example-class-actions-move-4 = レベルIIIのアクションはどうでしょう。
example-class-actions-move-5 = レベルIIは別のアクションなので、まだ使えます。
example-class-actions-end = 「フリー」のものも含め、特殊アクションは1回につき1アクションです。ペンダントは手元に残っています。

example-passive-title = 継続的な能力
example-passive = 青のクラスは、代用の「守り手」です。レベルIは継続的な能力で、ミニオンからダメージを受けません。
example-passive-move-1 = アクションを使って発動する必要はあるでしょうか。
example-passive-move-3 = 同じターンに、もう一度働くでしょうか。
example-passive-end = 移動2回でミニオンを2体倒し、体力は減りませんでした。継続的な能力にはアクションがかからず、回数の制限もありません。

example-win-title = 勝利
example-win = 魔術師の残り体力は3です。青は呪われた天蓋にいて、足もとには儀式に必要な欠片があります。
example-win-end = その瞬間にゲームは終わります。次の儀式を引くこともありません。

example-lose-story-title = 敗北：時間切れ
example-lose-story = ストーリーカードは残り1枚、魔術師の体力はまだ4あります。
example-lose-story-move-2 = デッキは空になりましたが、まだ負けではありません。青はこのターンを最後まで行えます。
example-lose-story-end = ストーリーデッキはゲームの時計です。1枚が1ターンにあたります。

example-story-choice-title = 選択肢のあるイベント
example-story-choice = 青のターンが始まります。体力は青が4、赤はわずか1です。ストーリーカードは、この例のために用意したものです。
example-story-choice-move-2 = 青は、先に魔術師の通り道からよけたいところです。
example-story-choice-move-3 = 2人で相談します。体力を1失うと赤が気絶するので、青は魔術師を歩かせることにしました。
example-story-choice-end = 相談は全員でしますが、決めるのはアクティブプレイヤーです。起こるのは、選んだ選択肢だけです。

example-lose-minions-title = 敗北：ミニオン8体
example-lose-minions = マップにはミニオンが7体いますが、だれも倒しに行っていません。青のターンが始まります。
example-lose-minions-end = ミニオンは、そのタイルに入れば体力1と引き換えに倒せます。ためすぎないようにしましょう。

example-whole-turn-title = 1ターンの流れ
example-whole-turn = 青のターンです。まずストーリーカード、それから4回までのアクションです。
example-whole-turn-move-2 = 1回目のアクション。ダメージ覚悟でミニオンを倒し、沼地に近づきます。
example-whole-turn-move-3 = 2回目。この先には何があるでしょう。
example-whole-turn-move-4 = 呪われた天蓋です。儀式に必要な欠片まであります。3回目のアクションで向かいます。
example-whole-turn-move-6 = 場所も欠片もそろいました。続けて儀式もできるでしょうか。

example-last-move-title = 最後の一手
example-last-move = 魔術師の残り体力は2です。青は儀式カードに書かれた場所にいて、必要なタリスマンも持っています。
