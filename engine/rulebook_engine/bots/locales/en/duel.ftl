duel-wins = It wins against any defence.
duel-draws = It makes sure of a draw at least.
duel-looks-best = It looks best, as far ahead as the coach can see.
duel-holds-out = Every move loses to best play, and this one holds out longest.
duel-only-draws = You can force a win, but after this move the other side can hold a draw.
duel-loses = After this move the other side can force a win. Another move avoids that.
