## 01-goal

exercise-final-blow-title = とどめの一撃
exercise-final-blow = 魔術師の体力は残り1です。魂の欠片を拾うと1ダメージを与えられます。あなたは青です。欠片のあるタイルへ移動して拾い、勝利してください。
exercise-final-blow-why = 魔術師の体力が0になった瞬間に、全員の勝ちです。本番では体力30から始まり、魂の欠片、チャネル、儀式で削っていきます。

exercise-turns-left-title = 残り時間
exercise-turns-left = ターンの最初には、必ずストーリーカードを1枚引きます。青はこれから、このターンの分を引きます。
exercise-turns-left-why = だれが引いても、カード1枚で1ターンです。青が4枚のうち1枚を引くので、チーム全体であと3ターン遊べます。負けになるのは、ターンの最初に引くカードがないときです。

exercise-eighth-minion-title = 混み合うマップ
exercise-eighth-minion = 魔術師の体力は残り2で、ストーリーカードにも余裕があります。青がカードを引くと、魔術師が進み、止まったタイルにミニオンを置きます。ミニオンを数えてみましょう。
exercise-eighth-minion-why = これでマップ上のミニオンが8体になり、勝利が目前でもその場で負けです。ミニオンはもうひとつの時間制限です。たまる前に倒しておきましょう。

exercise-last-card-title = 最後の1枚
exercise-last-card = 魔術師の体力は1です。青は最後のストーリーカードを引き、そのあと足もとの魂の欠片を拾って1ダメージを与えるつもりです。
exercise-last-card-why = デッキが空になっただけでは終わりません。最後の1枚でも1ターンをまるごと遊べるので、青の一手で勝ちです。拾わずにターンを終えていたら、赤の引くカードがなくて負けでした。

## 02-setup

exercise-first-tiles-title = 最初にめくるタイル
exercise-first-tiles = 25枚のタイルを並べ終えました。表向きなのは、まだささやく廊下だけです。
exercise-first-tiles-why = 最初から表向きにするのは、廊下と辺で接する4枚だけです。斜めの学校タイル4枚は、沼地と同じく探索されるまで裏向きです。

exercise-first-items-title = 最初のアイテム
exercise-first-items = 廊下の隣の4枚を表向きにしたところです。アイテムアイコンに注目してください。
exercise-first-items-why = 壁の向こうのアイコンも含め、アイコン1つにつき1個置きます。廊下の上に2個、左右に1個ずつ、下に2個です。タイル1枚につき1個ではありません。

exercise-shorter-story-title = ストーリーを減らす
exercise-shorter-story = 青、赤、緑の3人で遊びます。ストーリーデッキを混ぜたところです。
exercise-shorter-story-why = 2人なら6枚、3人なら5枚、4人なら4枚を抜きます。「人数と足して8」と覚えましょう。抜き忘れると、本来より長くて簡単なゲームになってしまいます。

exercise-wrong-tiles-title = マップの点検
exercise-wrong-tiles = 友だちが急いで準備しました。ポーンや魔術師の位置は合っていますが、タイルが2枚間違っています。
exercise-wrong-tiles-why = 廊下を囲む8枚はすべて学校タイルのはずですが、右のタイルが沼地です。また、左上のタイルは廊下の斜めなので、裏向きのままにします。

exercise-wrong-pieces-title = 位置の点検
exercise-wrong-pieces = 今度はタイルは正しいのですが、ポーン、魔術師、ミニオンはうろ覚えで置かれました。まだだれもターンを行っていません。
exercise-wrong-pieces-why = 魔術師は左上のタイル、ポーンは全員ささやく廊下から始めます。ミニオンは8体ともサプライで待機します。

## 03-sorcerer

exercise-helpful-event-title = 幸運なカード
exercise-helpful-event = 青のターンが始まります。青は体力が減っています。アクションを使わずに、ハーブを青のバックパックに入れてください。
exercise-helpful-event-why = ターンはストーリーカードから始まります。魔術師の移動、ミニオン、イベントの順です。イベントで何を選ぶかは、ターンを行っているプレイヤーが決めます。このイベントなら、壁に関係なくマップのどこからでも取れます。

