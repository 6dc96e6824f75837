"""Tables and generators: their ranges, and how they are rolled."""
