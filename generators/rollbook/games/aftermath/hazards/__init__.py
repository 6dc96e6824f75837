"""Radiation, nanozones and psychic powers."""
