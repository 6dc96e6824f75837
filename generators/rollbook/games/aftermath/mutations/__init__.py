"""Mutations: the tree of tables, what its results do, and Drift dice."""
