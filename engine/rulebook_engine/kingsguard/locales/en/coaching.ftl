advice-ready = No single swap improves this army. Start the battle.
advice-spawn = The turn begins with new monsters, so draw them.
advice-wheel = Spin the wheel to see which side attacks first.
advice-done = No more monsters can be defeated this turn, and wounds don't last. End your attack.
advice-spare = You could defeat a monster, but that wouldn't leave you better placed once the rest have attacked and advanced. End your attack.
advice-enemy = It is the monsters' turn. Watch whom each one picks.
advice-enemy-sides = It is the monsters' turn. Watch { $card }. Counting arrows leaves it a choice, so by our ruling it strikes toward the side with more monsters.
advice-advance = The monsters advance before your units may move.
advice-end = No short run of slides improves the army. End the turn.
advice-standoff = This is a standoff: another turn would leave every card where it is, and no short run of slides helps. A longer regrouping may break it. Otherwise, resign.
advice-defeat =
    { $count ->
        [one] Defeat { $card }: it has { $life } life left, and this attack does { $sum }.
       *[other] Defeat { $card }: it has { $life } life left, and { $count } attacks, starting with this one, do { $sum }.
    }
advice-to-win = You can win this turn. { $how }
advice-to-survive = Unless you attack, a monster gets through this turn. { $how }
advice-manoeuvre =
    { $count ->
        [one] { $goal }
       *[other] { $goal } This is the first of { $count } slides.
    }
goal-close = Close line { $line }: no unit there would stop a monster.
goal-reinforce = Put another unit in line { $line }, so that one loss doesn't open it.
goal-surround = Bring more units within reach of { $card }: it has to be defeated within one turn.
goal-form = Make the { $form } of { $units }: { $effect }.
goal-front = Get better placed for the next monsters, which appear at the front of each line.
goal-shelter = Get better placed against the monsters that are left.

warning-breach = After this a monster gets through line { $line }, and you lose this turn. A different move prevents it.
warning-kill-left = You can still defeat { $card } this turn. If you stop now, it survives at full life.
warning-kill-lost = This spends a unit that you need elsewhere. A different plan defeats more monsters, including { $card }.
warning-open-line = Line { $line } is open: unless you defeat its monster next turn, it reaches the King's rank. You can still slide a unit into its way.
warning-empty-line = Line { $line } has no unit. A monster that appears there must be defeated that same turn, or you lose. You can still move a unit in.
warning-no-formation = Your army has no formation. Units of one kind in a set shape hit harder or last longer.
warning-resign = You still have a fair chance of winning.
warning-missed-win = This lets a win slip. { $why }
