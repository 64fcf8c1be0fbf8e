## 01-goal

exercise-read-the-cards-title = ライフとアタック
exercise-read-the-cards = どのカードにもライフとアタックがあり、ライフが0になったカードは倒されます。アーマーとランサーの数値は代用です。
exercise-read-the-cards-why = 見るのはライフ（ハートの数値）だけです。ゴーレム（4）とアーマー（3）はライフが残ります。ファイターはアタックが高くてもライフは1ですし、ライフがちょうど2のカードも耐えられません。

exercise-read-the-arrows-title = アローを読む
exercise-read-the-arrows = モンスターカードにはアローもあります。アローは、そのモンスターが攻撃できるマスを指しています。
exercise-read-the-arrows-why = ゴーレムのアローは左下と右下の2本です。真下のアーマーは道をふさいでいますが、ゴーレムには攻撃されません。

exercise-the-last-two-title = 最後の2体
exercise-the-last-two = 山札はもうなく、残りはコボルド2体だけです。勝利してください。ユニットを選び、次にその正面のモンスターを選ぶと攻撃できます。
exercise-the-last-two-why = ファイターのアタック2で、コボルドのライフは0になります。盤上にも山札にもモンスターがいなくなれば、その場で勝利です。

exercise-a-clear-board-title = 盤上が空になったら
exercise-a-clear-board = 山札は3枚です。ファイターがコボルドを攻撃して倒します。
exercise-a-clear-board-why = 盤上が空になっても、ひと息つけるだけです。山札の3体がこれから出てくるので、それも倒さなければなりません。

exercise-deep-in-the-box-title = 枠に入られても
exercise-deep-in-the-box = ユニットが2体倒されました。ゴーレムはキングに向かってライン4を進み、アーマーのすぐ上で止まります。
exercise-deep-in-the-box-why = モンスターが枠の中まで入っても、まだ負けではありません。敗北はモンスターがキングの段に入ったときで、今はアーマーが防いでいます。

exercise-beside-the-king-title = 離れたライン
exercise-beside-the-king = 枠の中にモンスターが3体います。それぞれ、カードにぶつかるまで自分のラインを進みます。
exercise-beside-the-king-why = キングの正面のオーガは、ランサーが止めます。ほかの2体はキングから離れていますが、同じ段に並ばれれば敗北です。キングの前だけでなく、すべてのラインを守りましょう。

## 02-reach

exercise-next-door-title = 隣のマス
exercise-next-door = モンスターが枠の中まで押し寄せ、4体がナイトに迫っています。
exercise-next-door-why = ナイトの攻撃は縦と横の隣のマスに届くので、正面だけでなく真横のゴーレムも攻撃できます。コボルドは2体とも斜めなので届きません。

exercise-bowshot-title = 弓の射程
exercise-bowshot = アーチャーの近くにも遠くにもモンスターがいます。
exercise-bowshot-why = アーチャーの射程は縦横まっすぐ3マスまでなので、2マス上のコボルドと3マス右のオーガに届きます。もう1体のコボルドは4マス離れていて、いちばん近いゴーレムは斜めなので、攻撃できません。

exercise-over-their-heads-title = もう一撃
exercise-over-their-heads = コボルドを倒してください。アーマーのアタックだけでは足りませんが、同じモンスターへのダメージは合計されます。
exercise-over-their-heads-why = 3段目のアーチャーは、コボルドと同じラインで、ちょうど3マス離れています。アーチャーはライフが少ないものの、ほかのユニットの後ろから攻撃できます。

exercise-out-of-reach-title = 4回の攻撃
exercise-out-of-reach = あるプレイヤーが、この局面から4回攻撃しました。
exercise-out-of-reach-why = ナイトから見てゴーレムは斜めなので、攻撃できません。ファイターの真横への攻撃、アーチャーの横への射撃、ウィザードの遠くへの攻撃は、どれも正しい手です。

exercise-a-job-for-each-title = 役割分担
exercise-a-job-for-each = コボルド4体をすべて倒してください。攻撃は各ユニット1回で、同じモンスターへのダメージは合計されます。
exercise-a-job-for-each-why = 1体のモンスターにしか届かないユニットから攻撃し、ウィザードは最後まで残します。ウィザードはどこにでも届くので、アーチャーでは1マス足りない、ライン4のいちばん上のコボルドを倒せます。

## 03-deployment