exercise-row-end-title = 行の右端
exercise-row-end = 青がストーリーカードを引きます。
exercise-row-end-why = 2人プレイなので、このカードでは4歩です。魔術師は壁を無視して、横書きの文を読む順に進みます。1歩目で行の右端、2歩目でひとつ下の行の左端に移り、あと2歩進んで廊下で止まります。

exercise-last-tile-title = 右下の角
exercise-last-tile = 今度は緑も参加しています。青がストーリーカードを引きます。
exercise-last-tile-why = 3人プレイなので、このカードでは4歩です。1歩目で最後のタイルに着くので、次は左上に戻り、3枚目で止まります。

exercise-in-his-path-title = 魔術師の通り道
exercise-in-his-path = 4人プレイです。青がストーリーカードを引きます。
exercise-in-his-path-why = 魔術師は右へ3歩進みます。通り過ぎるだけでも赤はダメージを受けます。魔術師はタイル全体を占めるので、壁の陰でも防げません。魔術師は緑のタイルで止まるので、その1枚先の黄は無傷です。

exercise-double-blow-title = 招かれざる客
exercise-double-blow = 青がストーリーカードを引きます。カードを最後まで解決してください。
exercise-double-blow-why = 魔術師が青のタイルに入るので、青は体力を1失います。魔術師はそこで止まるのでミニオンが現れ、青はさらに体力を1失います。青はこのミニオンを倒し、ミニオンはすぐサプライに戻ります。

exercise-two-stops-title = 2回止まる魔術師
exercise-two-stops = 青がストーリーカードを引きます。今度のカードにはイベントがあります。
exercise-two-stops-why = 最初に止まるタイルは裏向きなので、ミニオンは置きません。イベントで表向きのタイルへ進み、そこに1体置きます。通り過ぎたタイルのミニオンはそのままです。

## 04-moving

exercise-open-ways-title = 1回の移動
exercise-open-ways = 青のスペースがタイルのどの辺に面しているか、その先に何があるかを見てください。
exercise-open-ways-why = 行けるのは上と下で、入れるスペースはそれぞれ1つです。左は、点線があっても壁にさえぎられています。右のタイルはまだ裏向きです。

exercise-round-the-wall-title = 近くて遠い
exercise-round-the-wall = 青を、同じタイルのもうひとつのスペース、ほこりの図書室(A)まで移動させてください。
exercise-round-the-wall-why = 点線は通路ではないので、同じタイルの反対側まで4回かかることもあります。左側から回ろうとしても、廊下の左のタイルで壁にはばまれ、上へ抜けられません。

exercise-over-the-edge-title = 残り2アクション
exercise-over-the-edge = 青のアクションは残り2回です。不気味な河口(A)まで移動してください。
exercise-over-the-edge-why = 行の両端は隣どうしなので、左端から右端へは1回で移動できます。列の上端と下端も同じようにつながっています。

exercise-toll-road-title = 行って戻る
exercise-toll-road = 青は右、上と移動してから、下へ戻ります。
exercise-toll-road-why = 青は最初のミニオンに体力を1奪われ、ミニオンはサプライに戻ります。次のタイルでは、魔術師とミニオンに体力を1ずつ奪われます。最初のミニオンはもういないので、戻るときは無傷です。

exercise-wrong-turning-title = 帰り道
exercise-wrong-turning = 青は4アクションを使って、沼地からささやく廊下へ戻りました。
exercise-wrong-turning-why = 手順1でマップの端を越えるのは問題ありません。しかし手順2で入ったスペースは右と下にしか開いておらず、左への出口は壁の向こうです。先に下へ進めば戻れました。

exercise-clear-the-halls-title = 校内の大掃除
exercise-clear-the-halls = このターンのうちにミニオンを2体とも倒してください。体力は3以上残します。
exercise-clear-the-halls-why = ミニオン1体につき体力を1失うので、魔術師のタイルを通って近道をする余裕はありません。ミニオンはタイル全体を占めるため、どのスペースに入っても倒せます。

## 05-exploring

