# Does it matter?

what-if-title = Does it matter?
what-if-wait = No result yet
    .hint = Finish final scoring, and then see which calls the winner hangs on.
what-if-as-scored = As scored
what-if-matters = { $changed ->
        [yes] { $known ->
            [yes] It matters
           *[no] It may matter
        }
       *[no] It does not matter
    }
what-if-outcome = { COUNT($winners) ->
        [0] The winner might depend on routes that are not named
        [one] { $same ->
            [yes] { $winners } would still win
           *[no] { $was_shared ->
                [yes] { $winners } would win alone
               *[no] { $winners } would win
            }
        }
       *[other] { $same ->
            [yes] { $winners } would still share the win
           *[no] { $winners } would share the win
        }
    }
what-if-level = Level on points. { $step }
what-if-total = { $moved ->
        [0] { $player } { $total }
       *[other] { $player } { $total }, { SIGNED($moved) }
    }
what-if-no-totals = The totals may depend on routes that are not named.
what-if-trying = Trying each call
    .progress = { $done } of { $total }
what-if-safe = None of the calls tried changes the winner.
    .nothing = This game has no call to try.
what-if-hinges = The result hangs on
    .more = { $count ->
        [one] And on { $count } more call, marked below.
       *[other] And on { $count } more calls, marked below.
    }
what-if-try = Try any call
    .hint = Whose? The game itself does not change.
what-if-player = Calls of { $player }
what-if-group = { $kind ->
        [ticket] Tickets
        [card] The card
        [marker] The marker, put right by
        [count] The measured path, put right by
       *[route] Routes
    }
    .claimed = One more route, of
what-if-call = { HAS($outcome) ->
        [yes] { $flip }. { $outcome }.
       *[no] { $flip }
    }
    .outcome = { $outcome }.
what-if-reset = Back to the game as scored

## Each way to turn a call.

flip-completed = If { $player }'s { FORM($about, "valued") } had been completed
flip-failed = If { $player }'s { FORM($about, "valued") } had failed
flip-reached = If { $player }'s { FORM($about, "valued") } had reached { $country }, for { $pays }
flip-card_alone = If { $player } held the Longest Path card alone
flip-card_shared = If { $player } shared the Longest Path card
flip-unclaimed = { $named ->
        [yes] If { $player } had not claimed { FORM($about, "logged") }
       *[no] If { $player } had not claimed { FORM($about, "object") }
    }
flip-claimed = If { $player } had one more { $about }
flip-marker = { $more ->
        [yes] { HAS($length) ->
            [yes] If { $player }'s marker were { $size } short, having missed a route of { $length }
           *[no] If { $player }'s marker were { $size } short
        }
       *[no] { HAS($length) ->
            [yes] If { $player }'s marker were { $size } over, having counted an extra route of { $length }
           *[no] If { $player }'s marker were { $size } over
        }
    }
flip-path = If { $player }'s longest path were { $value }, not { $was }
flip-count = If { $player }'s count for { FORM($ask, "inline") } were { SCORE($value) }, not { SCORE($was) }
flip-mark = { $more ->
        [yes] If { $player } were marked for “{ $ask }”
       *[no] If { $player } were not marked for “{ $ask }”
    }
flip-numbers = { $more ->
        [yes] If { $player }'s { FORM($ask, "inline") } included number { $size }
       *[no] If { $player }'s { FORM($ask, "inline") } did not include number { $size }
    }
flip-built = If { $player } had built one more { $about }, which served no ticket
flip-unbuilt = { $named ->
        [yes] If { $player } had not built the { $about }
       *[no] If { $player } had built one { $about } fewer
    }

## What was tried, and what could not be.

what-if-tried = Tried, one at a time: { LIST($calls, joiner: "semicolon") }.
tried-card = the card in other hands
tried-marker = { COUNT($players) ->
        [one] the marker of { $players } off by 1, by 2 or by a route
       *[other] the markers of { $players } off by 1, by 2 or by a route
    }
tried-ticket = each ticket the other way
tried-path = { COUNT($players) ->
        [one] the measured path of { $players } off by a route
       *[other] the measured paths of { $players } off by a route
    }
tried-count = the count for { FORM($bonus, "inline") } off by 1
tried-mark = each mark for { FORM($bonus, "inline") } the other way
tried-numbers = { FORM($bonus, "inline") } with one put in or left out
tried-built = one more { $about }
tried-unbuilt = each { $about } taken away
tried-claimed = one more route for { LIST($players, joiner: "or") }
tried-unclaimed = each route entered for { $players } taken away
what-if-untried = { COUNT($players) ->
        [one] Not tried: the routes behind the marker of { $players }, which were never entered.
       *[other] Not tried: the routes behind the markers of { $players }, which were never entered.
    }
what-if-unnamed = The app cannot see which ticket or path needs something unnamed, so the table's word on those stands.
