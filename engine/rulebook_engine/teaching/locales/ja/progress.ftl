progress-other-file = これは Rulebook Tutor の学習記録ファイルではありません。
progress-newer = この学習記録は、より新しい Rulebook Tutor のものです（形式{ $given }。このバージョンが読めるのは形式{ $known }です）。Rulebook Tutor を更新してからお使いください。
learner-unnamed = 先に、学習者の名前を入力してください。
learner-exists = 「{ $name }」という学習者はすでにいます。一覧から選ぶか、別の名前にしてください。
learners-too-many = ひとつのブラウザに登録できる学習者は{ $most }人までです。
