"""One battle tracker for Fighting Machines and Relic Walkers."""
