"""The adventure generator."""
