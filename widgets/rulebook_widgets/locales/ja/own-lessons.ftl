origin-own = 自作の例
origin-own-meaning = 局面、題名、コメントは、このレッスンの作者によるものです。ルールへのリンクがある説明は、チューターが付けています。
own-lessons-heading = 自作のレッスン
