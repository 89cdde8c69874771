"""The `gamelab` command: open, check and slides."""
