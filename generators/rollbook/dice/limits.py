"""Every limit on a dice expression. They count work, never time, so a refusal is the same on every machine."""

LENGTH = 1_000
NESTING = 30
DICE = 10_000
SIDES = 1_000_000
# Totals travel through JSON to JavaScript, whose integers are exact only up to 2**53.
TOTAL = 10**15
AVERAGE_THROWS = 20_000
# So far above the average that only a rigged source of chance gets here.
THROWS = 500_000

OUTCOMES = 200_000
# Outcomes times the bits of their denominator: the size of the answer.
ODDS_BITS = 200_000_000
# A step is about one pass through a Python loop on small numbers.
ODDS_STEPS = 8_000_000
# Endless dice are followed until less than one chance in this many lies beyond.
RARITY = 10**9