exercise-first-look-title = 初めての探索
exercise-first-look = タイルAを表向きにしてください。
exercise-first-look-why = 探索にも、移動と同じく開いた辺が必要です。このタイルは、青の最初のスペースとは壁で隔てられていて、廊下からは斜めです。そこで、真下まで移動して探索します。

exercise-within-sight-title = 霧の向こう
exercise-within-sight = 青はミスティックメドウにいます。まわりの沼地はまだ探索されていません。
exercise-within-sight-why = ミスティックメドウは、上と左に開いていて、左はマップの反対の端につながります。下のタイルとの間には森があります。

exercise-under-his-feet-title = 魔術師の足もと
exercise-under-his-feet = 魔術師は、裏向きのタイルで止まりました。青は右へ移動し、そこから魔術師のいるタイルを探索します。
exercise-under-his-feet-why = 青は廊下の右にいるミニオンを倒します。魔術師はそのまま残り、ミニオンは現れません。ミニオンを置くのは魔術師が止まったときで、タイルがめくられたときではないからです。

exercise-eager-explorer-title = せっかちな探検家
exercise-eager-explorer = 青は新しいタイルを探索して、廊下へ戻ってきました。手順ごとの盤面をよく見てください。
exercise-eager-explorer-why = 探索はタイルをめくるだけで、ポーンは動きません。めくったタイルに入るには別に移動が必要なので、この一周には5アクションかかります。

exercise-fresh-pile-title = ドローパイルが尽きたら
exercise-fresh-pile = 青が上のタイルを探索すると、アイテムアイコンが2つありました。捨て山には4個のアイテムがあります。
exercise-fresh-pile-why = 1つ目のアイコンでドローパイルの最後の1個を使います。そこで捨て山の4個を混ぜて作り直し、2つ目のアイコンに1個置くので、残りは3個です。

exercise-lookout-title = 絶好の見張り場
exercise-lookout = A、B、Cの3枚を、このターンのうちにすべて探索してください。
exercise-lookout-why = 探索に3回使うと移動は1回だけなので、3枚すべてに面したスペースを探します。いちばん上の行から見た「上」は、同じ列のいちばん下のタイルです。

## 06-carrying

exercise-nearest-shard-title = 2つの欠片
exercise-nearest-shard = このターンのうちに、魔術師に1ダメージを与えてください。
exercise-nearest-shard-why = 拾えるのは自分のスペースにあるものだけです。青と同じタイルの欠片は壁の向こうなので、遠くに見える欠片のほうが、実は早く拾えます。

exercise-give-and-take-title = 拾って、落として
exercise-give-and-take = 青は魂の欠片2個とハーブを拾い、前のターンから持っていた欠片「冷たい残り火」を落とします。
exercise-give-and-take-why = 欠片を1個拾うごとに魔術師に1ダメージを与え、1個落とすごとに魔術師の体力が1増えます。ハーブは関係ないので、20 − 2 + 1 = 19になります。

exercise-count-the-cost-title = お届けもの
exercise-count-the-cost = 青は右へ移動して赤と合流し、ブーツとタリスマンを落とします。
exercise-count-the-cost-why = アイテムを落とすには、1個につき1アクションかかります。移動1回と落とす2回で、3アクションです。赤が拾うときにも、1個につき1アクションかかります。

exercise-long-arm-title = 欲ばりな荷づくり
exercise-long-arm = すでにアイテムを3個持っている青が、図書室でさらに集めました。
exercise-long-arm-why = ブーツは同じタイルでも別のスペースにあるので、拾えません。ほかは問題ありません。同じアクションは繰り返せますし、バックパックに上限はありません。

exercise-hand-over-title = アイテムの受け渡し
exercise-hand-over = 赤が青のタリスマンをほしがっています。赤が動かずに拾える場所に置いてください。
exercise-hand-over-why = 直接渡すアクションはないので、自分が落として、相手に拾ってもらいます。落とす場所は赤と同じスペースでなければなりません。まっすぐ上へ行くと、壁の反対側に出てしまいます。

exercise-endless-damage-title = うますぎる話
exercise-endless-damage = 青は、1個の欠片で2回ダメージを与える方法を思いつきました。手順ごとの魔術師の体力に注目してください。
exercise-endless-damage-why = 欠片を落としたとき、魔術師の体力を1戻すはずでした。拾い直せばまた1ダメージですが、差し引きは変わりません。欠片のダメージは、だれかが持っている間だけのものです。

