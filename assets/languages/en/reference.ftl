# The rules reference. `assets/reference.json` says which sentences a page has, and
# `companion/reference/facts.py` what they may quote.

reference-all = All the rules
reference-edition = Edition: { $edition }
    .which = Rules for which box?
reference-group =
    .playing = Playing
    .scoring = Scoring
    .questions = What tables argue about
reference-table =
    .length = Length
    .points = Points
    .row = A route of { $length } earns { $pays }

# `filler` lists the words that say nothing of a question's subject, and `vague` the stems that fit any part of the game.
# `endings` is a regular expression for what a word loses to leave its stem.
reference-search = Search the rules
    .nothing = Nothing on that
    .hint = Try one word, such as tie, loop or Locomotive.
    .clear = Show all the rules
    .filler =
        a about allowed am an and are as at be by can could did do does for get go happen happens has have how i if im
        in is it its many may me mean much must my of on or our rule rules should that the there this to us we were
        what whats when where which who why will with work works you your
    .vague = count scor gam use tak
    .endings = ing|ied|ies|ed|es|e|y|(?<!s)s|(?<=ie)d

## What several pages say

reference-term = { $term }: { $words }
reference-rule = { $rule }
reference-base-game = This is the base game's rule. The booklet in your box may differ; if so, follow it.
    .lead = Base game: { $lead }
reference-inferred = The { $name } booklet was not seen. These figures follow Board Game Arena's adaptation and published reviews.
    .steps = These steps are inferred. The { $name } booklet was not seen, so the base game's are assumed.
    .step = This step is inferred. The { $name } booklet was not seen, so the base game's is assumed.
reference-no-path = The longest path plays no part in this game of { $name }.
reference-ladder = The win goes to { FORM($step, "rule") }.
    .level = Still level
    .shared = They share the win.
reference-printing = { $name } printing
    .rules = Deal { $deal }, keep { $keep }. { $first }
reference-switched = { $on ->
        [yes] { LOWER($bonus) } on
       *[no] { LOWER($bonus) } off
    }
reference-piece-train = train
reference-piece-taxi = taxi
reference-piece-bus = bus
reference-toll-tunnels = tunnels
reference-toll-ferries = ferries

## The pages. Each message is a title, and `words` is what else someone might search for.

reference-goal = The goal
    .words = win winning aim object overview
    .lead = Have the most points when the game ends.
    .step-1 = Each route that you claim earns points at once.
    .step-2 = Each ticket that you complete adds its value at the end.
    .step-3 = Bonuses come last: { LOWER($bonuses) }.
    .text = A ticket that you kept and did not complete takes its value away.

reference-setup = Setting up
    .words = setup start begin deal goes first players printing each
    .lead = { $fewest_players } to { $most_players } players, with { PIECES($piece, $supply) } each.
    .step-book-1 = Each player takes the { PLURAL($piece) } of one colour, and puts its marker on 0.
    .step-book-2 = Deal { $cards } train cards to each player, and turn 5 more face up.
    .step-book-3 = Lay the Longest Path card beside the board.
    .step-book-4 = Deal { $deal } to each. Keep at least { $keep }, and keep them secret. Shuffle the rest and put them under the deck.
    .step-not-book-1 = Each player takes the { PLURAL($piece) } of one colour.
    .step-not-book-2 = Deal { $deal } to each. Keep at least { $keep }, and keep them secret.
    .text-stations = Each player also takes { $stations_each } stations.
    .text-book = { $first } Play goes clockwise.
    .heading-printings = The printings differ
    .caution-not-book = For train cards and the first player, see your booklet. The base game deals 4 cards each, turns 5 face up and plays clockwise.
    .caution-own = Deal tickets as your box says. This edition is the table's own, and the app knows only its scoring.

reference-turn = Your turn
    .words = action actions move pass skip
    .lead-book = Do exactly one of three things.
    .lead-not-book = In the base game, you do exactly one of three things.
    .step-1 = Draw 2 train cards.
    .step-2 = Claim 1 route.
    .step-3 = Draw 3 tickets, and keep at least 1.
    .text-stations = This edition also has stations to build. Your booklet says when, and at what cost.

reference-cards = Drawing train cards
    .words = draw hand limit hoard deck face up market hold pick maximum
    .lead = Take 2 cards, one at a time. There is no hand limit.
    .text = Each can be one of the 5 face-up cards or the top card of the deck. Replace a face-up card at once, before you take your second.

