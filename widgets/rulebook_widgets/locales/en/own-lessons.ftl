origin-own = a teacher's example
origin-own-meaning = Whoever wrote this lesson chose the position and wrote the title and comments. The steps that cite a rule come from the tutor.
own-lessons-heading = Your own lessons
