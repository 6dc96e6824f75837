"""Weapons, armour and gear: what there is, what it does, and how it changes hands."""