reference-locomotives = Locomotives
    .words = wild joker rainbow engine three wildcard
    .lead = A Locomotive stands for any colour. Four rules limit how you draw them.
    .step-1 = A face-up Locomotive is your whole draw: 1 card, not 2.
    .step-2 = It cannot be your second card, even if it has just replaced your first.
    .step-3 = One drawn blind from the deck is an ordinary card, so you still get 2.
    .step-4 = Whenever 3 of the 5 face-up cards are Locomotives, discard all 5 and turn up 5 new ones.

reference-claim = Claiming a route
    .words = build lay place grey gray pay connect tunnel ferry colour color ferries buy
    .lead = Play one card of the route's colour for each space, and put a { WORD("reference-piece", $piece) } on each.
    .text = A grey route takes any one colour. You claim one route a turn, and it need not touch your others. A claimed track belongs to that player alone.
    .text-tolls = This board has { LIST($tolls, of: "reference-toll") }. They earn the same as any route of their length, and your booklet says what they cost.

reference-doubles = Double routes
    .words = parallel twin both sides track closed triple
    .lead = One player never holds two tracks between the same cities.
    .caption-double-closed = With { LIST($few, joiner: "or") } players, the first claim closes the other track to everyone.
    .caption-double-open = With { LIST($many, joiner: "or") } players, someone else may take it.
    .note-unequal = By convention, parallel tracks of unequal length count as a double.
    .text-countries = Routes to two border points of one country are never a double, even from the same city.
    .text-own = With 2 or 3 players, the first claim closes the other track to everyone. The app scores this edition by length, so it cannot check.

reference-drawing-tickets = Drawing and returning tickets
    .words = destination discard keep new more
    .lead = Draw 3 and keep at least 1.
    .text = You may return only tickets that you have just drawn. The ones that you keep stay with you, secret, until the end.

reference-last-round = The last round
    .words = end game final turn trigger finish over
    .lead = When a turn ends with { PIECES($piece, $last_round) } or fewer left, everyone gets one more turn.
    .text = That includes the player who ran low, who goes last. It happens once: a second player running low adds no turns.

reference-teaching = Teach it in five minutes
    .words = teaching order learn new beginner explain summary
    .lead = Six things to say, in this order.
    .step-1 = { COUNT($bonuses) ->
        [0] The most points wins. They come from routes and tickets.
        [one] The most points wins. They come from routes, tickets and { LOWER($bonuses) }.
       *[other] The most points wins. They come from routes, tickets, { LOWER($bonuses) }.
    }
    .step-2 = On your turn do one thing: draw 2 cards, claim a route or draw tickets.
    .step-3 = Locomotives are wild, but a face-up one is your whole draw.
    .step-4 = { $long_pays_best ->
        [yes] Long routes pay best: { PIECES($piece, $longest) } in one route earn { $longest_pays }, so plan for them.
       *[no] A route pays by its length: one of { $longest } earns { $longest_pays }.
    }
    .step-5 = A ticket that you don't finish costs its value, so be careful late on.
    .step-6 = When someone is down to { PIECES($piece, $last_round) } or fewer, everyone gets one last turn.
    .caution-not-book = Steps 2 and 3 are the base game's. The booklet in your box may differ; if so, follow it.

reference-points = Points for routes
    .words = table length score chart worth value
    .lead = A route earns its points the moment you claim it.
    .text = { $name } has no other lengths.

reference-tickets = Completing tickets
    .words = destination direct connect complete detour country border
    .lead = A completed ticket adds its value. A failed one takes it away.
    .caption-detour = A to B is complete: an unbroken line of Red's own routes joins them. Any detour will do.
    .text = One route can serve any number of tickets.
    .text-stations = A station can fill a gap with one of an opponent's routes.
    .text-countries = A country is reached at any of its border points.
    .text-prizes = A ticket to several countries pays for the best one reached. If none is, it loses its smallest value. It counts as one ticket.

reference-final-scoring = Final scoring
    .words = end total count winner recount
    .lead = Routes, then tickets, then any bonuses. The highest total wins.
    .step-1 = Recount each player's routes, in case a marker slipped.
    .step-2 = Show all tickets. Add the completed ones and subtract the rest.
    .text = A total can be below zero.

reference-bonuses = Bonuses
    .words = award extra switch option
    .lead-bonuses = { COUNT($bonuses) ->
        [one] This game has { COUNT($bonuses) } bonus.
       *[other] This game has { COUNT($bonuses) } bonuses.
    }
    .lead-not-bonuses = This game has no bonuses.
    .note-switched = This table switched { $switched }.
    .text-off = Under Options, a table can switch on { LOWER(LIST($off, joiner: "or")) }.
    .note-bonuses = By convention, nobody earns a bonus for the most of something with none of it.

