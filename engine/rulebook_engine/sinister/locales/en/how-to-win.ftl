exercise-back-on-pace-title = Back on pace
exercise-back-on-pace = Twelve story cards are left, and the sorcerer still has 21 health. Bring him down to 15 this turn.
exercise-back-on-pace-why = The three shards close at hand would take all 4 actions and deal 3 damage. The ritual's shard and the ritual deal 6 in the same time. The other shards will still be there later.

exercise-one-each-title = One shard each
exercise-one-each = The sorcerer has 2 health, and one story card is left. Play Blue's 3 actions and then Red's turn, and win.
exercise-one-each-why = The shard next to Blue is the only one that Red can get in time. So Blue leaves it, and goes the other way. Before you take what is nearest, ask who else could take it.

exercise-the-last-health-title = Not worth a fight
exercise-the-last-health = The sorcerer has 1 health, and so has Blue, who carries two shards. Win this turn.
exercise-the-last-health-why = The minion on the short way would take Blue's last health. Fainting would give the sorcerer 2 health for the dropped shards, and cost a story card. The way across the map's edge takes just one move more.

exercise-on-the-way-title = Two on the way
exercise-on-the-way = Six minions are on the map, and Blue has 2 health. In this turn, defeat two of them and pick up the shard, without fainting.
exercise-on-the-way-why = Both ways to the shard take two moves, so the way through another minion costs only 1 health. The herb must come before the second fight, or Blue faints.