exercise-out-of-harms-way-title = 後ろへ下げる
exercise-out-of-harms-way = アーチャーとウィザードは後方からでも戦えます。1回の入れ替えで、どちらも1段目にいない配置にしてください。カードを2枚続けて選ぶと入れ替わります。
exercise-out-of-harms-way-why = 戦闘の前なら、どれだけ離れた2体でも入れ替えられます。モンスターは1段目のすぐ上に出現するので、1段目には、隣のマスにしか届かないユニットを置きましょう。

exercise-a-forward-post-title = 3回の並べ替え
exercise-a-forward-post = あるプレイヤーが、この配置を3回並べ替えてから戦闘を始めました。
exercise-a-forward-post-why = 0段目は枠の外なので、ユニットは置けません。枠の中なら自由で、遠い角どうしの入れ替えも、ウィザードを1段目に出すこともできます。

exercise-the-kings-place-title = キングの位置
exercise-the-kings-place = キングに護衛をつけましょう。1回の入れ替えで、キングの前にアーマーを3体並べてください。
exercise-the-kings-place-why = 並べ替える21体にキングは入らないので、護衛のほうを動かします。キングは枠の後ろにいて、モンスターを通してはいけない段の目印になります。

exercise-second-thoughts-title = 決まらない配置
exercise-second-thoughts = このプレイヤーは、なかなか配置を決められません。
exercise-second-thoughts-why = 入れ替えは何度でもでき、元に戻してもかまいません。ただし戦闘を始めるまでです。始まったあとは、空いたマスへのスライドでしか動かせません。

exercise-archers-on-the-wings-title = 両翼を守る
exercise-archers-on-the-wings = ここでは4ラインだけを使います。2回の入れ替えで、ライン1とライン4にアーチャーを1体ずつ、枠のすぐ上のマスに届く範囲でできるだけ後ろに置いてください。1段目にアーチャーやウィザードを残してはいけません。
exercise-archers-on-the-wings-why = アーチャーは3段目からちょうど0段目に届きます。入れ替えでは2枚とも動くので、1段目のアーチャーはウィザードではなくアーマーと入れ替えます。

## 04-forms

exercise-strength-of-a-pair-title = 2体で一撃
exercise-strength-of-a-pair = ファイター2体が、フォームでオーガを攻撃します。
exercise-strength-of-a-pair-why = 「ファイター横2体」の攻撃は、アタック3が1回です。2＋2でも、3が2回でもありません。それでも、オーガの隣にいるのは1体だけなので、別々に攻撃するより強力です。

exercise-odd-couple-title = フォームは3つ？
exercise-odd-couple = あるプレイヤーが、2体ずつ組ませて3回攻撃しました。
exercise-odd-couple-why = フォームは同じ種類のユニットで組みます。ファイターとナイトが並んでもフォームにはなりません。このコボルドなら、ファイター単独で倒せました。

exercise-three-abreast-title = 渾身の一撃
exercise-three-abreast = できるだけ少ない攻撃回数でゴーレムを倒してください。フォームで攻撃するには、メンバーを選んでからモンスターを選びます。
exercise-three-abreast-why = 横に3体並んだファイターは、中央の正面をアタック4で攻撃でき、ゴーレムを一撃で倒せます。そのかわり、3体ともコボルドには攻撃できなくなります。

exercise-build-a-file-title = ライフを上げる
exercise-build-a-file = ここでは4ラインだけを使います。ライン4のフォームは崩さずに、ライン1の1段目のアーマーがライフ5になるよう配置してください。
exercise-build-a-file-why = アーマーの真後ろにアーマーを置くと「アーマー縦2体」になり、どちらもライフ5です。アーマーBはどのフォームにも入っていないので、動かしても損がありません。

exercise-life-in-a-file-title = 形が続く間だけ
exercise-life-in-a-file = ファイター2体が縦に並んでいます。オーガが、前のファイターをアタック4で攻撃します。
exercise-life-in-a-file-why = 縦に並んでいる間、ファイターのライフは1ではなく2になりますが、前の1体はそれでも倒されます。するとフォームが崩れ、残った1体のライフはすぐに1に戻ります。

exercise-breaking-ranks-title = 単独行動
exercise-breaking-ranks = ファイターAが横を向き、左隣のコボルドを単独で倒します。
exercise-breaking-ranks-why = 1体でも別に攻撃すると、このターンはフォームで攻撃できません。もう1体は単独でなら攻撃できますが、届くのは正面のコボルドだけです。

