"""Vehicle combat: single shots and collisions with their odds, and a tracker for a whole fight."""
