# Final scoring.

scoring-amending = Amending
scoring-step = { $confirmed ->
        [yes] Step: { $step }, confirmed
       *[no] Step: { $step }
    }
scoring-next = Next: { $step }
scoring-finish = Show the verdict
    .reveal = Reveal step by step
scoring-undone = Undone. { $line }
    .redo = Redo

scoring-all-in = Is every ticket in?
    .hint = The routes settle all the rest. Hold these against each hand, failed tickets too.
    .tickets = { $tickets ->
        [one] { $tickets } ticket
       *[other] { $tickets } tickets
    }
    .built = { $ask }: { $count }
    .yes = Yes, reveal
    .no = Not yet

## Routes

scoring-routes = Routes
    .by-board = Copy the board
    .by-marker = Markers
    .by-count = Count routes
    .hint = Check each total against the board. Tap a player to put it right.
    .recount = Markers differ?
    .of = Routes of { $player }
    .count = { $count } of { $length }
scoring-way = How shall we score the routes?
    .best = Recommended
    .board = Drag a finger along each player’s trains. The app then proves the tickets and the longest path.
    .count = Count each player’s routes by length. You judge the tickets and the path.
    .marker = Type each marker’s number. It is quick, but takes the markers on trust.
scoring-marker = { $player }’s marker
    .of = Marker of { $player }
    .trouble = { $shown }. { $trouble }
    .drop = Drop { $player }’s marker
    .lap = Lapped { $lap }
    .type = Type { $player }’s marker
    .next = Next: { $player }

## Tickets

scoring-tickets = { $held ->
        [0] No tickets yet
        [one] { $completed } of { $held } ticket completed
       *[other] { $completed } of { $held } tickets completed
    }
    .few = { $keep ->
        [one] Each player keeps at least { $keep } ticket.
       *[other] Each player keeps at least { $keep } tickets.
    } Is one missing? You can go on anyway.
    .no-routes = { $player } has no routes yet.
    .tick = Tap each ticket in hand
    .hand = Show { $player }’s hand
    .hint = { HAS($points) ->
        [yes] The ticket of { $points }: completed or failed?
       *[no] Tap a ticket’s value to add it.
    }

## Bonuses

scoring-bonuses = Bonuses
    .none = No bonuses in this game
    .none-hint = Routes and tickets decide it.
    .unknown = Not known yet
scoring-measure = Measure a path
scoring-evidence = Show on the map: { $player }
    .title = { $player }: { FORM($bonus, "inline") }
scoring-count = { $ask }: { $player }
    .title = { $player }: { FORM($ask, "inline") }
    .enter = Enter
    .edit = Edit
    .each = Tap each one that counts.
    .clear = Leave it to the app
list-ampersand = { $a } & { $b }
    .middle = { $a }, { $b }

# A bonus's rule while it is not settled. A mechanic can have its own, as NAME-KIND.
scoring-open = { $rule }
scoring-open-longest_path = { $rule } Mark who holds it, or enter the lengths.

# The small word on a mark, and on each of a bonus's several counts. An ask can have its own, as NAME-KEY.
scoring-caption = { FORM($ask, "inline") }
scoring-caption-longest_path = length
scoring-caption-longest_path_award = card
scoring-caption-passengers = { CAPITAL(WORD("color", $part)) }

## Before the verdict

scoring-obstacles = Before the verdict
    .none = All is settled
scoring-unconfirmed-routes = The routes are not confirmed yet.
    .go = Go to the routes
scoring-unconfirmed-tickets = { $player }’s tickets are not confirmed yet.
    .go = Go to { $player }’s tickets
scoring-unconfirmed-bonuses = The bonuses are not confirmed yet.
    .go = Go to the bonuses
scoring-no-marker = { $player } has no routes, and no marker’s number.
    .type = Type the marker
scoring-fix = Fix it
    .answer = Answer
    .mark = Mark who holds it
    .enter = Enter it