## 05-spawning

exercise-three-newcomers-title = 3体の出現
exercise-three-newcomers = ターンの始めです。モンスター3体と組になったラインカードは2、3、5でした。
exercise-three-newcomers-why = どのモンスターも、そのラインでいちばん上にあるカードのすぐ上に出現します。ライン3は1段目が空いているので、枠の中に現れます。ライン5の空きマスはナイトの後ろなので関係ありません。

exercise-more-every-turn-title = 次々に来る
exercise-more-every-turn = 前のターンのモンスターが1体残っていて、山札は9枚です。新しいターンのモンスターが出現します。
exercise-more-every-turn-why = 何体残っていても、毎ターン3体が加わります。1ターンに3体倒せないと、モンスターは増えていきます。

exercise-same-lines-again-title = また同じライン
exercise-same-lines-again = 前のターンのラインカードは2、3、5でした。山札の残りは1枚で、これから新しいターンが始まります。
exercise-same-lines-again-why = ラインカードは毎回戻すので、モンスターが残っているラインも続けて出ることがあります。出たばかりのラインだから安全、とはいえません。

exercise-join-the-queue-title = モンスターの上に
exercise-join-the-queue = 2つのラインには、すでにモンスターがいます。新しいラインカードは1、2、4です。
exercise-join-the-queue-assumes-spawn-front = ラインの最前線とは、ユニットかモンスターかを問わず、いちばん上にあるカードのすぐ上のマスです。
exercise-join-the-queue-why = いちばん上のカードがモンスターなら、新しいモンスターはそのすぐ上に出現します。ラインは上へどこまででも伸びます。

exercise-an-empty-line-title = 空のライン
exercise-an-empty-line = 自軍の中央が崩れています。ラインカードは3、4、5です。
exercise-an-empty-line-assumes-spawn-front = ラインの最前線とは、いちばん上にあるカードのすぐ上のマスで、カードがなければ3段目です。
exercise-an-empty-line-why = 前のユニットを失ったラインほど、モンスターはキングの近くに出現します。空のライン3ではキングの段まであと1マスなので、このターンのうちに倒さなければなりません。

## 06-wheel

exercise-first-or-second-title = 先攻と後攻
exercise-first-or-second = 前のターンは自軍が先に攻撃しました。このターンのホイールは「後攻」です。
exercise-first-or-second-why = ホイールの表示は自軍から見たもので、「後攻」ならモンスターが先に攻撃します。前のターンの結果は関係ありません。

exercise-both-sides-attack-title = 後攻になったら
exercise-both-sides-attack = ホイールは「後攻」です。ゴーレムの番になりましたが、アローの先には誰もいません。
exercise-both-sides-attack-why = 後攻でも、自軍の攻撃はなくなりません。毎ターン両軍が攻撃し、ホイールはその順番だけを決めます。

exercise-a-new-spin-title = 勢いに乗って
exercise-a-new-spin = 前のターンに先攻だったプレイヤーが、次のターンを始めました。
exercise-a-new-spin-why = ホイールは毎ターン、モンスターの出現のあと、攻撃の前に回します。結果はまた「先攻」でしたが、回す前には攻撃できません。

exercise-two-duels-title = 2つの一騎打ち
exercise-two-duels = ホイールは「後攻」です。コボルドの1体はファイターと、もう1体はフォームを組んだランサー2体と、ホイールの順番どおりに攻撃し合います。
exercise-two-duels-why = 両軍の攻撃は同時ではありません。ファイターは攻撃する前に倒されるので、その正面のコボルドは残ります。ランサーは生き残り、ダメージを受けていてもいつものアタックで攻撃します。

exercise-make-it-count-title = 先攻を生かす
exercise-make-it-count = ホイールは「先攻」でした。ユニットを1体も失わずに、自軍の攻撃とモンスターの攻撃を終えてください。
exercise-make-it-count-why = 先に倒したモンスターは攻撃してきません。ファイターを狙っていたのはライン2のコボルドだけで、もう1体だけではアーマーを倒せません。

## 07-your-attack

exercise-add-it-up-title = 攻撃を重ねる
exercise-add-it-up = ファイターがオーガを攻撃し、続けてウィザードも攻撃します。
exercise-add-it-up-why = 残りライフから、アタックを順に引いていきます。5−2で3、3−2で1です。

