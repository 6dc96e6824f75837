"""Barbarians of the Aftermath: the rules that its tables cannot state."""
