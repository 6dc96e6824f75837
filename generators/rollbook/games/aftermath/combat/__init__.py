"""Attacks, and the tracker for fights on foot."""