exercise-just-enough-title = ちょうど足りる
exercise-just-enough = 5体のユニットが、それぞれすぐ隣のモンスターを攻撃します。
exercise-just-enough-why = 左のゴーレムはアタック2を2回、コボルドはナイトのアタック2を1回受け、ちょうどライフ0になって倒されます。右のゴーレムはライフが1残り、変わらず戦い続けます。

exercise-one-strike-for-all-title = 一掃できた？
exercise-one-strike-for-all = あるプレイヤーが、3回の攻撃で盤上のモンスターを一掃しました。
exercise-one-strike-for-all-why = フォームの攻撃で2体とも攻撃済みになるので、ファイターBはコボルドを攻撃できません。ウィザードがゴーレムにとどめを刺したのは正しい手です。

exercise-good-as-new-title = 次のターンにもう一度
exercise-good-as-new = ファイターがゴーレムを攻撃します。反撃はなく、ほかには何も起きません。次のターンも先攻で、ファイターがもう一度攻撃します。
exercise-good-as-new-why = ゴーレムはライフ4に戻って次のターンを迎えるので、残りはまた2です。何度繰り返しても同じで、そのターンに倒しきれないダメージは無駄になります。

exercise-apart-or-together-title = 別々か、フォームか
exercise-apart-or-together = モンスターはこの3体で最後です。このターンで勝利してください。
exercise-apart-or-together-why = フォームは使わなくてもかまいません。左の2体は、フォームだとコボルドを1体しか倒せないので別々に攻撃します。右の2体はフォームの3に、ウィザードの2を足してオーガを倒します。

exercise-dragon-slayers-title = ドラゴン退治
exercise-dragon-slayers = このターンで、ドラゴンとコボルドを両方倒してください。
exercise-dragon-slayers-why = 大物から先に数えます。ドラゴンのライフ6には、ナイトのフォームの4とファイターの2が両方必要です。目の前のコボルドは、アーマーとアーチャーに任せます。

## 08-monster-attack

exercise-who-goes-first-title = 最初に攻撃するのは
exercise-who-goes-first = これからモンスターが1体ずつ攻撃します。
exercise-who-goes-first-why = 順番は左のラインからです。コボルドはいちばん弱く、キングからも遠いのですが、どちらも順番には関係ありません。

exercise-the-weak-link-title = 3体のうち誰を
exercise-the-weak-link = コボルドが1体だけで攻撃します。3本のアローのどの先にもユニットがいます。
exercise-the-weak-link-why = コボルドが攻撃するユニットは1体だけです。ほかにモンスターがいないので、コボルドは確実に倒せるユニットを選びます。アタック2で倒せるのはファイターだけです。

exercise-the-wrong-victim-title = モンスターも自分で
exercise-the-wrong-victim = 1人用のゲームなので、モンスターも自分で動かします。このプレイヤーの戦闘を、盤面で1手ずつ確かめてください。
exercise-the-wrong-victim-why = このプレイヤーは、ゴーレムに真下のファイターを攻撃させています。ゴーレムのアローは斜め下を指すので、倒されるのはアーチャーのはずでした。

exercise-ganging-up-title = 仲間がいると
exercise-ganging-up = コボルドが先に攻撃し、そのあとゴーレムが攻撃します。
exercise-ganging-up-why = アーマーには、モンスター2体がアローを向けています。ほかのユニットには1体だけです。この数が優先されるので、コボルドは、ファイターなら倒せるのにアーマーを攻撃します。続くゴーレムがアーマーを倒します。
exercise-the-fuller-side-title = 左か右か
exercise-the-fuller-side = コボルドが最初に攻撃します。ゴーレム2体は遠くにいて、コボルドが狙える3体にはアローを向けていません。
exercise-the-fuller-side-why = 3体に向いているアローは1本ずつなので、左右のモンスターを数えます。左は0体、右は2体です。コボルドは、いちばん右のユニットを攻撃します。
exercise-tip-the-balance-title = 左右の数を変える
exercise-tip-the-balance = 自軍が先攻で、ウィザードはコボルドを1体倒せます。ユニットを1体も失わずに、両軍の攻撃を終えてください。
exercise-tip-the-balance-why = コボルドが左右に1体ずつのままだと、ゴーレムは確実に倒せるファイターを狙います。左のコボルドを倒せば右側が多くなり、ゴーレムはアーマーを攻撃します。縦のフォームのライフは5なので耐えられます。

