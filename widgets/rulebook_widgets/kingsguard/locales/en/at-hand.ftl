at-hand-life = Life
at-hand-attack = Attack
at-hand-hollow = A number on white is a stand-in
at-hand-spent = Has attacked
at-hand-formation = In a formation
at-hand-hurt = Wounded: life left
