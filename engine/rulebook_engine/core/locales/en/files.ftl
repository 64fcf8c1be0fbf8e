file-missing = There is no such file.
file-empty = The file is empty.
file-is-folder = This is a folder, not a file.
file-forbidden = You don't have permission to read the file.
file-unopened = The file can't be opened: { $reason }.
file-too-large = The file is larger than the limit of { $most } MB.
file-too-large-to-save = A game with these components and this position could not be saved within the limit of { $most } MB.
file-encoding = The file is not text in UTF-8, UTF-16, UTF-32 or Shift_JIS. Save it as UTF-8.
file-shift-jis = The file is not Unicode, so it was read as Shift_JIS. If names look wrong, save it as UTF-8.
file-too-deep = The file nests deeper than the limit of { $most } levels.
file-number-too-long = The file has a number with far too many digits.
number-too-long = { $given } has too many digits.
components-too-many = With those of the pack there are { $given }, but the limit is { $most }.

json-damaged = The file may be cut short or damaged.

toml-quote = The quote { $character } has no partner on this line. Type a straight quote at each end of the text, as in "Green Meadow".
toml-bracket = { $character } can't be used here. Type [ and ] around a heading or a list, and " at each end of text.
toml-invisible = There is an invisible character here ({ $code }). Delete it, or type the line again.
toml-character = { $character } can't be used here. Delete it or, if it is part of some text, type " at each end of that text.
toml-unquoted = Text needs quotes. Type "{ $text }".
toml-value = A value is missing or mistyped. Type a number, text in quotes, true, false or a list in [ and ].
toml-twice = This key or heading is given earlier too. Keep one of them.
toml-backslash = A backslash between double quotes must be typed twice: \\.
toml-list = A comma or a closing ] is missing here, or at the end of the line above.
toml-inline-table = A comma or a closing { "}" } is missing. All between { "{" } and { "}" } must be on one line.
toml-heading = Type a heading as in [components.monsters.dragon], with quotes around any part that has spaces or signs.
toml-key = Type a key, = and a value, as in life = 8. A key with spaces or signs needs quotes, a note starts with #, and no comma may come before { "}" }.
toml-line-end = There is more after the value or heading. Give each key its own line, type quotes around text, start a note with #, and start no number with 0.

warnings-more = There are more warnings than these { $count }.
pack-other-game = The pack is for { $pack } and this file for { $game }, so the pack is not used.
pack-not-for-saved-game = This file has all its own components, as a saved game does, so the pack is not used.
pack-key-unused = This has no effect in a pack. Delete it.
pack-near-id = This is added beside “{ $nearest }”. To replace that, spell the id “{ $nearest }”.
seed-unused = This has no effect, since the position leaves nothing to chance.
words-need-language = Words go under their language: put this in [words.en] or [words.ja].

pack-file-title = { $game }: your own box.
pack-file-intro = Only what differs from the tutor's stand-ins is here. Each table replaces a whole component.
pack-file-removed = Stand-ins that your box doesn't have.
pack-file-unfinished = Games don't use these yet. Load this file on the box page to finish them.
pack-file-section = ── { $name } ──
pack-file-new = { $name } (added)
pack-file-was = { $label }; the tutor has { $old }
pack-file-confirmed = The values that are the same as the tutor's match the real one too
