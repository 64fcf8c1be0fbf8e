own-name = { $name }
own-text = “{ $text }”
no-card = none
names-and = { $others } and { $last }

seat-blue = Blue
seat-red = Red
seat-green = Green
seat-yellow = Yellow

item-boots = Boots
item-herb = Herb
item-talisman = Talisman
item-pendant = Pendant
label-shard = { $name } shard
an-item-boots = a pair of boots
an-item-herb = a herb
an-item-talisman = a talisman
an-item-pendant = a pendant
an-item-shard = the { $name } shard

effect-none = Nothing happens.
effect-then = { $first } { $second }
effect-heal = Gain { $amount } health.
effect-heal-all = Every player gains { $amount } health.
effect-hurt = Lose { $amount } health.
effect-hurt-all = Every player loses { $amount } health.
effect-or = Choose one: { $options }
effect-option = ({ $number }) { $text }
effect-by-hand = Do by hand what the card says.
effect-walk =
    { $amount ->
        [one] The sorcerer walks 1 tile.
       *[other] The sorcerer walks { $amount } tiles.
    }
effect-minion = Place a minion on the sorcerer's tile.
effect-take-any = Take any one item from the map, except a soul shard.
effect-take-boots = Take a pair of boots from anywhere on the map.
effect-take-herb = Take a herb from anywhere on the map.
effect-take-talisman = Take a talisman from anywhere on the map.
effect-take-pendant = Take a pendant from anywhere on the map.
effect-free-boots = Free boots: make up to 4 moves.
effect-free-herb = Free herb: gain 3 health.
effect-free-talisman = Free talisman: rotate a face-up tile.
effect-free-pendant = Free pendant: place a portal at your space.
effect-passive = Always: { $name }. (The tutor doesn't apply this ability.)
passive-hides-from-sorcerer = Always: the sorcerer doesn't hurt you.
passive-wards-off-minions = Always: minions don't hurt you.
passive-empowers-rituals = Always: your rituals deal 1 more damage.

do-story = Draw the story card
do-move = Move to { $space }
do-explore = Explore { $tile }
do-pickup = Pick up { $item }
do-drop = Drop { $item }
do-use = Use { $item }
do-ability = Use the level { $level } class action
do-emergency = Emergency plan
do-turning = { $action }: rotate { $tile } { $degrees }° clockwise
do-portal = { $action }: put a portal on { $line }
do-channel = Channel
do-ritual = Complete the ritual
do-take = Take { $item } from { $space }
do-choose = Choose option { $number }
do-done = Done: play on
do-change = By hand: { $steps }
do-keep = Keep “{ $ritual }”
do-keep-reversed = Keep “{ $ritual }”, and put the others under in reverse order
do-end = End the turn