reference-longest-path = The longest path
    .words = continuous route road card bonus express worth count measure
    .lead-not-path = The longest path earns nothing in this game of { $name }, and breaks no tie.
    .lead-path = Here the longest path earns no points. It only breaks a tie.
    .text = To measure a path, count the { PLURAL($piece) } along one unbroken line of your own colour. It may loop and pass through a city again, but it uses no route twice.
    .caption-branch = Red's path is 3 + 4 = 7. The branch is left out.
    .text-stations = A route borrowed by a station never counts.

reference-most-tickets = Most tickets
    .words = globetrotter bonus
    .absent = This game of { $name } has no bonus for the most tickets.
    .text = Count the completed tickets. Their values and any failed tickets play no part.
    .note = By convention, nobody earns it if nobody completed a ticket.

reference-stations = Stations
    .words = borrow unused
    .absent = This game of { $name } has no stations.
    .text = A station that is built borrows one opponent's route that touches its city. You choose the route at the end, and it is the same for all of your tickets.
    .caption-station = Red's station borrows Blue's route, and completes A to B.
    .text-2 = A city holds one station, whoever built it. Stations can chain, and two players can borrow the same route.
    .text-3 = A borrowed route earns no points, and is no part of your longest path.
    .note = The app chooses the routes that earn you the most ticket points and, of those, complete the most tickets.

reference-passengers = Passengers
    .words = meeples majority second
    .absent = This game of { $name } has no passengers.
    .text = Score each colour by itself: { LIST($passengers_colors, of: "color") }. Players tied for the most, or for second, each get that prize in full.
    .note = By convention, a player with none of a colour earns nothing for it.

reference-mandalas = Mandalas
    .words = grand tour circle ring two paths
    .absent = This game of { $name } has no mandalas.
    .caption-mandala = A mandala: two paths join A and B. They may cross at a city.
    .caption-no-mandala = Not a mandala: both paths need the same last route to reach B.

reference-attractions = Attractions
    .words = tourist sights landmark
    .absent = This game of { $name } has no attractions.
    .text = Each counts once for you, however many of your routes touch it. Several players can earn the same one.
    .text-2 = They are { $attractions_places }.

reference-districts = Districts
    .words = zone area
    .absent = This game of { $name } has no districts.
    .text = Touching each place is not enough: they must be linked to each other.
    .term = District { $term }

reference-ties = Ties
    .words = tie break tiebreak tiebreaker draw level equal same score shared house wins
    .lead-steps = Level on points? Take these steps in order. Each applies only to those still level.
    .lead-not-steps = This edition has no tie-break: players level on points share the win.
    .note-not-own = Source: the { WORD("source", $source) } for { $name }.
    .note-own = These are the table's own rules.
    .note-switched = This table switched { $switched }. A step that compares a bonus comes and goes with it.
    .heading = Conventions, where the books are silent
    .text-silent = The rulebook stops after its last step. The app shares the win, as the current USA rulebook does.
    .text-card = Each player tied for the longest path counts as holding the card.
    .text-longest-path = The rulebook's “longest route” is read as the longest continuous path.
    .text = Lower places follow the same steps. After a shared first place, the next player is third.
    .heading-2 = House rules
    .text-2 = Some tables go on rather than share. Board Game Arena takes the longer path, and the World Boardgaming Championships take the player who started later. Neither is official, and both are off unless chosen under Options.

reference-branches = Do branches count in the longest path?
    .words = fork spur side dead end offshoot junction split
    .lead = No. A path is one line, and never doubles back.
    .caption-branch = Red has 9 { PLURAL($piece) } here, but the path is 3 + 4 = 7. Going down the branch and back would use that route twice.

reference-loops = Can the longest path loop?
    .words = circle ring revisit same city twice circuit cycle road route
    .lead = Yes. It may come back to a city, as long as it uses no route twice.
    .caption-loop = Along the tail and once round: 3 + 3 + 2 + 3 = 11.

reference-figure-eight = Does a figure-eight count in full?
    .words = 8 cross itself longest path
    .lead = Yes. A path may cross itself at a city.
    .caption-figure-eight = Round one loop, then the other. Each route is used once, so all 12 { PLURAL($piece) } count.

reference-trains-not-routes = Is a path measured in { PLURAL($piece) }, routes or points?
    .words = longest length count cars
    .lead = In { PLURAL($piece) }: one for each space along it.
    .caption-three-paths = Red's 8 is the longest. Green has more routes, and on a printed board Blue's earn more points, but neither matters.

