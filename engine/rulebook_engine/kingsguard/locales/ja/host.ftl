host-first-army = 先攻：自軍から
host-first-monsters = 後攻：モンスターから
host-part-setup = 準備
host-part-goal = ゲームの目的
host-part-turn = 最初のターン
host-part-onward = このあとは

host-sort-title = カードを分けます
host-sort =
    1人用のゲームです。ユニット、ラインカード、モンスター（{ $monsters }枚）の3つの山に分けます。
    ホイールボックスも手近に置きます。
host-units-title = これが自軍です
host-units =
    ファイター{ $fighter }体、アーマー{ $armor }体、ナイト{ $knight }体、ランサー{ $lancer }体、アーチャー{ $archer }体、ウィザード{ $wizard }体と、キングです。
    ハートがライフ、右端の数がアタックです。
host-deploy-title = ユニット{ $units }体を並べます
host-deploy = 並べ方は自由です。最初に並べる範囲を「枠」と呼びます。
host-deploy-ruling = 枠は7ライン×3段です。キングは{ $units }体に含めず、枠の下に置きます。
host-forms-title = 同じ種類をまとめましょう
host-forms = ファイター、アーマー、ナイト、ランサーは、フォームを組むとアタックやライフが上がります。
host-forms-ruling = 早見表にある形は、こちらの再現です。お手元の説明書に図があれば、そちらに従ってください。
host-goal-title = キングを守りましょう
host-goal =
    モンスター{ $monsters }体をすべて倒せば勝利です。
    キングと同じ位置まで来られると敗北です。
host-goal-ruling = キングと同じ段なら、どのラインでも敗北です。
host-draw-title = モンスターを3枚引きます
host-draw =
    裏向きで混ぜて、3枚引きます。
    ラインカードも混ぜて、1枚ずつ組にします。
    モンスターを表にして、アタック、アロー、ライフを見ます。
host-place-title = それぞれのラインに置きます
host-place =
    ラインカードが示すラインの、最前線に出現します。
    ラインカードは戻します。
host-place-ruling = 最前線は、ラインのいちばん上のカードのすぐ上です。
host-wheel-title = ホイールの結果はどちらですか？
host-wheel = 裏向きで回し、ランダムに1辺を選んで表にします。
host-attack-title = 自軍が攻撃します
host-attack =
    モンスターのライフから、ユニットのアタックを引きます。
    同じターンのダメージは合計し、ライフを0にすれば倒せます。
host-attack-ruling = 各ユニットの攻撃は、1ターンに1回までです。
host-reach-title = どのユニットが届きますか？
host-reach =
    ファイター、アーマー、ナイト、ランサーは、上下左右の隣だけです。
    アーチャーは、上下左右に3つ先まで届きます。
    ウィザードは、どこにでも届きます。
host-reach-ruling = アーチャーの射程はマスで数え、カード越しにも届きます。
host-together-title = フォームでも攻撃できます
host-together =
    メンバー全員で1回の攻撃です。数値は早見表にあります。
    メンバーが単独で攻撃したターンは、使えません。
host-monsters-title = モンスターが攻撃します
host-monsters =
    ライン1から右へ、1体ずつ攻撃します。
    攻撃対象は、アローの先のユニット1体です。
    ユニットのライフからアタックを引き、0になれば倒されます。
host-target-title = アローの先に複数いるときは？
host-target =
    モンスターが多いほうを攻撃します。
    次に、確実に倒せるユニットを優先します。
host-target-ruling = 各ユニットにアローを向けている、未攻撃のモンスターを数えます。同数なら下のルールで決めます。
host-advance-title = モンスターが前進します
host-advance =
    ユニットがいなくなったマスの分だけ、下へ進みます。
    生き残ったカードは、どちらの側も次のターンには全回復しています。
host-advance-ruling = カードにぶつかるまで進みます。
host-slide-title = ユニットをスライドします
host-slide = 枠の中なら、何度でも動かせます。
host-slide-ruling = 上下左右の空きマスへ、1マスずつ動かします。
host-onward-title = そのまま続けましょう
host-onward = 毎ターン、出現、ホイール、両軍の攻撃、モンスターの前進、スライドの順に進めます。
