"""Relics of the Before-Time: finding them, and making them work."""
