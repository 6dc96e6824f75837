"""Rules that data cannot state, a package for each game."""
