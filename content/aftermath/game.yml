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
sheets:
  world:
    - {title: The end, lines: [Final Age, Apocalypse, 2, Years since]}
    - {title: Who is left, lines: [Humans, 1]}
    - {times: 4, lines: [Species, Relations]}
    - {title: How they live, lines: [Resources, Technology, Civilization, 1, Supernatural]}
    - {title: For the players, lines: [[Tech level today, Relics up to, Equipment points], Genotypes, 2, Careers, 2, Not found here]}
    - {title: Settlements, lines: [6]}
  character:
    - lines: [Genotype, [Strength, Agility, Mind, Appeal], [Brawl, Melee, Ranged, Defence], [Lifeblood, Hero Points, Power, Armour]]
    - {title: Careers and ranks, lines: [["", "", "", ""], Languages]}
    - {title: Boons, lines: [5]}
    - {title: Flaws, lines: [4]}
    - {title: Mutations, lines: [4]}
    - {title: Weapon, times: 3, lines: [1, [Damage, RI, ROF, AC, PEN]]}
    - {title: Armour and gear, lines: [Equipment points, 8]}
  vehicle:
    - lines: [Mode, Class, Tech level, [SIZE, POW, MAN, SPD], [RAM, SS, Armour, Crew]]
    - {title: Upgrades, lines: [12]}
    - {title: Downgrades, lines: [5]}
    - {title: Gun, times: 4, lines: [1, [Damage, Facing, PEN, AC]]}
  adventure:
    - lines: [Objective, 2]
    - {title: Locations, lines: [3]}
    - {title: Foe, times: 3, lines: [1, [Strength, Agility, Mind, Appeal, Number, LB], [Brawl, Melee, Ranged, Defence, AV], Attacks]}
    - {title: Villain, lines: [1, Role, Goal, [Strength, Agility, Mind, Appeal, LB], [Brawl, Melee, Ranged, Defence, AV], Attacks]}
    - {title: Reward, lines: [3]}
