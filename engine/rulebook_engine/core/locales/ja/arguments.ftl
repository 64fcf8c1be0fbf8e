argument-wrong = ここには{ $wanted }を指定してください。渡されたのは { $given } です。
argument-wanted =
    { $kind ->
        [path] ファイルのパス（例："my-box.toml"）
        [pack] パックファイルのパスか、load_pack() の戻り値
        [edition] load_pack() の戻り値（通常、対局は new_game() で作ります）
        [scenario] load_scenario() の戻り値
        [saved] save() が返した文字列か、load_scenario() の戻り値
        [rules] 対局のルール（例：match.rules）
        [match] 対局（new_game() の戻り値）
        [start] 例のIDか対局
        [move] legal() と同じ書き方の手を1つ
        [bot] ボットの名前か、対局を受け取って手を返す関数
        [question] 引用符で囲んだ質問
       *[name] 引用符で囲んだ名前
    }
argument-setup-and-position = 局面を指定した場合、準備は行いません。局面か、次の指定のどちらかを外してください：{ $keys }
