"""Small helpers that every other folder may use: errors, wording, progress and the host."""
