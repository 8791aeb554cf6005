"""The app under `--share`: the host’s pages and the guests’. The offline app has none of it."""
