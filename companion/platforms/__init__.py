"""Where the app runs: served from a computer, offline on a phone, or as a native build."""