exercise-break-the-gang-title = どれを倒すか
exercise-break-the-gang = 自軍が先攻ですが、倒せるコボルドは1体だけです。ユニットを1体も失わずに、両軍の攻撃を終えてください。
exercise-break-the-gang-why = ユニットへのダメージも合計されます。アーマーはコボルド1体の攻撃には耐えても、2体分には耐えられません。同じアーマーにアローを向けている2体の片方を倒し、単独の1体は放っておきます。

exercise-a-broken-shield-title = ランサーの守り
exercise-a-broken-shield = モンスター3体が攻撃します。ランサー2体は縦のフォームを組んでいます。
exercise-a-broken-shield-why = 1体目のゴーレム（アタック3）とオーガ（アタック4）が、前のランサーを倒します。その瞬間にフォームが崩れ、後ろのランサーのライフは2に戻ります。そのため、2体目のゴーレム（アタック3）がこのランサーも倒します。

## 09-advancing

exercise-into-the-gap-title = 空いたマスへ
exercise-into-the-gap = 3つの空きマスは、このターンにユニットが倒された跡です。これからモンスターが前進します。
exercise-into-the-gap-why = モンスターは、下の空いたマスの数だけ進みます。ユニットが2体倒されたラインのゴーレムは2マス、右のコボルドは1マス進み、左のコボルドは動きません。

exercise-the-queue-follows-title = あとに続く
exercise-the-queue-follows = オーガのすぐ上にコボルドがいます。これからモンスターが前進します。
exercise-the-queue-follows-why = まずオーガがファイターのすぐ上まで進み、続いてコボルドがオーガのすぐ上まで進みます。モンスターがほかのモンスターを追い越すことはありません。

exercise-room-to-move-title = 動けるのは
exercise-room-to-move = ここでは4ラインだけを使います。モンスターの前進が終わり、スライドする番です。
exercise-room-to-move-why = スライドパズルと同じで、最初に動けるのは空きマスの隣の4体だけです。ナイトAの前も空いていますが、そこは枠の外です。

exercise-too-eager-title = 穴をふさぎたい
exercise-too-eager = モンスターが攻撃して、ゴーレムの下のユニットを倒しました。プレイヤーはターンの残りを進めます。
exercise-too-eager-why = 移動は必ずモンスターが先なので、先回りして穴はふさげません。ゴーレムがその穴に入り、ユニットのスライドはそのあとです。

exercise-a-step-too-far-title = 前へ前へ
exercise-a-step-too-far = ここでは4ラインだけを使います。あるプレイヤーが、1ターンに4回スライドしました。
exercise-a-step-too-far-why = スライドは何回でもでき、直前に空いたマスも使えます。ただし手順3は枠の外に出ています。モンスターを迎え撃ちに出ることはできません。

exercise-relieve-the-wizard-title = ウィザードを下げる
exercise-relieve-the-wizard = ここでは4ラインだけを使います。スライドして、1段目のすべてのマスをファイター、アーマー、ナイト、ランサーのどれかで埋めてください。
exercise-relieve-the-wizard-why = 戦闘が始まると入れ替えはできないので、空きマスを動かしていきます。ウィザードが下がり、アーマーが横へ入り、その跡をランサーが埋めます。

## 10-whole-turn

exercise-after-the-attacks-title = 攻撃のあとは
exercise-after-the-attacks = このターンは後攻で、いま自軍の攻撃を終えたところです。
exercise-after-the-attacks-why = 先攻でも後攻でも、そのあとは同じです。モンスターが前進し、ユニットがスライドし、次のターンで新しいモンスターが出現します。

exercise-once-a-turn-title = いつもの癖で
exercise-once-a-turn = モンスターが出現したあと、あるプレイヤーがターンの残りを進めました。
exercise-once-a-turn-why = 攻撃は両軍とも1ターンに1回です。誰にも当たらなかったとはいえ、モンスターは先に攻撃を済ませているので、反撃はありません。

exercise-the-armor-holds-title = 続けて後攻
exercise-the-armor-holds = コボルドがアーマーを攻撃し、自軍は何もせずにターンを終えます。次のターンは出現がなく、また後攻で、コボルドがもう一度攻撃します。その直後の状態を考えてください。
exercise-the-armor-holds-why = モンスターと同じく、ユニットもターンごとに全回復します。アーマーは2回目の攻撃の前にライフ3に戻るので、コボルド1体には突破されません。

