format: 1
title: Wreck Age
about: Quick, brutal skirmishes and stories on the Earth that the rich left behind.
makers: Matthew Sears and Anton Zaleski, Hyacinth Games, 2012.
credit: >-
  From The Omen, the Wreck Age quick-start, written by Carl Hayman, Matthew Sears and Anton Zaleski. Wreck Age and its
  d6orDie mechanics are copyright Hyacinth Games, LLC, who let their writing be shared non-commercially.
accent: "#1f7a6b"
order: 20
tools: rollbook.games.wreck_age
featured: [weapon-failure, salvage, test]
screen:
  - ["rule:tests", "rule:turns", "rule:actions", grades, "rule:suppression", "rule:carrying"]
  - ["rule:shooting", "rule:close-combat", "rule:damage", damage, "rule:wounds"]
  - [weapons, armour, "rule:failure", weapon-failure]
  - [traits, salvage, trail, "rule:victory"]
sheets:
  crew:
    - {title: Member, times: 6, lines: [Name, [AP, Movement, Power, Fighting, Shooting, Wits, Nerves], Grade, Weapons, Armour, Skills]}
