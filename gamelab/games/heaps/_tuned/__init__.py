"""The fast inner loops of the heap games. Each is tested against the plain definition."""
