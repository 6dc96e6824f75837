"""Sources of chance. One rule is rolled, replayed, fed real dice or branched for its odds."""
