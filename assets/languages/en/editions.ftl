# Choosing a box and its options, and writing a table's own edition.

box-chosen = Edition: { $edition }
box-item = { $edition }
box-which = Which box is on the table?
box-detail = { $fewest } to { $most } players · { PIECES($piece, $trains) }
box-other = Any other box or house rule
box-printing = { $printing } printing
box-options = Options
    .title = { FORM($edition, "name") } options
box-unchanged = { $tables_own ->
        [yes] The table's own rules
       *[no] Official rules
    }
box-switched = { $on ->
        [yes] { $bonus } on
       *[no] { $bonus } off
    }
box-house = { $step ->
        [longest_path] Longer path
        [later_seat] Later starter
       *[none] Share the win
    }
    .summary = { $step ->
        [longest_path] House rule: longer path
       *[later_seat] House rule: later starter
    }
    .heading = When the tie-breaks run out
    .note = { HAS($step) ->
        [yes] House rule, not official: the place goes to { FORM($step, "rule") }.
       *[no] The other choices are house rules, and are always labelled so.
    }

## The list of the table's own editions

own-title = Your own editions
    .hint = Give its trains, points, bonuses and tie-breaks. It is scored by length, with no map.
own-new = New edition
own-copy = Start from a printed box
    .title = Start from which box?
    .name = Our { $name }
    .by-hand = In your own edition, the table counts { LIST($bonuses, shape: "inline") } by hand.
    .left-out = The tie-break on { LIST($steps, shape: "mention") } is left out.
own-edit = Edit { $name }
    .title = Edit your edition
    .note = Changes apply to new games. Games already begun keep their rules.
own-summary = { $bonuses ->
        [one] The table's own · { PIECES($piece, $trains) } · { $bonuses } bonus
       *[other] The table's own · { PIECES($piece, $trains) } · { $bonuses } bonuses
    }
own-save = Save
    .title = Save your changes?
own-discard = Discard
own-name-taken = The table already has an edition called { $name }. Choose another name.
own-delete = Delete this edition
    .title = Delete { $name }?
    .note = It will no longer be offered. Games played in it keep their rules and results.
    .confirm = Delete
own-keep = Keep it

## The form

own-name = Name of the edition
own-trains = Trains for each player
own-routes = Points for routes
    .hint = Tap a length to set what it earns.
own-route = { $points ->
        [0] Route of { $length }: none
       *[other] Route of { $length }: { points }
    }
    .title = Points for a route of { $length }
    .clear = No routes of { $length }

own-bonuses = Bonuses
    .hint = Scored at the end, after the tickets.
own-add-bonus = Add a bonus
    .title = What is the bonus for?
own-kind = { $kind ->
        [most] For the most of something
        [each] For each of something
        [free] Free points
       *[other] { $bonus }
    }
    .detail = { $kind ->
        [most] Paid in full to everyone tied for the most
        [each] So many points apiece, or a penalty
        [free] Any number, plus or minus, entered at the end
        [longest_path] For the longest continuous path
        [most_tickets] For the most completed tickets
       *[other] { "" }
    }
own-bonus = { HAS($name) ->
        [yes] { $name }
       *[no] this bonus
    }
own-bonus-name = Name of the bonus
own-bonus-points = Points for { own-bonus }: { SIGNED($points) }
    .title = Points for { own-bonus }
own-bonus-remove = Remove { own-bonus }

own-steps = Tie-breaks
    .hint = In order. Players still level share the win.
own-add-step = Add a tie-break
    .title = What breaks a tie next?
    .detail = The win goes to { FORM($step, "rule") }
own-most = { HAS($name) ->
        [yes] Most: { $name }
       *[no] Most: unnamed bonus
    }
own-fewest = { HAS($name) ->
        [yes] Fewest: { $name }
       *[no] Fewest: unnamed bonus
    }
own-step-up = Move { $step } up
own-step-remove = Remove the tie-break { $step }