## 07-items

exercise-herb-first-title = ハーブの使いどき
exercise-herb-first = 青は右のミニオンのタイルへ移動し、そのあとハーブを使います。
exercise-herb-first-why = ミニオンのダメージで、青の体力は3になります。ハーブは体力を3回復しますが、上限の5で止まります。先にハーブを使うと無駄が増えて、体力4で終わるところでした。

exercise-rummaging-title = バックパックの中身
exercise-rummaging = 青は体力1で、ハーブを持っています。このターンの計画は次のとおりです。
exercise-rummaging-why = 魂の欠片だけは「使う」ことができません。ダメージは拾ったときに与え、そのあとは儀式のために持ち歩きます。

exercise-long-way-title = 遠回り
exercise-long-way = このターンのうちに魂の欠片を拾ってください。青はブーツを持っています。
exercise-long-way-why = 欠片までは移動5回です。ブーツなら1アクションで4回動けるので、残りのアクションで5回目の移動をして、欠片を拾えます。

exercise-island-shard-title = 森に囲まれた欠片
exercise-island-shard = この欠片へ通じる道はありません。青の残り3アクションとペンダントで手に入れてください。
exercise-island-shard-why = ポータルは自分のスペースから出ている点線に置き、2つのスペースを1つにします。通り抜ける移動はいりません。欠片はもう自分のスペースにあります。

exercise-one-big-space-title = ポータルを置いたあと
exercise-one-big-space = 青は廊下からこのタイルに入り、ポータルを置きました。
exercise-one-big-space-why = タイル全体が1つのスペースになったので、どちら側の出口へも1回で移動できます。行けないのは、裏向きの右のタイルだけです。

exercise-turn-the-room-title = 向きが悪い部屋
exercise-turn-the-room = 欠片のあるスペースは、裏向きのタイルのほうにしか開いていません。青のタリスマンを使って、このターンのうちに拾ってください。
exercise-turn-the-room-why = タリスマンは表向きのタイルならどこでも回せて、アイテムはスペースごと一緒に回ります。180度回せば欠片のスペースが下を向きます。左に向けても、廊下の上のタイルで壁にはばまれます。

## 08-classes

exercise-first-channel-title = レベルアップ
exercise-first-channel = ポータルマスターの青は、禁断の洞窟にいます。このターンのうちにレベルIIになってください。
exercise-first-channel-why = クラスカードの2つの場所には順番があります。洞窟は2つ目なので、先に不気味な河口でチャネルしなければなりません。チャネルすると魔術師に1ダメージも与えます。

exercise-two-levels-title = のみこみが早い
exercise-two-levels = 青は不気味な河口で2回チャネルを試し、上の禁断の洞窟へ移動して、もう1回試します。ルール上できないものは飛ばします。
exercise-two-levels-why = 河口でできるのは、レベルIIになる1回だけです。その次は洞窟でレベルIIIになります。ダメージはレベルに関係なく1回につき1で、同じターンに2回チャネルしてもかまいません。

exercise-above-your-level-title = 使える能力はどれ？
exercise-above-your-level = ポータルマスターの青は、1回チャネルしてレベルIIになっています。
exercise-above-your-level-why = レベルが上がっても前の能力は残るので、レベルIの特殊アクションは使えます。レベルIIIのものは、もう一度チャネルするまで使えません。

exercise-price-of-free-title = フリーのペンダント
exercise-price-of-free = 青はレベルIIの特殊アクションでポータルを置き、魂の欠片を拾って、下へ移動します。
exercise-price-of-free-why = 「フリー」は、ペンダントがいらないという意味です。ほかの2つの手順と同じく、1アクションはかかります。

exercise-second-helping-title = 大忙しの錬金術師
exercise-second-helping = 錬金術師の青は、体力1、バックパックは空のまま、ミニオン退治に出かけました。
exercise-second-helping-why = フリーのハーブにアイテムはいらないので、手順1は問題ありません。ただし特殊アクションはそれぞれ1ターンに1回までです。2回目は次の自分のターンまで待ちます。

