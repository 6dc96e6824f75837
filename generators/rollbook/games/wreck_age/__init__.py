"""Wreck Age: tests under the Rule of Six, attacks, close combat, the encounter tracker and The Omen."""
