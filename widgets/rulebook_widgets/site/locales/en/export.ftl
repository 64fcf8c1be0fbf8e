export-needs-engine = A board to play on belongs here. It needs the rules engine, which this copy doesn't have: run “rulebook-tutor serve” for the full tutor.
export-limits = This copy works with no server: read the lessons, step through the examples and look up rules. Exercises, whole games and the referee need the rules engine: run “rulebook-tutor serve”.
export-not-empty = { $folder } already holds other files. Name a new or empty folder.
export-unwritable = { $folder } can't be written: { $reason }.
export-cell-failed = This part of the page could not be shown.
export-cell-error = { $notebook }, cell { $cell }: { $error }
export-not-a-notebook = { $notebook } can't be read as a notebook, so it has no page.