exercise-always-on-title = 守り手の見回り
exercise-always-on = 守り手の青は、右、上と移動します。特殊アクションは使いません。
exercise-always-on-why = 継続的な能力は常に働き、アクションもかからず、回数の制限もありません。ミニオン2体からはダメージを受けず、魔術師から1ダメージを受けるだけです。

exercise-two-portals-title = 2本の点線
exercise-two-portals = 青はレベルIIのポータルマスターで、バックパックは空です。このターンのうちに魂の欠片を拾ってください。
exercise-two-portals-assumes-use-pendant = ポータルでつながった2つのスペースは、どちらの点線にも次のポータルを置けます。
exercise-two-portals-why = ポータルは2個必要ですが、フリーで置けるのは1ターンに1回です。レベルIIでもレベルIの特殊アクションは使えるので、マップからペンダントを取ってもう1個を置きます。

## 09-rituals

exercise-first-ritual-title = 初めての儀式
exercise-first-ritual = このターンのうちに、青の儀式を完了してください。
exercise-first-ritual-why = 儀式は、指定のアイテムを持って指定の場所に立ち、1アクションで完了します。今回のダメージは、欠片で1、儀式で2です。カードは欠片の名前まで指定するので、「黒い羽根」では代わりになりません。

exercise-after-the-ritual-title = 儀式のあと
exercise-after-the-ritual = 青は呪われた天蓋で欠片とハーブを拾い、儀式を完了します。
exercise-after-the-ritual-why = 儀式をしても魂の欠片はなくなりません。青は「呪われた水」を持ったままなので、拾ったときのダメージもそのままです。

exercise-next-ritual-title = 次の儀式を選ぶ
exercise-next-ritual = 青は儀式を完了し、新しい儀式を選びます。
exercise-next-ritual-why = 3枚引いて1枚を残し、2枚はデッキの下に戻すので、減るのは1枚だけです。完了したカードは脇によけ、デッキには戻しません。

exercise-joint-effort-title = ふたりで儀式
exercise-joint-effort = 赤が「呪われた水」を呪われた天蓋まで運び、儀式にその欠片が必要な青が合流しました。
exercise-joint-effort-why = 欠片は青自身のバックパックになければなりません。同じスペースの仲間が持っているだけでは足りません。赤が落とし、青が拾う必要があります。

exercise-right-space-title = あと一歩
exercise-right-space = 青は右へ移動し、「黒い羽根」を拾おうとしてから、そこにポータルを置き、儀式を試します。ルール上できない手順は飛ばします。
exercise-right-space-assumes-use-pendant = 名前のある場所とポータルでつながったスペースは、その場所として扱います。
exercise-right-space-why = 場所とは1つのスペースのことで、タイル全体ではありません。青が入るのは森をはさんだ反対側なので、欠片は拾えません。ポータルでつなげばそこも呪われた天蓋になり、儀式で2ダメージを与えます。

exercise-two-rituals-title = 儀式を続けて
exercise-two-rituals = このターンのうちに儀式を2回完了してください。新しい儀式は、3枚とも読んでから選びましょう。
exercise-two-rituals-why = 新しい儀式はすぐに使えるので、持ち物と近くの場所を見て選びます。青はハーブを持っていて、泡立つ実験室はすぐ隣でした。

## 10-emergency

exercise-no-pendant-title = 手ぶらでも
exercise-no-pendant = 青のバックパックは空です。それでもこのターンのうちに、欠片のあるスペースを青のスペースとつなげてください。
exercise-no-pendant-why = 緊急プランなら、ペンダントなしでポータルを置けます。4アクションすべてを使うので、欠片を拾うのは次の自分のターンです。

exercise-far-reaching-title = 遠くのタイル
exercise-far-reaching = 青のアクションは4回で、アイテムは持っていません。
exercise-far-reaching-why = 緊急プランはタリスマンと同じく、表向きのタイルをどれでも回せるので、手順1は問題ありません。ただし全アクションを使うため、もう1回も移動できません。

