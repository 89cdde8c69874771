"""The mathematics: mex and ⊕, labels and outcomes of a graph, Game, sums, misère play, search."""
