## A game played with real cards

real-start = I have the cards
real-differ = My cards differ
real-choose-card = Choose a card or formation to correct. Earlier turns stay as they were played.
real-counts = Left in the deck:
real-ask-done = By our count, that was the last one. Is your deck empty?
real-done = It is empty
real-not-done = If not, say what is left:
real-ask-card = Some of these values are our guesses. What does your card say?
real-enter-card = What does your card say?
real-name = Name
real-name-needed = Give it a name that no other card has.
real-save = Save
real-skip = Skip
real-skip-all = Skip all
real-saved = Later games will use it too.
