game-left-out = ゲーム「{ $game }」は不具合があるため除外しています。原因は次のコマンドで確認できます：rulebook-tutor check { $game }
game-part-misplaced = このゲーム以外のものを渡して作られています。エントリーポイントが指すGameを渡してください。
game-not-a-notebook = { $file }をノートブックとして読み込めません。
