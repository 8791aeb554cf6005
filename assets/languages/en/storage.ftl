# Trouble with stored files.

storage-reading = Reading the games
storage-bad-id = That is not a game's id.
storage-game-gone = That game can no longer be opened. Its file is missing or was damaged.

## From a newer release

storage-newer-format = { $name } was saved by a newer version of the app (format { $found }; this one reads { $known }). It is untouched. Update the app to open it.
storage-newer-content = { $name } was saved by a newer version of the app. { $error } It is untouched. Update the app to open it.
storage-unknown = It holds something that this version does not know: { $error }.

## Damage

storage-damaged = { $name } is damaged.
    .stuck = { $name } is damaged, and could not be set aside.
storage-game-set-aside = A game's file was damaged, and is set aside as { $aside }. The other games are not affected.
storage-settings-set-aside = The settings were damaged, and are set aside as { $aside }. The games are not affected.
storage-keys-set-aside = The keys were damaged, and are set aside as { $aside }. Invite the phones again.

# Each of these three follows "The file cannot be read:".
storage-no-format = its format must be a whole number, 1 or more.
storage-not-a-table = “{ $name }” is not a table of numbered rows.
storage-not-one-row = “{ $name }” has { $rows } rows, but must have one.

## A folder. The system gives the cause in its own words.

storage-busy = Another program has kept { $folder } locked. Nothing was saved; try again.
storage-read-only = { $folder } is read-only, so that was not saved. Its games can still be viewed.
storage-disk-full = The disk is full, so that was not saved. All before it is safe. Free some space and try again.
storage-not-opened = { $path } could not be opened: { $cause }.
storage-not-read = { $path } could not be read: { $cause }.
storage-not-saved = { $path } could not be saved: { $cause }.
storage-not-locked = { $path } could not be locked: { $cause }.
storage-not-set-aside = { $path } could not be set aside: { $cause }.

## A browser

storage-browser-full = This phone's storage is full. Keep this page open and free some space, or the latest scores will be lost.
storage-browser-denied = This browser is not letting the app save. You can play, but closing the page loses the latest scores.
storage-browser-not-read = This browser could not read { $name }. Close the app and open it again.
storage-browser-not-listed = This browser could not list the games. Close the app and open it again.
storage-browser-not-set-aside = { $name } is damaged, and this browser could not set it aside.
