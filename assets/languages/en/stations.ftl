# A station's own wording of the messages that map.ftl, play.ftl and corrections.ftl have for any piece.

map-build-station = Station
map-where-station = Where is the station?
map-added-station = Added. Is it the station entered before, unnamed?
map-changed-station = That station has been changed meanwhile. Look again.
map-loan-station = The station in { $city } borrows { $owner }’s { LIST($link, joiner: "dash") }.
play-buildings-station = { $left ->
        [one] 1 station left
       *[other] { $left } stations left
    }
corrections-several-station = stations for { $player }
