# Backing up and restoring, in the app and by command, and the reading of any JSON file.

backup-games = { $count ->
        [one] { $count } game
       *[other] { $count } games
    }

## The screen

backup-title = Backup
backup-heading = Left luggage
backup-last = { HAS($day) ->
        [yes] Last backup: { $day }
       *[no] No backup made here yet
    }
backup-due = { backup-last }. A browser may clear its storage, so keep a copy of your games.
    .button = Back up
backup-about = { $offline ->
        [yes] Your games are kept in this browser, which may clear its storage.
       *[no] Your games are kept in one place.
    } A backup is one file with every game, player and edition.
backup-now = Back up now
backup-restore = Restore or import
    .detail = Adds a backup or a game sheet to what is here, and says what changed
backup-spreadsheet = Export a spreadsheet
    .detail = CSV, with a row for each player of each game
backup-separator = For which spreadsheet?
    .hint = If it opens as one column, choose the other.
backup-commas = With commas
    .detail = Excel in English, Numbers and Google Sheets
backup-semicolons = With semicolons
    .detail = Excel in German, French and most of Europe
backup-holds = The backup holds { backup-games }
backup-lacks = Not all of it
    .secrets = Tickets on other phones are secret until their game ends, so this backup leaves them out. Back up again after the game.
    .games = { backup-games } could not be read, so keep your earlier backup too.
backup-refused = That file was refused
    .unchanged = Nothing was changed.
backup-about-file = { $name }: { $error }
backup-restored = Restored
backup-see-copies = Choose which stands
backup-see-deleted = See Deleted games
backup-see-history = See History
backup-writing = Writing the backup
backup-checking = Checking the file
    .files = Checking the files
backup-adding = Adding the games

## What a restore did

backup-merged = There were no games to add.
    .added = { backup-games } added.
    .extended = { backup-games } brought up to date.
    .deleted = { backup-games } moved to Deleted games, as in the file.
    .revived = { backup-games } brought back from Deleted games, as in the file.
    .known = { backup-games } already here.
    .stays_deleted = { backup-games } already here, in Deleted games.
    .diverged = { backup-games } kept beside a copy that differs.
    .deleted_copy = { backup-games } put in Deleted games, as in the file, beside a copy that differs.
    .chosen = { backup-games } settled on the copy that the file chose.
    .choice_kept = { backup-games } kept as chosen here, though the file chose another copy.
    .blocked = { backup-games } left out, as the copy here cannot be read.
    .newer = { backup-games } left out, as saved by a newer version of the app. Keep the file, update the app and restore it again.
backup-game = • { $edition }, { $day }: { $players }
backup-newer-game = { HAS($about) ->
        [yes] • Game { $number } of the backup ({ $about }): { $cause }
       *[no] • Game { $number } of the backup: { $cause }
    }
backup-newer-settings = The backup's settings were left out, as saved by a newer version of the app. { $cause }
backup-edition = Your own edition { $name } was added.
    .differs = Your own edition { $name } differs in the file. The one here stands.
backup-stopped = It stopped after { backup-games }; the same file again will add the rest.

## The commands

backup-progress = { $doing }: { $percent }%
backup-choose-in-app = One copy of each counts. Open History in the app to say which.
backup-export = Wrote { backup-games } to { $out }.
    .spreadsheet = { $count ->
        [one] Wrote { $count } finished game to { $out }.
       *[other] Wrote { $count } finished games to { $out }.
    }
    .no-games = { $folder } has no games to export, so { $out } is kept as it was. Check --data-dir.
    .held-more = { $out } held more than { $folder } does, so it is kept as { $kept }.
    .left-out = Something was left out, so { $out } is kept as it was.
    .suffix = { $out } must end in .json for a backup, or in .csv for a spreadsheet.
    .own-files = { $out } is among the app's own files. Choose another place.
    .no-folder = There is no data folder at { $folder }, so nothing was written. Check --data-dir.
    .damaged-here = The game { $game } is damaged here, and { $out } has it. Import a backup to bring it back.
    .set-aside = Left out: { backup-games } set aside earlier as damaged.
    .not-written = { $out } cannot be written: { $cause }.

## A backup that is refused

backup-file = The backup
    .format = The backup's format
backup-cut-short = The backup is cut short, so copy it again.
backup-games-not-list = The backup's “games” must be a list, in [ ].
backup-newer-format = The backup is in format { $found }, and this version reads up to { $known }. Update the app.
    .file = The file cannot be read: it is in format { $found }, and this version reads up to { $known }. Update the app.
backup-no-game = This is one of the app's own files, but it holds no game. The games are in the folder “games”.
backup-unreadable = { $what ->
        [game] Game { $number } of the backup cannot be read: { $cause }
        [backup_settings] The backup's settings cannot be read: { $cause }
        [lone_game] The game cannot be read: { $cause }
        [settings] The settings cannot be read: { $cause }
       *[file] The file cannot be read: { $cause }
    }
    .clause = { backup-unreadable }.

# Each of these five is a cause for the message above.
backup-half-character = some text has half of a character.
backup-long-id = its id is longer than the limit of { $most } letters.
backup-many-entries = it has { $count } entries, over the limit of { $most }.
backup-many-items = a list has { $count } items, over the limit of { $most }.
backup-bad-name = the name { $name } does not have from 1 to { $most } letters.

## Any file that is refused

backup-file-unreadable = The file cannot be read: { $cause }.
    .page = That file could not be read. Copy { $name } to this device and try again.
backup-file-changed = The file changed while it was being read.
backup-file-empty = The file is empty.
backup-file-too-large = The file is larger than the limit of { $megabytes } MB.
backup-file-not-text = The file is not text in UTF-8, UTF-16 or Windows-1252.
backup-too-deep = The file is nested deeper than the limit of { $most } levels.
    .line = Line { $line } is nested deeper than the limit of { $most } levels.
backup-key-twice = “{ $key }” is given twice in one object, and only one can stand.
backup-long-number = The number { $start }… has more than { $most } digits.
backup-not-json = This is not valid JSON at line { $line }, column { $column }: { $cause }.
backup-json-cause = { $cause ->
        [ends_early] the file ends too early
        [quotes] text must be in straight double quotes (")
        [last_comma] there is a comma after the last item
        [illegal_trailing_comma] there is a comma after the last item
        [fence] take out the ``` lines around it
        [comment] JSON has no comments
        [capitals] write true, false and null in small letters
        [expecting_value] expecting value
        [expecting_comma] expecting ','
        [expecting_colon] expecting ':'
        [expecting_comma_delimiter] expecting ',' delimiter
        [expecting_colon_delimiter] expecting ':' delimiter
        [expecting_a_name] expecting a name in double quotes
        [expecting_property_name] expecting property name enclosed in double quotes
        [extra_data] extra data
        [unterminated_string_starting] unterminated string starting
        [invalid_control_character] invalid control character
        [invalid_escape] invalid \escape
        [invalid_uxxxx_escape] invalid \uXXXX escape
       *[other] { $other }
    }
