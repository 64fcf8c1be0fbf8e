example-card-title = ユニットカードの見方
example-card = ファイターAのカードです。順に見ていきましょう。
example-card-life = ハートはライフで、1です。1ダメージで倒されます。
example-card-face = フェイスは種類を表します。これはファイターです。
example-card-letter = アルファベットは、同じ種類のカードを見分ける印です。ファイターはAからEの5体います。
example-card-icon = 実物には、ユニットの特徴を示すアイコンもあります。その絵は失われていますが、ファイターは近接攻撃のユニットです。
example-card-attack = 最後の数字はアタックで、2です。この分だけモンスターのライフを減らします。

example-monster-card-title = モンスターカードの見方
example-monster-card = モンスターカードには4つの情報があります。
example-monster-card-face = フェイスは種類を表します。これはコボルドです。
example-monster-card-attack = アタックは2です。
example-monster-card-arrows = アローは攻撃できる向きです。コボルドは、左下、真下、右下のマスを攻撃できます。
example-monster-card-life = ハートはライフです。説明書から分かるのはアタック2で倒せることだけなので、2としています。

example-form-once-title = フォームの攻撃は1回
example-form-once = 横に並んだファイター2体の前に、コボルドとゴーレムがいます。フォームなら、どちらかをアタック3で攻撃できます。
example-form-once-move-2 = 右のファイターは、まだ正面のゴーレムを攻撃できるでしょうか。
example-form-once-move-3 = フォームでもう一度攻撃するのはどうでしょうか。
example-form-once-end = 1回の攻撃で2体とも攻撃済みになりました。ゴーレムは無傷です。

example-deployment-title = 配置の一例
example-deployment = 配置の一例です。説明書の図は失われているので、この並べ方もフォームの形も、こちらで考えたものです。
example-deployment-box = 21体すべてが枠に入り、その後ろにキングがいます。フォームをすべて探してみましょう。
example-deployment-fighter-pair = 横に並んだファイター2体は、正面2マスのどちらかをアタック3で攻撃できます。
example-deployment-fighter-file = ライン1のファイター3体は縦2体のフォームを2つ作り、全員ライフ2です。いちばん上の1体は横のフォームにも入っています。
example-deployment-knight-right = 斜めに並んだこのナイト2体は、正面か右前をアタック4で攻撃できます。
example-deployment-knight-left = 逆向きの斜めは、正面か左前を攻撃します。モンスターが枠の中へ入ってきたときに役立ちます。
example-deployment-lancer-file = ランサー3体は縦2体のフォームを2つ作り、全員ライフ5です。2マス先までをアタック3で攻撃できます。
example-deployment-armor-pair = 1段目のアーマー3体には横2体のフォームが2つあり、アタックは2です。
example-deployment-armor-three = 3体そろって攻撃すれば、アタックは3です。
example-deployment-armor-file = ライン6のアーマーは縦2体のフォームを2つ作り、全員ライフ5です。
example-deployment-move-1 = アーチャーとウィザードにフォームはなく、右下の隅のファイターは単独です。これで準備ができました。

example-spawn-title = モンスターの出現
example-spawn = ターンの最初に、山札のモンスター3枚と、出現場所を決めるラインカード3枚を引きます。
example-spawn-move-1 = 2体が同時にライン2へ出ることはあるでしょうか。
example-spawn-end = ラインカードは戻すので、次のターンも同じラインが出ることがあります。

example-spawn-line-2-title = 最前線が下がったとき
example-spawn-line-2 = ライン2は1段目のユニットを失っています。山札の最後のモンスターが、そこへ出現します。
example-spawn-line-2-front = ライン2でいちばん上のカードは2段目のアーマーです。独自の裁定では、そのすぐ上のマスが最前線です。
example-spawn-line-2-end = コボルドは最初から枠の中です。ユニットが減ったラインでは、次のモンスターがその分キングの近くに現れます。

example-example-1-title = 例1：ファイターとゴーレム
example-example-1 = アタック2のファイターが、ライフ4のゴーレムと向き合っています。
example-example-1-end = 次のターン、ゴーレムのライフは4に戻っています。倒しきれなかったダメージは無駄になります。

example-example-2-title = 例2：ファイター2体とゴーレム
example-example-2 = ファイターAとBが、どちらもライフ4のゴーレムの隣にいます。自軍が先攻です。
example-example-2-end = ダメージはターン内で積み重なります。4から2、そして0になりました。

example-example-3a-title = 例3a：①がコボルドを倒す
example-example-3a = ファイター①②③の前に、コボルドAとゴーレムBがいます。1つ目の選択は、①でAを攻撃することです。
example-example-3a-move-2 = Aを倒しました。Bを攻撃できるのは誰でしょう。まず①を試します。
example-example-3a-move-3 = Bの斜めにいる③はどうでしょうか。
example-example-3a-move-4 = 単独でBを攻撃できるのは②だけです。
example-example-3a-end = Bは残りライフ2で生き残ります。②と③のフォームで攻撃することもできましたが、アタックは3なので、やはりBのライフは1残ります。