reference-station-bridge = Can a station bridge the longest path?
    .words = borrow gap join count route
    .absent = This game of { $name } does not have both stations and a longest path.
    .lead = No. A borrowed route serves tickets only.
    .caption-station-bridge = Red's path is 4. Blue's route neither counts nor joins Red's two routes.

reference-tied-bonus = Is a tied bonus split?
    .words = share half divide longest path route tie two both
    .lead = No. Everyone tied for it gets all of it.
    .text-longest-path = Two players level on the longest path get { $longest_path_points } each. By convention both then count as holding the card.
    .text-most-tickets = Two players level on the most tickets get { $most_tickets_points } each.
    .text-passengers = Two players level on the most passengers of a colour get { $passengers_points } each, and that colour has no second prize.

reference-tie-order = Does the Longest Path card break a tie first?
    .words = before tickets order tiebreak
    .lead-card = No. It comes after { LOWER($before_card) }.
    .lead-card-first = Yes, in this game it is the first step.
    .lead-not-card = No. In this game the card breaks no tie at all.
    .text-card = The card's { $longest_path_points } points are already in the totals.

reference-ticket-count = In a tie, is it the number of tickets or their value?
    .words = worth most tiebreak
    .absent = Tickets break no tie in { $name }.
    .lead = The number completed.
    .text = Three small tickets beat two big ones. Their values are already in the totals, and failed tickets play no part.

reference-no-card = What if no tied player holds the card?
    .words = nobody neither both longer longest path tie
    .absent = The Longest Path card breaks no tie in this game of { $name }.
    .lead = { HAS($after_card) ->
        [yes] Then the card settles nothing, and the next step is { LOWER($after_card) }.
       *[no] Then the card settles nothing, and they share the win.
    }
    .text = The step asks who holds the card, not whose path is longer. It also settles nothing when all of the tied players hold it.

reference-failed-ticket = Does a failed ticket just score zero?
    .words = unfinished incomplete missed negative minus penalty don't didn't can't not finish complete lose subtract destination
    .lead = No. Its full value is taken away.
    .text = A ticket worth 9 is +9 or −9, however close you came. A total can go below zero.
    .text-prizes = A ticket to several countries loses its smallest value.

reference-opponents-track = Can a ticket use an opponent's track?
    .words = other player someone else route gap people's
    .lead-not-stations = No. Only your own routes count.
    .lead-stations = Only through a station, which borrows one route.
    .caption-opponent = Red fails A to B: the middle route is Blue's.
    .caption-station = With a station at either end of Blue's route, Red completes it.

reference-one-station = Can one station borrow two routes?
    .words = different tickets
    .absent = This game of { $name } has no stations.
    .lead = No. It borrows one, the same for all of your tickets.
    .caption-one-station = Red can complete A to B over Blue's route, or A to C over Green's, but not both.

reference-marker = Someone forgot to move their marker. Are the points lost?
    .words = forgotten score track mistake recount
    .lead = No. The routes on the board decide, not the marker.
    .text = The base game's rulebook suggests a recount at the end for just this reason. Add up each route by its length, and move the marker to match.

reference-last-turn = Does the player who triggers the end play again?
    .words = last round final turn
    .lead = Yes. Everyone gets one more turn, and theirs is the very last.

reference-trains = Can I claim a route with too few { PLURAL($piece) }?
    .words = not enough run out left short supply trains
    .lead = No. Every space needs one of your own { PLURAL($piece) }.
    .text = You have { PIECES($piece, $supply) } for the whole game. With 2 left you can claim a route of 2 at most, whatever cards you hold.
    .note = If the app counts fewer than you have in hand, a route was entered twice, too long or for the wrong player. The log shows every entry.

reference-second-track = With 2 or 3 players, is the second track open?
    .words = double parallel two three closed
    .lead-not-own = No. With { LIST($few, joiner: "or") } players, one claim closes the other track.
    .lead-doubles-with-three = With 2 players, no. With 3, yes, to another player.
    .lead-own = In the base game, no: one claim closes the other track.
    .caption-double-closed = With { LIST($few, joiner: "or") } players, nobody can take the other track once Red has one.

reference-face-up-locomotive = I drew a Locomotive. Do I get a second card?
    .words = wild blind face up
    .lead = Face up, no. Blind from the deck, yes.
    .text = A face-up Locomotive is your whole draw, so it cannot be your second card either. One from the deck is just luck, and counts as one card.

reference-old-ticket = Can I return a ticket that I kept earlier?
    .words = old discard swap give back throw away rid destination exchange
    .lead = No. You may return only tickets that you have just drawn.
    .text = Once kept, a ticket is yours to the end, for better or worse.