exercise-a-turn-to-check-title = 痛いターン
exercise-a-turn-to-check = プレイヤーには苦しいターンになりました。盤面で1手ずつ確かめてください。
exercise-a-turn-to-check-why = ファイターが2体とも倒されるのも、ゴーレムが回復するのも正しい処理です。ただしライン3は2マス空いたので、コボルドは2マス進むはずでした。

exercise-second-helping-title = 最後まで読む
exercise-second-helping = 自軍は先攻でしたが、攻撃しませんでした。モンスターの攻撃と前進を進めてください。
exercise-second-helping-why = ゴーレムもデーモンもファイターにアローを向けていますが、左にいるゴーレムが先に攻撃してファイターを倒します。デーモンが攻撃できるのはアーチャーBだけになります。デーモンはこれを倒し、空いたマスへ前進します。

exercise-see-it-through-title = 1ターンを通して
exercise-see-it-through = ここでは4ラインだけを使い、自軍が先攻です。コボルドを倒してターンを進め、1段目のすべてのマスにユニットがいる状態でターンを終えてください。
exercise-see-it-through-why = 自軍が攻撃し、モンスターが攻撃して前進したあとで、スライドして穴を埋めます。倒されたユニットはゴーレムの隣のラインにいたので、モンスターはその空きマスへ前進してきません。

## 11-challenges

exercise-brace-for-it-title = 衝撃に備える
exercise-brace-for-it = ここでは4ラインだけを使います。デーモンのすぐ下のランサーが、デーモンのアタック3（代用の値）に耐えられるようにスライドしてください。
exercise-brace-for-it-why = ライフ5になるのは「ランサー縦2体」だけなので、もう1体を真後ろへ運びます。逆から考えると、ファイターBをどける必要があり、その場所をウィザードが空けます。

exercise-dominoes-title = 2つの縦のフォーム
exercise-dominoes = モンスター4体が攻撃します。アーマーもファイターも、縦のフォームを組んでいます。
exercise-dominoes-why = ゴーレムが後ろのアーマーに3ダメージを与え、オーガとコボルドが前のアーマーを倒します。後ろのアーマーはライフが3に戻るので、それ以上攻撃されなくても倒されます。後ろのファイターもフォームを失いますが、無傷なので残ります。

exercise-be-the-referee-title = レフェリーになる
exercise-be-the-referee = ホイールは「先攻」でした。このターン全体を、盤面で1手ずつ確かめてください。
exercise-be-the-referee-why = コボルドが、倒しやすいアーチャーを攻撃しています。ゴーレムはダメージを受けていてもアーマーにアローを向けているので、コボルドもアーマーを狙うのが正しく、アーチャーは生き残るはずでした。

exercise-hold-the-line-title = 戦線を守れ
exercise-hold-the-line = 自軍が先攻で、ゴーレムはどちらか1体しか倒せません。敗北せずに、モンスターの前進が終わるまで進めてください。
exercise-hold-the-line-why = 2体のゴーレムは、互いの道をふさぐユニットにアローを向けています。右のゴーレムを倒すと、左のゴーレムがアーマーを倒し、コボルドがキングの段まで進みます。左のゴーレムを倒せば、アーチャーは失いますが、そのラインにモンスターはいません。

exercise-hold-your-fire-title = 1体も失うな
exercise-hold-your-fire = 自軍が先攻です。ユニットを1体も失わずに、両軍の攻撃を終えてください。
exercise-hold-your-fire-why = 右のコボルドは、放っておくとランサーを倒すので、先に倒します。ただし、ナイトでは攻撃しません。中央のコボルドが残っていれば、左のコボルドも同じアーマーを攻撃し、縦のフォームは2回とも耐えます。中央のコボルドがいないと、左のコボルドは確実に倒せるユニットを攻撃します。

exercise-win-this-turn-title = このターンで勝て
exercise-win-this-turn = 山札はもうありません。このターンで、4体すべてを倒してください。
exercise-win-this-turn-why = オーガに届くのはランサーとウィザードだけなので、オーガの下のコボルドはナイトが倒します。ファイターは3体で攻撃するともう1体のコボルドが残るため、アーチャーと協力する2体と、単独の1体に分けます。
