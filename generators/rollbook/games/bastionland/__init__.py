"""Bastionland: the rules that its data cannot state."""
