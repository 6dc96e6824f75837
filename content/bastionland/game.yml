format: 1
title: Bastionland
about: Hats, horrors and batteries from the electric city, and two games of giant machines.
makers: Chris McDowall, in posts of 2019 on his Bastionland blog.
credit: >-
  Into the Odd and Electric Bastionland are Chris McDowall's games. The posts lean on a few of their rules,
  which are restated here and marked as borrowed. The books have the rest.
accent: "#6a3fb5"
order: 30
dice: highest
tools: rollbook.games.bastionland
featured: [hat, machine, walker]
screen:
  - ["rule:attacks", "rule:saves", "rule:stances", battery, monsters]
  - ["rule:power", "rule:machine-damage", "rule:collisions", direct-hit, dramatic-hit]
  - [hats, "rule:hats", suit-pieces, foundation-wear]
sheets:
  machine:
    - lines: [Frame, [STR, DEX, Armour, Power], [Main slots, Aux slots]]
    - {title: Pilot, lines: [Name, [STR, DEX, CHA, HP]]}
    - {title: Direct Hits, lines: [4]}
    - {title: System, times: 6, lines: [Main or Aux, 1, Overpower]}
  walker:
    - lines: [House, [STR, DEX, Armour, Load, Power]]
    - {title: Rider, lines: [Name, Type, [STR, DEX, CHA, HP]]}
    - {title: Dramatic Hits, lines: [4]}
    - {title: Core, lines: [2, Boost]}
    - {title: System, times: 5, lines: [2, Boost]}
