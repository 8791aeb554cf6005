# A game in play.

claim = { $player } claims { $length }
play-hint = Tap a car to claim that length.
play-row = { $player }
    .flagged = check the log
    .heard = { $leads ->
        [yes] { points }, { $detail }, { leads }
       *[no] { points }, { $detail }
    }
# For any kind of building. A kind can have its own, as NAME-KIND.
play-buildings = { $fact }: { $left } left
play-flags = Log: { $flags } to fix
play-end = End game

## Notices in the top bar. A shorter wording serves where the detail does not fit.

play-notice = { $title }. { $detail }
play-last-round = Last round
    .detail = Everyone plays once more, { $player } last.
    .shorter = { $player } plays last.
    .shortest = One turn each.
play-deleted = This game is deleted
    .detail = It counts once it is brought back in History.
    .shorter = Tap to see more.
play-not-saved = Not being saved
    .shorter = Tap to see why.

## The menu

play-menu = Menu
    .kept = This game is kept
play-players = Players
    .detail = Names, colours and order
play-options = Options
play-recount = Recount
    .detail = Check the markers
play-paths = Show longest paths
    .detail = From routes on the map
play-resume = Back to play
    .detail = The game is not over
play-secrets = Secret tickets
    .hint = Pass the phone first. Tickets stay out of the score and the log until the game ends.
    .show = Show { $player }’s tickets
    .elsewhere = Not on this phone