exercise-one-thing-first-title = 位置についてから
exercise-one-thing-first = 青はペンダントを持っていませんが、森の中の欠片を取る計画を立てました。
exercise-one-thing-first-why = 緊急プランに必要なのは「残り全部」ではなく4アクションです。青はもう2回使っています。このターンは移動だけにして、プランは次の自分のターンに使いましょう。

exercise-for-a-friend-title = 仲間のために
exercise-for-a-friend = 魔術師の体力は1、ストーリーカードは残り1枚で、だれもアイテムを持っていません。青のアクションと、続く赤のターンで勝ってください。
exercise-for-a-friend-why = 緊急プランを使った本人はほかに何もできないので、仲間のために使うと効果的です。青が1ターンかけて欠片のスペースを赤に向け、赤が入って勝ちます。

## 11-fainting

exercise-where-you-wake-title = 無理な戦い
exercise-where-you-wake = 体力1の青が、最後のアクションで下のミニオンのタイルへ移動します。
exercise-where-you-wake-why = ミニオンは倒せますが、青は体力0になってすぐ気絶します。脱落はしません。気絶したプレイヤーは、ささやく廊下で目を覚まします。

exercise-spilled-shards-title = 重いバックパック
exercise-spilled-shards = 赤は体力1で、魂の欠片2個とハーブを持っています。青がストーリーカードを引きます。
exercise-spilled-shards-why = 青のターンでも赤は気絶し、ハーブを使うひまはありません。アイテム3個はすべてその場に落ち、欠片2個の分だけ魔術師の体力が増えます。

exercise-lost-time-title = 気絶の代償
exercise-lost-time = 赤は体力1、緑は体力2です。青がストーリーカードを引きます。
exercise-lost-time-why = 魔術師が2人のタイルに止まります。赤は魔術師のダメージで、緑は続くミニオンのダメージで気絶します。引いた1枚と気絶で失う2枚を除くと、残りは4枚です。気絶のたびに、チームは1ターンを失います。

exercise-rude-awakening-title = 最悪の目覚め
exercise-rude-awakening = ささやく廊下には魔術師とミニオンがいます。青は最後のアクションで、上にいる別のミニオンのところへ移動します。
exercise-rude-awakening-why = 青は気絶し、体力5で廊下に戻ります。これは移動ではないので、魔術師は無視し、ミニオンもダメージなしでサプライに戻ります。

exercise-free-ride-title = 運ばれて帰る
exercise-free-ride = 青は体力2で、アクションは残り3回です。手順ごとの盤面と青のバックパックに注目してください。
exercise-free-ride-why = 青は気絶して廊下に戻りますが、欠片は持ち帰れません。欠片は気絶した場所に落ち、魔術師の体力は1戻るはずでした。

exercise-desperate-shortcut-title = 捨て身の近道
exercise-desperate-shortcut = これが最後のターンです。魔術師の体力は1、青の体力も1で、青は欠片を1個持っています。気絶すれば廊下へ近道できます。勝ってください。
exercise-desperate-shortcut-why = 気絶すると欠片を落とすので、魔術師の体力は2に戻ります。欠片1個では足りず、移動できるのも1回だけなので、2個まとまっている場所へ向かいます。

## 12-whole-turn

exercise-changing-turns-title = ターンの交代
exercise-changing-turns = 青がターンを終え、赤のターンになります。赤は体力1でハーブを持っていて、魔術師が迫っています。
exercise-changing-turns-why = ターンの最初は必ずストーリーカードなので、魔術師が動く前には回復できません。青がアクションを残して終えるのは問題ありません。4回は上限で、義務ではないからです。

exercise-full-turn-title = 盛りだくさんのターン
exercise-full-turn = ストーリーカードからターン終了まで、青の1ターンです。
exercise-full-turn-why = ストーリーカードはアクションに数えませんが、ハーブを拾うのも使うのも1アクションです。移動2回と合わせて4回なので、ブーツを拾うと5回目になります。

exercise-long-day-title = 魔術師を追って
exercise-long-day = 青はストーリーカードを引き、ハーブを使ってから、右、下と移動します。
exercise-long-day-why = 魔術師が青のタイルを通るので青の体力は2になり、右隣にミニオンが置かれます。青はハーブで体力5まで回復したあと、右のタイルで魔術師とミニオンから1ダメージずつ、その下でミニオンから1ダメージを受けます。

