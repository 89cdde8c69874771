"""Games with rules or theorems of their own, a module for each game or family."""
