# Recount

recount-title = Recount
recount-routes-only = Routes only
recount-final-totals = Final totals
recount-type = Type what you see
recount-marker = Marker
    .typing = { $player }’s marker
    .cell = Marker of { $player }, { recount-seen }, the app has { $expected }
    .differs = Marker on { SCORE($seen) }; the app has { SCORE($expected) }.
recount-trains_left = { CAPITAL(PLURAL($piece)) } left
    .typing = { $player }’s { PLURAL($piece) } left
    .cell = { CAPITAL(PLURAL($piece)) } left of { $player }, { recount-seen }, the app has { $expected }
    .differs = { PIECES($piece, $seen) } left; the app has { SCORE($expected) }.
recount-seen = { HAS($seen) ->
        [yes] { $seen }
       *[no] not given
    }
recount-expected = app: { SCORE($expected) }
recount-not-known = not known
recount-next = Next figure
    .short = Next
recount-hint = One figure will do. A marker and the { PLURAL($piece) } left together point to the cause.
recount-compare = Compare

recount-agreed = The board and the app agree
    .checked = { $everyone ->
        [yes] Checked for everyone.
       *[no] Checked for { $players }.
    }
recount-other-basis = { $final ->
        [yes] Compare with the final totals
       *[no] Compare with the routes alone
    }
    .why = { $final ->
        [yes] These markers fit the final totals better.
       *[no] These markers fit the routes alone better.
    }
recount-causes = The likeliest causes
recount-searching = Looking for causes
recount-more = More causes
recount-also = And also: { $slip }
recount-moved = I moved it to { SCORE($total) }
    .finding = The marker needs moving
recount-lap = Read it as { SCORE($total) }
    .finding = A lap of the track
recount-again = Count again
    .finding = No score changes
recount-needs-fix = { $amends ->
        [yes] The app needs a fix, which amends this game
       *[no] The app needs a fix
    }
recount-on-map = { $more ->
        [yes] These and others on the map
       *[no] Show on the map
    }
    .title = Which route?
    .hint = { $kind ->
        [missed] { $player }’s routes in the app are teal, and the likeliest to be missing are yellow. Tap the one that the app lacks, yellow or not.
        [not_laid] Tap the yellow route that is empty on the table.
        [doubled] Tap the yellow route to take one entry of it away.
        [other_player] Tap the yellow route that is { $player }’s on the table.
       *[other] The app has the teal routes. Tap the yellow one that is { $player }’s on the table instead.
    }
    .rest = These fit the figures too
    .no-fit = That route does not fit this cause, so nothing was changed.
    .by-city = Another route, by city
recount-effect =
    .tickets = { $completed ->
        [yes] That completes { $player }’s { LIST($tickets, shape: "noun") }.
       *[no] That fails { $player }’s { LIST($tickets, shape: "noun") }.
    }
    .bonus = { $gains ->
        [yes] { $player } gains { $points } for “{ $about }”.
       *[no] { $player } loses { $points } for “{ $about }”.
    }
    .answers = What the routes then leave open is answered to fit the markers.
recount-open = The totals cannot be compared until final scoring has an answer to what is now open.
    .go = Go to final scoring
recount-fixed = Fixed.
recount-changed = The game has just changed, so nothing was fixed. Look again.
recount-by-length = To be sure: Count { $player }’s routes on the board. { recount-app-has }
    .unexplained = The app found no one or two slips that explain { $player }’s figures. Count { $player }’s routes on the board. { recount-app-has }
recount-app-has = { HAS($routes) ->
        [yes] The app has { $routes }.
       *[no] The app has none.
    }
recount-routes = { $count ->
        [one] { $count } route of { $length }
       *[other] { $count } routes of { $length }
    }
recount-open-log = Open { $player }’s log
recount-change = Change figures
recount-verdict = Show the verdict

## Each kind of slip, and its fix where the app is wrong. `$gap` is how far the marker is from the app's total.

slip-missed = { $player }'s route of { $length } was never entered.
    .fix = Add { FORM($new, "object") }
slip-doubled = { $times ->
        [2] { $player }'s route of { $length } was entered twice.
       *[other] { $player }'s route of { $length } was entered { $times } times.
    }
    .fix = { $times ->
        [one] Remove { FORM($route, "object") }
       *[other] Remove { $times } routes of { $length }
    }
slip-not_laid = { $player }'s route of { $length } was entered but not laid.
    .fix = Remove { FORM($route, "object") }
slip-wrong_length = { $player }'s route of { $length } was entered as a { $entered }.
    .fix = { $named ->
        [yes] { slip-wrong_route.fix }
       *[no] Replace { FORM($route, "object") } with a { $length }
    }
slip-wrong_route = { $player }'s route of { $length } was entered in the wrong place.
    .fix =
        { FORM($new, "object") },
        not { FORM($route, "object") }
slip-other_player = { $player }'s route of { $length } was given to { $about }.
    .fix = Move { FORM($route, "object") } over
slip-ticket = { $completed ->
        [yes] { $player }'s { FORM($about, "noun") } is completed in the app, but was scored on the board as failed.
       *[no] { $player }'s { FORM($about, "noun") } is failed in the app, but was scored on the board as completed.
    }
    .fix = { $completed ->
        [yes] Mark it failed
       *[no] Mark it completed
    }
slip-ticket_missed = { $completed ->
        [yes] { $player }'s completed { FORM($about, "noun") } was never entered.
       *[no] { $player }'s failed { FORM($about, "noun") } was never entered.
    }
    .fix = Add the ticket
slip-card = The board gave “{ $about }” to { $player }, and the app to someone else.
    .fix = Give it to { $player }
slip-retyped = The app has only a number for { $player }'s routes, { $entered }, and it may be mistyped.
    .fix = Make it { $retyped }
slip-earlier_retyped = { $player }'s earlier routes are only a number, { $entered }, and it may be mistyped.
    .fix = Make it { $retyped }
slip-trains_for_points = { $player }'s marker moved { $length } for a route of { $length }, counting { PLURAL($piece) } in place of its { $pays } points.
slip-all_trains_for_points = { $player }'s marker counted { PLURAL($piece) } in place of points for every route.
slip-marker_missed = { $player }'s marker was not moved for a route of { $length }.
slip-marker_doubled = { $player }'s marker was moved twice for a route of { $length }.
slip-marker_off = { $ahead ->
        [yes] { $player }'s marker was nudged, or moved { $gap } too far.
       *[no] { $player }'s marker was nudged, or moved { $gap } too few.
    }
slip-miscounted = { $player }'s { PLURAL($piece) } were miscounted, or the set does not have exactly { $trains }.
slip-marker_lacks_ticket = { $player }'s marker was not moved for the { FORM($about, "noun") }.
slip-marker_keeps_failed = { $player }'s marker was not moved back for the failed { FORM($about, "noun") }.
slip-marker_flips_ticket = { slip-ticket } The app goes by the routes entered.
slip-marker_lacks_bonus = { $lacking ->
        [one] { $player }'s marker lacks the { $lacking } point for “{ $about }”.
       *[other] { $player }'s marker lacks the { $lacking } points for “{ $about }”.
    }
slip-lap = { $player }'s marker has been round the track, so { $entered } on the track means { $total }.
slip-lap_backwards = { $player }'s marker has gone back past the start, so { $entered } on the track means { SCORE($total) }.
slip-lap_too_far = { $player }'s marker was counted a lap too far.
