"""The tracker for fights between characters and monsters."""
