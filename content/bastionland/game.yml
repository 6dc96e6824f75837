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
