## A game played with real cards

move-spawn-told = Drawn: { $pairs }
move-spawn-none = No cards are left
move-card = Enter the { $name } card
move-form = Enter the { $name } formation
move-deck = Recount the { $name } cards
event-card = From now on, the { $name } has life { $life } and attack { $attack }.
event-form-entered = From now on, the { $name } is as you entered it.
event-deck-corrected = { $name } cards left in the deck: { $count }.
event-line-again = Line { $line } came up again, though we assumed one card for each line. The later monster stands above the earlier.
event-uncounted = By our count, no { $name } was left. It appears all the same.
event-deck-ran-out = That was the last of the deck.
refusal-real-spawn = You have the cards: draw them, and say which monsters and lines came up.
refusal-real-wheel = You have the wheel: spin it, and say what it shows.
refusal-not-real-cards = Cards can be corrected only in a game played with real cards.
refusal-card-hurt = { CAP($card) } has taken damage. Undo that, or correct the card once both sides have attacked.
problem-face-arrows =
    { $side ->
        [unit] { $name } is a unit, and so has no arrows.
       *[monster] { $name } is a monster, so give its arrows too.
    }
