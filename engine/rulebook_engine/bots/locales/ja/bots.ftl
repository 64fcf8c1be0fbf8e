bot-too-late = ゲームは終わっているので、ボットが選べる手はありません。
bot-arguments = この関数の引数は対局1つだけにしてください。今の引数は { $signature } です。
bot-in-game = シード{ $seed }のゲームの{ $number }手目：{ $problem }
bot-moved = ボットが対局を変更したままにしています。手は戻り値として返し、試した手は undo() で戻してください。
bot-wrong-move = ボットが返したのは { $move } です。{ $problem } 今打てる手：{ $legal }
bot-one-job = 自作のボットはこのプロセスでしか動かせません。1のままにしてください。
