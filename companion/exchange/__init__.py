"""Files that come in and go out: game sheets, backups and CSV."""
