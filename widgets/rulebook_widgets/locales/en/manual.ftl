figure-title = Figure { $number }: { $title }
figure-forced = forced by the text
figure-forced-meaning = The picture is lost, but the text leaves no choice in anything that matters.
figure-guess = a guess
figure-guess-meaning = The picture is lost, and the text allows others. This one is ours.
figure-step = Step through figure { $number }
figure-try = Try figure { $number }
figure-list = Go to a figure
figure-to-steps = Back to the steps

## A reader's own copy, which manual-copy.js keeps

copy-offer = Have the manual's text? Read it here with the figures in place
copy-change = Replace or forget your copy
copy-advice = Paste the whole Japanese text, or open a text file or saved web page of it. It is kept in this browser and is sent nowhere.
copy-use = Use this text
copy-open = Open a file
copy-forget = Forget my copy
copy-bring-back = Bring it back
copy-kept = Your copy is shown below, and is kept in this browser.
copy-forgotten = Your copy is forgotten.
copy-empty = There is no text in that. Nothing was changed.
copy-too-large = That is far longer than the manual. Nothing was changed.
copy-not-text = That file can't be read as text. Save the manual as a plain text file, or paste its text. Nothing was changed.
copy-not-the-manual = That doesn't look like the Japanese manual of { $game }: its headings and key words aren't there. Nothing was changed.
copy-full = This browser's storage is full, so this copy is shown only until you leave the page. What was saved before is safe. Clear old games on a play page to make room.
copy-blocked = This browser blocks storage, so this copy is shown only until you leave the page.
copy-newer = The copy in this browser was saved by a newer Rulebook Tutor. It is left as it is. To use another, forget it first.
copy-damaged = The copy in this browser is damaged. It is left as it is. To use another, forget it first.
copy-unplaced = This figure's passage wasn't found in your copy.
copy-has-no-places = This doesn't look like the manual of { $game }: its headings and key words aren't there. The figures follow its text.
