format: 1
title: Barbarians of the Aftermath
about: Roll the end of the world, then the mutants, bots and road warriors who live in what is left.
makers: Nathaniel Torson, Jabberwocky Productions, 2009.
credit: >-
  A supplement to Barbarians of Lemuria, which Simon Washbourne designed. The book has art by Michael X. Torres and its author,
  and is dedicated to Richard Langer.
  Rules marked as borrowed come from that game, by way of public summaries of several editions.
accent: "#b4501e"
order: 10
tools: rollbook.games.aftermath
featured: [adventure, world, character, foe, mutation]
screen:
  - ["rule:task", "rule:difficulty", "rule:extra-dice", "rule:degrees", "rule:hero-points", "rule:lifeblood", "rule:trading"]
  - ["rule:shooting", weapon-range, "rule:cover-and-blast", "rule:firearm-extremes", "rule:taking-damage", "rule:close-combat", "rule:weapon-traits"]
  - ["rule:radiation", nanozone, "rule:psychic-powers", "rule:drift-dice", "rule:archeotech", archeotech-identification, archeotech-repair]
  - ["rule:vehicle-round", vehicle-ranges, "rule:vehicle-actions", "rule:vehicle-attack", "rule:ramming", vehicle-casualties]
