## How much is the owner's

box-left =
    { $left ->
        [0] Nothing in this box is a stand-in any more.
        [one] 1 of { $all } components is still wholly or partly our guess.
       *[other] { $left } of { $all } components are still wholly or partly our guesses.
    }
box-go-edit = Make them match your own box
box-count-own = { $count } yours
box-count-partly-own = { $count } partly yours
box-count-stated = { $count } from the manual
box-count-inferred = { $count } inferred
box-count-stand-in =
    { $count ->
        [one] 1 stand-in
       *[other] { $count } stand-ins
    }
box-state-own = yours
box-state-partly-own = partly yours
box-state-stated = from the manual
box-state-inferred = inferred
box-state-stand-in = stand-in
box-state-unfinished = unfinished

## The list

box-tab = { $title }: { $left } left to check
box-open = { $name } ({ $state })
box-add = Add one
box-new-name = Unnamed
box-removed = Removed from your box:
box-bring-back = Bring back { $name }
box-warnings =
    { $count ->
        [one] 1 thing may not work as you meant
       *[other] { $count } things may not work as you meant
    }
box-files = As a file, to keep or to share
box-rulings = Rulings

## One component

box-back = Back to the list: { $title }
box-number = { $label }: { $value }
box-other-number = { $label }: a higher number
box-confirm = It matches my box
box-confirmed = ✓ It matches my box
box-next = Next
box-finish = Back to the list
box-copy = Copy
box-copy-name = { $name } (copy)
box-remove = Remove
box-reset = Back to the stand-in
box-changed-elsewhere = That was changed again in another tab, so it stays as it is now.

## What can't be played yet

box-fault = This is not yet used in games. { $problem }
box-cannot-deal = Your box can't deal a game yet. { $problem } Until it can, games use it as it was before.
box-unfinished =
    { $count ->
        [one] 1 component of your box is unfinished, and games don't use your version yet.
       *[other] { $count } components of your box are unfinished, and games don't use your versions yet.
    }

## Earlier boxes

box-earlier = Earlier boxes
box-earlier-number = Earlier box { $number }
box-earlier-differs = The earlier box differs from this one in: { $names }.
box-earlier-same = The earlier box has the same components as this one.
box-delete = Delete it
box-delete-really = Delete the earlier box for good
box-delete-not = Keep it

## A lesson that uses our version of something

box-differs = This uses our components. In your box these differ: { $names }.
box-differs-others = { $count } others

## What a load changed

box-changed =
    { $count ->
        [0] No component changed.
        [one] 1 component changed:
       *[other] { $count } components changed:
    }
box-rulings-on = These readings now apply:
box-rulings-off = These readings no longer apply:
box-changed-more = { $count } more
box-value-changed = { $label } { $old } → { $new }
box-component-changed = { $name }: { $keys }
box-component-added = { $name }: added
box-component-removed = { $name }: removed
box-component-confirmed = { $name }: matches your box
box-component-unconfirmed = { $name }: a stand-in again
box-warning-of = { $name }: { $problem }
