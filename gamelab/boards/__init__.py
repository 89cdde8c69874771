"""How a position looks and is clicked, and one play of a game with its commentary."""
