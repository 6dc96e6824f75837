# `says` words a row for this adventure's own cast. `needs` names what a saved world must have for a row to fit it.
tables:
  adventure-objective:
    title: 1. Objectives
    about: Why do the heroes risk their necks?
    source: p. 148
    mark: reconstructed
    notes: [objective-order]
    rows:
      1: {text: Negotiate, detail: The heroes must strike a deal., then: objective-negotiate}
      2: {text: Survive, detail: They are stranded somewhere hostile., then: objective-survive}
      3: {text: Search, detail: They are sent to look around., then: objective-search}
      4: {text: Attack, detail: They are sent to do violence., then: objective-attack}
      5: {text: Recover, detail: "They must get something back, by force, talk or trade.", then: objective-recover}
      6: {text: Quest, detail: "d3+1 objectives, none of them a Quest.", then: {table: adventure-objective, count: d3+1}, data: {quest: true}}
  objective-negotiate:
    title: Negotiate
    source: p. 148
    rows:
      1-2: {text: Trade Resources, data: {says: "Bargain with {foe} for something that home badly needs."}}
      3-4: {text: Alliances, data: {says: "Make an ally of {foe}."}}
      5-6: {text: Cease Hostilities, mark: reconstructed, notes: [adventure-labels], data: {says: "Talk {foe} into a truce."}}
  objective-survive:
    title: Survive
    source: p. 148
    rows:
      1-2: {text: Bad Luck, data: {says: "Bad luck has stranded the heroes. They must get out of this place alive: {place}."}}
      3-4: {text: Bad Choices, data: {says: "Their own folly has stranded the heroes. They must get out of this place alive: {place}."}}
      5-6: {text: Villain Action, mark: reconstructed, notes: [adventure-labels], data: {says: "Stranded by {villain}, the heroes must get out of this place alive: {place}."}}
  objective-search:
    title: Search
    source: p. 148
    rows:
      1-3: {text: Recon, detail: Scout ahead of a larger force., data: {says: "Scout the way for a larger force: {place}."}}
      4-6: {text: Explore, detail: Map unknown ground., mark: ruling, notes: [search-four], data: {says: "Come back with a map of unknown ground: {place}."}}
  objective-attack:
    title: Attack
    source: p. 148
    rows:
      1-2: {text: Assassinate the Villain, data: {says: "Put an end to {villain}."}}
      3-4: {text: Raid a Foe, data: {says: "Raid {foe}."}}
      5-6: {text: Assault a Villain's or Foe's Base, mark: reconstructed, notes: [adventure-labels], data: {says: "Storm the stronghold of {villain}."}}
  objective-recover:
    title: Recover
    source: p. 148
    rows:
      1-2: {text: Person, data: {says: "Bring back {person}, who is in the hands of {foe}."}}
      3-4: {text: Place, data: {says: "Win this place back from {foe}: {place}."}}
      5-6: {text: Object, data: {says: "Get back something precious from {foe}."}}

  adventure-location:
    title: 2. Locations
    about: Roll d3 times.
    source: p. 149
    mark: reconstructed
    notes: [location-count]
    rows:
      1: {text: Wilderness, detail: "Untamed land, where a tribe is the height of civilization.", then: location-wilderness}
      2: {text: Homeland, detail: The heroes' own ground. This time the trouble comes to them.}
      3: {text: DEFCOM, detail: "An old defence complex, occupied and full of archeotech. -1 on Rewards.", then: location-defcom, carry: {adventure-reward: -1}}
      4: {text: Ruins, detail: "Old or recent. Run it as a dungeon that goes up, not down.", then: location-ruins}
      5: {text: Caverns, detail: Run them as a dungeon. They shift the roll on Rewards., notes: [cavern-reward], data: {shift: cavern-reward}}
      6: {text: Weird, detail: Somewhere that nobody expects to end up., then: location-weird}
  location-wilderness:
    title: Wilderness
    source: p. 149
    rows: [Wastelands, Forest, Jungle, {text: Mountain/Volcano, mark: reconstructed, notes: [adventure-labels]}, Swamp, Tundra]
  location-defcom:
    title: DEFCOM
    source: p. 149
    rows:
      1-2: Military Complex
      3: Empty Missile Silo
      4: Armed Missile Silo (2d6x10 kt)
      5-6: Research Complex
  location-ruins:
    title: Ruins
    source: p. 149
    rows:
      1: Government Bunker
      2: {text: Hospital/Asylum/Morgue, mark: reconstructed, notes: [adventure-labels]}
      3: Mall
      4: {text: Power Station, mark: reconstructed, notes: [adventure-labels]}
      5: Skyscraper
      6: {text: Reroll, again: true, mark: lost, notes: [ruins-six]}
  location-weird:
    title: Weird
    source: p. 149
    rows:
      1: Alternate Dimension
      2: Broadcast Facility
      3: {text: Floating City, mark: reconstructed, notes: [adventure-labels]}
      4: {text: Massive Vehicle (3d6 acres), mark: reconstructed, notes: [adventure-labels]}
      5: {text: Space, mark: reconstructed, notes: [adventure-labels]}
      6: Underwater

  adventure-foe:
    title: 3. Foes
    about: Roll three times. Each foe can appear as often as you like.
    source: pp. 150-151
    dice: 2d6
    mark: reconstructed
    notes: [foe-table]
    rows:
      2: {text: Alien Rabble, detail: "d6+6 of them: people, or predators that were brought here.", data: {foe: alien, count: d6+6, needs: aliens, talks: true}}
      3: {text: Utility Droids, detail: "d6+6 of them, as helpers, obstacles or a menace.", data: {foe: utility-droid, count: d6+6, needs: machines}}
      4: {text: Environmental Hazard, detail: The land itself is the enemy., then: foe-hazard, data: {hazard: true}}
      5: {text: Killbots, detail: They have one purpose., then: foe-killbots, data: {needs: machines}}
      6: {text: Waste Barbarians, detail: "A war party of d6+6. If they are not violent yet, they soon will be.", data: {foe: waste-barbarian, count: d6+6, cult: true, talks: true}}
      7: {text: Civilized Rabble, detail: d6+6 folk from another settlement., data: {foe: civilized-rabble, count: d6+6, cult: true, talks: true}}
      8: {text: Fauna Pack, detail: Wild animals., data: {foe: fauna-pack}}
      9: {text: Mutant Rabble, detail: A band of d6+6., data: {foe: mutant, count: d6+6, needs: mutants, cult: true, talks: true}}
      10: {text: Flora Patch, detail: "Plants that are valuable, deadly or both.", data: {foe: flora-patch}}
      11: {text: Waste Zombies, detail: "d6+6 of them, and hungry.", data: {foe: waste-zombie, count: d6+6, needs: undead}}
      12: {text: Double Trouble, detail: "Another roll, at twice the numbers. A hazard becomes two hazards.", then: adventure-foe, data: {doubles: true}}
  foe-killbots:
    title: Killbots
    source: p. 150
    rows:
      1-2: {text: d6+6 Hunter Killers, data: {foe: hunter-killer}}
      3-4: {text: 2d6 Robotrons, data: {foe: robotron}}
      5-6: {text: d3 Destructors, data: {foe: destructor}}
  foe-hazard:
    title: Environmental Hazard
    source: p. 150
    notes: [extreme-weather]
    rows:
      1: {text: Extreme Cold, data: {hazard: extreme cold}}
      2: {text: Extreme Heat, data: {hazard: extreme heat}}
      3-4: {text: Rad-Zone, data: {hazard: radiation}}
      5-6: {text: Nanozone, data: {hazard: nanites, needs: nanites}}

  adventure-villain:
    title: 4. The Villain
    about: Whose plans are the heroes spoiling?
    source: pp. 152-153
    dice: 2d6
    mark: ruling
    notes: [villain-table]
    rows:
      2: {text: Robot Carnival, detail: "It is on its way, with d6+6 Kannibal Klowns in its wake.", data: {vehicle: robot-carnival, needs: machines, brings: {foe: kannibal-klown, count: d6+6, alone: true}}}
      3: {text: Waste Zombie Lord, detail: "It brings d6+6 Waste Zombies. There is a 2 in 6 chance of a rad-zone nearby.", data: {foe: waste-zombie-lord, needs: undead, brings: {foe: waste-zombie, count: d6+6}, zone: {dice: d6, up_to: 2}}}
      4: {text: AI Defence Grid, detail: "It runs things from a DEFCOM. If the locations have none, one is added.", data: {foe: defence-grid, needs: machines, lair: DEFCOM}}
      5-9: {text: Standard NPC, detail: Of any genotype. One of the foes usually serves it., data: {foe: standard-npc, named: true, minions: true}}
      10: {text: Sentient Cloud, detail: "It stays out of sight, and gets others to do its work.", data: {foe: sentient-cloud, needs: nanites}}
      11: {text: Otherworldly Entity, detail: "It has no figures, for only a rite of banishment or the like can beat it. It has a cult, and an arcane rad-zone marks its presence.", data: {needs: magic, cult: true, zone: {kind: arcane}}}
      12: {text: Double Trouble, detail: "Two villains. Each further 12 adds one more to the cabal.", then: {table: adventure-villain, count: 2, repeats: true}}
  villain-role:
    title: 5. The Villain's Role
    source: p. 153
    mark: reconstructed
    notes: [villain-roles]
    rows:
      1-2: {text: Warlord, detail: "Gets its way by force of arms. One of the foes is its army, at twice the numbers.", then: villain-goal-warlord, data: {army: Waste Barbarians, career: warlord}}
      3-4: {text: Madman, detail: "A mad scientist, a wizard, or anyone else who wants to see it all burn.", then: villain-goal-madman}
      5-6: {text: Spiritual Leader, detail: "Spreads the Word by any means, and may work miracles. A cult of barbarians, townsfolk or mutants joins the foes.", then: villain-goal-spiritual-leader, data: {cult: true, career: preacher}}
  villain-goal-warlord:
    title: Warlord Goal
    source: p. 153
    rows:
      1-2: {text: Raid and Destroy, mark: reconstructed, notes: [adventure-labels], data: {says: means to raid and destroy}}
      3-4: {text: Seize a Resource, data: {says: means to seize a resource by force}}
      5-6: {text: Create an Empire, data: {says: is building an empire}}
  villain-goal-madman:
    title: Madman Goal
    source: p. 153
    mark: reconstructed
    notes: [adventure-labels]
    rows:
      1-2: {text: Random Destruction, data: {says: destroys for the sake of it}}
      3-4: {text: Spread Murder & Mayhem, data: {says: is spreading murder and mayhem}}
      5-6:
        text: Scientific/Magical Experiment
        detail: Has rank 5 in Alchemy or Sorcery, and d6 monsters that are built as Supernatural Entity NPCs.
        data: {says: is running a dreadful experiment, experiments: {arts: [alchemist, sorcerer], rank: 5, monsters: d6, genotype: supernatural-entity, claws: sword}}
  villain-goal-spiritual-leader:
    title: Spiritual Leader Goal
    source: p. 153
    rows:
      1-2: {text: Pursue a Vision, data: {says: follows a vision from on high}}
      3-4: {text: Seize a Resource, data: {says: claims a resource for the faithful}}
      5-6: {text: Convert the Heathen, data: {says: means to convert the heathen}}

  adventure-reward:
    title: 6. Rewards
    source: p. 154
    dice: d6
    modified: true
    mark: reconstructed
    notes: [reward-table]
    rows:
      3 or less: {text: Archeotech, detail: A hoard from the Before-Time., data: {hoard: true}}
      4: {text: Knowledge, detail: "Secrets, training or forbidden books. Each hero gains 1 more Advancement Point at the end."}
      5+: {text: Power, detail: "Favours from the great, authority, strings to pull, or just a famous name."}

rules:
  adventure: {locations: d3, disputed_reward: 5, names: [biblical, tribal, drift, honorific]}
  extreme-weather: Call for a Strength roll for each stretch spent without shelter. Each failure costs d3 Lifeblood.
  # Any one of these signs gives a saved world room for such foes.
  fitting-worlds:
    aliens: {genotypes: [alien, adonai], apocalypses: [Alien Invasion]}
    machines: {tl: 5, genotypes: [bot], apocalypses: [A.I. Revolt]}
    mutants: {genotypes: [mutant, awakened-animal, awakened-plant]}
    nanites: {tl: 6, apocalypses: [Grey Goo]}
    undead: {careers: [sorcerer], genotypes: [supernatural-entity], apocalypses: [Zombie Apocalypse]}
    magic: {careers: [sorcerer], genotypes: [supernatural-entity], apocalypses: [Return of the Old Ones, Biblical Apocalypse]}

figures:
  foe-rolls: {label: Rolls on the Foes table, value: 3, choices: [1, 2, 3, 4, 5], mark: reconstructed, note: foe-table}
  cavern-reward: {label: Caverns' modifier to Rewards, value: 1, choices: [1, -1], mark: lost, note: cavern-reward}
  reward-five: {label: A 5 on Rewards gives, value: Power, choices: [Power, Knowledge], mark: ruling, note: reward-table}

summaries:
  adventure:
    title: An adventure in six rolls
    source: pp. 147-154
    text: |
      1. **Objective**, on a d6: why the heroes care.
      2. **Locations**, {{ rules.adventure.locations }} of them: where it happens.
      3. **Foes**, {{ figure("foe-rolls") }} rolls of 2d6: minions, or perils on the way.
      4. **Villain**, on 2d6: who is behind it. Some add foes or a place.
      5. **Role** and goal, a d6 each: what the villain wants.
      6. **Reward**, on a d6, which some places shift.

notes:
  adventure-labels:
    mark: reconstructed
    title: Adventure rows rebuilt from initials
    source: pp. 148-153
    text: These rows keep their numbers and the first letters of their words. The wording is our best guess.
  objective-order:
    mark: reconstructed
    title: The order of objectives
    source: p. 148
    text: The numbers are scattered over two columns, and are matched to rows by the layout. In a Quest, our tools never give the same objective twice.
  search-four:
    mark: ruling
    title: A 4 on Search
    source: p. 148
    text: The rows are 1-3 and 5-6, and nothing covers 4. We give it to Explore, for an even split.
  location-count:
    mark: reconstructed
    title: How many locations
    source: p. 149
    text: The only die that survives is a d3, and there are six rows. We read it as d3 rolls of a d6.
  ruins-six:
    mark: lost
    title: A 6 on Ruins
    source: p. 149
    text: There is no sixth row in our copy. Roll again.
  cavern-reward:
    mark: lost
    title: Caverns and the reward
    source: p. 149
    text: Caverns change the roll on Rewards by 1, and the sign is lost. We add it, since a cave holds less archeotech than a DEFCOM.
  foe-table:
    mark: reconstructed
    title: The table of foes
    source: pp. 150-151
    text: >-
      Its dice are inferred from rows that run from 2 to 12, and a lone 3 in the instructions is read as three rolls. Rows 3 and 6 share
      a line, and are told apart by column. What Double Trouble does to a hazard is garbled; we roll two. A second 12 is rolled again.
  extreme-weather:
    mark: house
    title: Extreme cold and heat
    source: p. 150
    text: The book names these hazards and gives no rule for them. An adventure suggests a Strength roll for each stretch without shelter, or d3 damage.
  villain-table:
    mark: ruling
    title: The villain's dice
    source: p. 152
    text: >-
      The text says to roll a d6, but the rows run from 2 to 12, so we roll 2d6. The Carnival's Klowns seem to be optional, and we always add them.
      The page sends you to p. 135 for the Carnival, which is on p. 133.
  villain-roles:
    mark: reconstructed
    title: Villains' roles
    source: p. 153
    text: >-
      The ranges are rebuilt from scattered numbers. The rank 5 and the monsters are read as belonging to the experimenter alone.
      By house rule, a Warlord who has only hazards to choose from gets an army of Waste Barbarians, no villain has two cults, and a monster's claws count as a sword.
  reward-table:
    mark: ruling
    title: The ranges of Rewards
    source: p. 154
    text: >-
      By where the numbers stand, Knowledge is 4 and Power 5-6. It could also be 4-5 and 6. A roll that is shifted past either end takes
      the end row, and each kind of location shifts it once.
  fitting-worlds:
    mark: house
    title: Adventures in a saved world
    source: p. 147
    text: >-
      The book tells you to drop a result that makes no sense, and the tool does so for a saved world, saying when it has. Aliens and mutants
      need kin among its genotypes. Machines need Bots or TL 5, and nanites TL 6. Zombies and entities need sorcery or supernatural
      beings. An apocalypse of the right kind always serves. Which foe is met where, and the wording of the objective, are the tool's suggestions.
