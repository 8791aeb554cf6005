# What the tools for disputes share.

dispute-winners = { COUNT($winners) ->
        [one] { $winners } wins
       *[other] { $winners } share the win
    }
dispute-undo = Undo