exercise-not-over-yet-title = カードは最後まで
exercise-not-over-yet = 青がストーリーカードを引きます。イベントまで解決してください。
exercise-not-over-yet-why = 魔術師が最初に止まるタイルにはもうミニオンがいるので、2体目は置きません。続くイベントで魔術師は赤のタイルに入り、ミニオンを置きます。いつもどおり、赤は魔術師とミニオンから1ダメージずつ受けます。

exercise-out-of-his-way-title = 拾って逃げる
exercise-out-of-his-way = 青の体力は1です。魂の欠片を拾ってターンを終え、赤のストーリーカードを引いてください。そのあとも青が欠片を持っていれば成功です。
exercise-out-of-his-way-why = ターンをどこで終えるかは、何をするかと同じくらい大切です。危ないのは魔術師のすぐ先のタイルなので、その行から出るアクションを残しておきましょう。

exercise-seven-minions-title = 持ちこたえろ
exercise-seven-minions = 青のアクションは残り2回です。行動してターンを終え、赤のストーリーカードを引いても、負けにならないようにしてください。青の体力は2以上残します。
exercise-seven-minions-why = ミニオンは7体いて、次のカードで8体目が置かれるところでした。1体倒せばしのげますが、魔術師と同じタイルのミニオンを選ぶと、体力を2失ってしまいます。

## 13-challenges

exercise-every-point-title = 1ダメージも無駄にしない
exercise-every-point = これが最後のターンで、魔術師の体力は4です。勝ってください。
exercise-every-point-why = ダメージを与える方法は、欠片、チャネル、儀式の3つです。ここでは全部を使って1 + 1 + 2です。呪われた天蓋は、儀式の場所であり、守り手の2つ目の場所でもあります。

exercise-new-powers-title = 空のバックパック
exercise-new-powers = 魔術師の体力は2で、青のバックパックは空です。このターンで勝ってください。
exercise-new-powers-why = チャネルで1ダメージを与えると、フリーのペンダントがすぐ使えるようになります。そのポータルで欠片に手が届き、もう1ダメージです。

exercise-twice-bitten-title = さんざんな夜
exercise-twice-bitten = 赤は体力1で欠片を1個、緑は体力2で欠片を2個持っています。青がストーリーカードを引きます。
exercise-twice-bitten-assumes-faint-when = だれかが気絶しても、魔術師はその処理のあと、残りの歩数を進みます。
exercise-twice-bitten-why = 赤は通りかかった魔術師のせいで気絶し、欠片を1個落とします。魔術師は移動を続けて廊下に入り、赤と緑は魔術師とミニオンから1ダメージずつ受けます。目覚めたばかりの赤は耐えますが、緑は気絶して欠片を2個落とします。

exercise-revolving-door-title = 行き止まり
exercise-revolving-door = 魔術師の体力は3で、青はタリスマンを持っています。このターンで勝ってください。
exercise-revolving-door-why = 欠片を拾うのと儀式に2アクション、タリスマンに1アクションかかるので、移動は1回しかできません。自分のいるタイルを回せば、ポーンはスペースごと回り、呪われた天蓋の側に出られます。

exercise-relay-title = 欠片のリレー
exercise-relay = 魔術師の体力は2、ストーリーカードは残り1枚です。赤の儀式に必要な欠片は青が持っています。青のアクションと、続く赤のターンで勝ってください。
exercise-relay-why = 欠片を落とすと魔術師の体力は3になりますが、赤が拾えば元どおりです。受け渡しにかかるのはアクションだけで、最後の2ダメージは儀式で与えます。

exercise-round-the-world-title = 最後の全力疾走
exercise-round-the-world = 魔術師の体力は2です。青は体力1、残り3アクションで、欠片とブーツとハーブを持っています。このターンで勝ってください。
exercise-round-the-world-why = どちらの道でもダメージを受け、気絶すれば欠片を落とすので、まずハーブです。残りはブーツの移動4回と儀式だけ。4回で届くのは、マップの端を越える道しかありません。