example-example-3b-title = 例3b：①と②でゴーレムを倒す
example-example-3b = ファイター①②③の前に、コボルドAとゴーレムBがいます。2つ目の選択は、①でBを攻撃することです。
example-example-3b-end = ゴーレムを倒しましたが、コボルドAは残り、反撃してきます。

example-example-3c-title = 例3c：フォームから攻撃する
example-example-3c = ファイター①②③の前に、コボルドAとゴーレムBがいます。3つ目の選択は、②と③のフォームでBを攻撃することです。
example-example-3c-move-2 = フォームのアタックは2＋2ではなく3なので、Bは1残ります。①がとどめを刺します。
example-example-3c-end = ゴーレムを倒しました。単独では届かない③も、フォームなら攻撃に加われます。

example-enemy-attack-title = モンスターの攻撃対象
example-enemy-attack = 自軍は後攻です。コボルドA、C、DとゴーレムBが、ファイター①〜④と、こちらで補った⑤を攻撃します。
example-enemy-attack-kobold-c = ほかのモンスターはすべてCの右にいるので、Cは右のファイター③を攻撃します。
example-enemy-attack-golem-b = 説明書は、Bが④を攻撃する理由を2つ挙げています。④にはBとDの2体がアローを向けていて、しかもBは④を確実に倒せます。2つの優先が重なるので、攻撃対象は④です。
example-enemy-attack-end = C、A、B、Dの順に、4体すべてが攻撃を終えました。

example-advance-title = モンスターの前進
example-advance = 戦闘の結果、ライン1は1マス、ライン2は2マス空きました。ライン3は持ちこたえています。
example-advance-move-1 = 先にランサーを横へ動かして、穴をふさげるでしょうか。
example-advance-end = どのモンスターも、カードにぶつかるまで自分のラインを進みました。ユニットが動けるのはここからです。

example-slide-title = スライド移動
example-slide = モンスターの前進が終わりました。枠の中の空きマスは、ライン2の1段目だけです。
example-slide-open = 最初に動けるのは、空きマスの隣にいる2体だけです。
example-slide-move-2 = スライドするたびに別のマスが空きます。スライドは何回でもできます。
example-slide-move-4 = 1段目のナイトは、枠の外へ出て迎え撃てるでしょうか。
example-slide-end = 3回のスライドで空きマスは後ろへ移り、ナイト2体がゴーレムに隣接しました。

example-defeat-title = 敗北
example-defeat = ライン2の最後のユニットが倒され、これからモンスターが前進します。説明書では青枠の敗北エリアを、ここでは赤で示します。
example-defeat-area = 敗北エリアの図は失われています。独自の裁定では、キングのいる段全体です。
example-defeat-end = ラインを1本抜かれるだけで負けてしまいます。どのラインにも、ユニットを1体は残しましょう。

example-reach-title = 3種類の射程
example-reach = ファイター、アーチャー2体、ウィザードが、それぞれ攻撃できる相手を探します。
example-reach-melee = ファイターが届くのは、上下左右の4マスです。アーマー、ナイト、ランサーも同じです。
example-reach-move-1 = ライン1のコボルドは近くにいますが、斜めです。
example-reach-move-3 = ライン2のアーチャーはゴーレムから3マスで、間にファイターがいます。
example-reach-move-4 = もう1体のアーチャーは、コボルドから4マス離れています。
example-reach-move-5 = ウィザードに距離は関係ありません。

example-wheel-title = ホイールで決まる順番
example-wheel = このファイターとコボルドは、どちらも一撃で相手を倒せます。どちらが先かはホイールしだいです。
example-wheel-move-2 = それでもファイターは先に攻撃できるでしょうか。
example-wheel-end = 次は自軍の攻撃ですが、ファイターはもういません。倒されたユニットは反撃できません。

example-form-life-title = フォームが崩れるとき
example-form-life = アーマー2体が、モンスター3体からライン2を守っています。
example-form-life-file = 縦に並んでフォームを組んでいるので、どちらもライフは5です。単独ならライフは3（代用の値）です。
example-form-life-end = 前のアーマーが3ダメージに耐えられたのは、フォームがある間だけでした。独自の裁定では、相方が倒されると、このアーマーもすぐに倒されます。

example-win-title = 勝利
example-win = 山札は尽き、残るモンスターはこのゴーレムだけです。
example-win-end = その場で勝利です。ターンの残りは行いません。

example-whole-turn-title = 1ターンの流れ
example-whole-turn = 少ないユニットで、モンスターの出現からスライドまでの1ターンを見てみましょう。
example-whole-turn-move-1 = まず、モンスターが出現します。
example-whole-turn-move-2 = 次にホイールを回します。
example-whole-turn-move-3 = 続いて両軍の攻撃です。今回は自軍が先です。
example-whole-turn-move-8 = 攻撃が終わると、モンスターの前進です。
example-whole-turn-move-9 = 最後はユニットのスライドです。アーチャーで穴を埋めれば、ライン2の次のモンスターは枠の外に現れます。
example-whole-turn-end = モンスターを全滅させるか、突破されるまで、これを繰り返します。

example-last-move-title = 最後の一手
example-last-move = 山札は尽き、残るのはライフ2のコボルド1体です。そのすぐ下に、アタック2のファイターがいます。
