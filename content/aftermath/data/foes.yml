# In an entry's data, `rule` names the code that finishes it, and `fixed` says that its figures need no dice.
# `traits` go into each stat block. `rolled` is for the entry alone: it tells what the rule does.
catalogs:
  foes:
    title: Bestiary
    source: pp. 135-145
    layout: cards
    deck: foes
    fields:
      kind: {label: Kind, filter: true}
      number: Number
      strength: Strength
      agility: Agility
      mind: Mind
      appeal: Appeal
      fear: Fear
      brawl: Brawl
      melee: Melee
      ranged: Ranged
      defence: Defence
      lifeblood: LB
      armour: AV
    entries:
      - name: AI Defence Grid
        id: defence-grid
        kind: Template
        source: p. 135
        notes: [grid-tricks]
        text: >-
          A mind that is a whole complex. It listens through the walls, and every door, gun and droid is one of its limbs.
          Intruders may be caged, killed or studied. These figures are for the guarded mainframe at its heart.
        armour: 6
        data:
          fixed: true
          lifeblood: 15
          attacks:
            - {name: Ejected object, skill: ranged, to_hit: 6, damage: d6}
            - {name: Crushing machinery, skill: brawl, to_hit: 6, damage: d6}
          traits:
            Rank 6: It uses this one rank for all that it attempts, whether sealing a door or turning a machine on the party.
            Live surfaces: It can electrify a room for d6 damage.
            No air: It can pump a room empty. Each turn, roll Strength at -6 or take d6 damage.
      - name: Alien
        kind: Template
        source: p. 136
        text: Servants, pets, explorers or hunters from the stars, often stranded here. Keep them rare.
        number: d6+6
        strength: d6-1
        agility: d6-1
        mind: d6-1
        appeal: d6-1
        brawl: d6-1
        melee: d6-1
        ranged: d6-1
        defence: d6-1
        lifeblood: 3
        data:
          rule: alien
          rabble: true
          items: d3
          weapons: alien-weapon
          protection: alien-protection
          mutations: d3
          rolled: {Gear: d3 weapons and d3 pieces of protection., Mutations: "d3, which the whole species shares.", NPC: An alien who is not Rabble has LB 10 + Strength.}
      - name: The Stalker
        id: stalker
        kind: Example
        source: p. 136
        notes: [stalker-cloak]
        text: Its people rank each other by the hunt. It has come for dangerous game, and means to go home with trophies and recordings.
        strength: 5
        agility: 5
        mind: 2
        appeal: 0
        brawl: 1
        melee: 3
        ranged: 4
        defence: 1
        armour: 1
        data:
          fixed: true
          attacks:
            - {name: Blaster, skill: ranged, damage: 2d6, range: 120, rof: 3, ac: 3, pen: 3, firearm: true, projectile: true}
            - {name: Energy spear, skill: melee, damage: 2d6, range: 20, energy: true, ignores_armour: true, traits: [Long, Throw, Ignores armour]}
          traits:
            Wears: A weapon harness, and a chameleon cloak that hides it as a camouflage field does.
            Mutation: Infrared vision.
      - name: Hunter Killer
        kind: Template
        source: p. 137
        notes: [killbot-figures]
        text: A small, quick killbot that tracks its prey and strikes with precision.
        number: d6+6
        strength: 0
        agility: 3
        brawl: 0
        melee: 1
        ranged: 3
        defence: 3
        armour: 0
        data:
          fixed: true
          rabble: true
          careers: {hunter: 5}
          attacks:
            - {name: Ranged weapon, skill: ranged, damage: d6+1, range: 90, rof: 10, firearm: true}
            - {name: Melee weapon, skill: melee, damage: d6, inflicts: poisoned, text: "Poison: 1 LB a turn, until a Strength roll shakes it off."}
            - {name: Bash, skill: brawl, damage: d3}
          traits: {Move: 60 ft.}
      - name: Robotron
        kind: Template
        source: p. 137
        notes: [killbot-figures]
        text: The killbots' foot soldier, 5 to 7 ft tall.
        number: 2d6
        strength: 3
        agility: 1
        brawl: 3
        melee: 3
        ranged: 3
        defence: 1
        armour: 6
        data:
          fixed: true
          lifeblood: 13
          system_every: 5
          attacks:
            - {name: Ranged weapon, skill: ranged, damage: d6+3, range: 90, rof: 10, pen: 2, firearm: true}
            - {name: Melee weapon, skill: melee, damage: d6+3}
            - {name: Bash, skill: brawl, damage: d3+3}
          traits: {Move: 15 ft., Systems: It loses a weapon for every 5 damage. It can always bash.}
      - name: Destructor
        kind: Template
        source: p. 137
        notes: [killbot-figures]
        text: A killbot 9 ft tall, all guns and thick plate. Nobody sends one to do delicate work.
        number: d3
        strength: 6
        agility: 0
        brawl: 1
        melee: 5
        ranged: 5
        defence: 0
        armour: 9
        data:
          fixed: true
          lifeblood: 26
          system_every: 5
          attacks:
            - {name: Ranged weapon, skill: ranged, damage: 2d6, range: 120, rof: 3, pen: 3, firearm: true}
            - {name: Missiles, skill: ranged, damage: d6+1, range: 300, pen: 4, ac: 4, blast: 10, firearm: true}
            - {name: Melee weapon, skill: melee, damage: d6+6}
            - {name: Bash, skill: brawl, damage: d3+6}
          traits: {Move: "15 ft, or 30 ft by some second means.", Systems: It loses a weapon for every 5 damage. It can always bash.}
      - name: Utility Droid
        kind: Template
        source: p. 138
        notes: [droid-jobs]
        text: >-
          It cleans and mends its bunker until the job is done, or someone with authority says stop. It harms nobody, unless its
          Asimov Circuit is damaged.
        number: d6+6
        strength: d6-1
        agility: d6-1
        mind: d6-1
        appeal: d6-1
        brawl: d6-1
        melee: d6-1
        ranged: d6-1
        defence: d6-1
        lifeblood: 3
        data:
          rule: droid
          rabble: true
          rank: 5
          jobs: {mek: Mek, dok: Dok, miner: Miner, slave: Slave, tradesman: Tradesman, professional: Professional}
          attacks: [{name: Whatever tool it has, skill: melee, damage: d3}]
          rolled: {Career: "One, at rank 5, for the job that it was built to do."}
      - name: Fauna Pack
        kind: Template
        source: p. 138
        notes: [wild-scores]
        text: Wild animals, strange and often hungry. Some are worth hunting for meat or fur, and others only for the bounty.
        number: 3d6
        strength: 0
        agility: 0
        mind: Animal
        appeal: 0
        brawl: 0
        melee: 0
        ranged: 0
        defence: 0
        lifeblood: 3
        data:
          rule: wild
          rabble: true
          handless: true
          one: Wild animal
          giant: Giant animal
          characteristics: fauna-characteristic
          rolls: d6
          plain_attack: {name: Bite or kick, skill: brawl}
          rolled: {Characteristics: d6 rolls., Harvest: "Heroes who harvest it gain its Appeal in EP, for this adventure or the next."}
      - name: Delta Dawg
        kind: Example
        source: p. 139
        notes: [wild-examples]
        text: A dog of a terrier's size that stuns its prey with a wave from its long tail. Then the pack piles on. The crystal in the tail fetches a good price.
        number: 3d6
        strength: 1
        agility: 3
        mind: Animal
        appeal: 3
        brawl: 0
        melee: 1
        ranged: 0
        defence: 1
        armour: 1
        data:
          fixed: true
          rabble: true
          attacks:
            - {name: Bite, skill: melee, damage: "2"}
            - {name: Delta emission, skill: ranged, text: "Roll Mind or be stunned for d3 rounds, at -1 for each further Dawg that joins in."}
          traits: {Hide: Leathery.}
      - name: Flora Patch
        kind: Template
        source: pp. 139-140
        notes: [wild-scores]
        text: Plants that are worth picking for their beauty, their fruit or their medicine. Some of them pick back.
        number: 6d6
        strength: 0
        agility: 0
        mind: Plant
        appeal: 0
        brawl: 0
        melee: 0
        ranged: 0
        defence: 0
        lifeblood: 3
        data:
          rule: wild
          rabble: true
          handless: true
          one: Wild plant
          giant: Giant plant
          characteristics: flora-characteristic
          rolls: d6
          rolled: {Characteristics: d6 rolls., Harvest: "Heroes who harvest it gain its Appeal in EP, for this adventure or the next."}
      - name: Perforating Poppy
        kind: Example
        source: p. 140
        notes: [wild-examples]
        text: It spits seeds at whatever comes within 10 ft. They make for the heart, and the corpse feeds the next crop. People plant it to guard their homes.
        number: 6d6
        strength: 0
        agility: 1
        mind: Plant
        appeal: 2
        brawl: 0
        melee: 0
        ranged: 2
        defence: 0
        data:
          fixed: true
          rabble: true
          handless: true
          plural: Perforating Poppies
          attacks: [{name: Poison seeds, skill: ranged, damage: d6, range: 5, traits: [One shot], inflicts: infected}]
          traits:
            Infection: Each hit that costs Lifeblood leaves a seed. When the adventure ends, roll Strength at -1 for each seed. On a failure, spend a Hero Point or die.
      - name: Mutant
        kind: Template
        source: p. 140
        notes: [mutant-spawn]
        text: The scum of the wastes and the tunnels. No two bands are alike.
        number: d6+6
        strength: d6-1
        agility: d6-1
        mind: d6-1
        appeal: d6-1
        brawl: d6-1
        melee: d6-1
        ranged: d6-1
        defence: d6-1
        lifeblood: 3
        data:
          rule: mutant
          rabble: true
          items: d3
          weapons: mutant-rabble-weapon
          protection: mutant-rabble-protection
          mutations: d6
          rolled:
            NPC: Build a mutant who matters as you would a hero.
            Gear: d3 weapons and d3 pieces of protection.
            Mutations: d6. A 6 brings d6 more, and makes a Mutant Spawn, which has an animal's mind and LB 10 + Strength, and is not Rabble.
      - name: Kannibal Klown
        kind: Example
        source: p. 141
        notes: [klown-weapons]
        text: A man-eating mutant in the likeness of a Before-Time clown. Clans of them roam the wastes, and follow the Robot Carnival.
        number: 6d6
        strength: 3
        agility: 4
        mind: -1
        fear: 3
        brawl: 1
        melee: 1
        ranged: 1
        defence: 5
        data:
          rule: klowns
          fixed: true
          rabble: true
          items: d3
          weapons: mutant-rabble-weapon
          clan: {mutations: d3, beasts: d3}
          traits:
            Bulbous red nose: A Bonus Die to track by scent.
            Huge feet: Two or three times a human's.
            Klown face: Dead white, with patches of colour. It has Fear in place of Appeal.
          rolled:
            Gear: Whatever weapons it has found.
            Clan: "A Ringmaster leads it: an NPC with d3 more mutations. Its d3 adored and decorated Carnival Beasts are Mutant Spawn."
      - name: Sentient Cloud
        kind: Template
        source: p. 142
        notes: [cloud-gaps]
        text: >-
          A nanozone that has begun to think. Some wander and record, and some accept worship and come to believe it.
          A cloud dislikes violence, and prefers a cave-in to a fight.
        mind: Size/10
        appeal: Size/10
        lifeblood: d6x10
        data:
          rule: cloud
          adds_strength: false
          guard: {only: energy}
          cloud: {size: d6*10, feet_a_rank: 10, move: 2d6}
          traits:
            Bodiless: Only energy weapons, psychic powers and sorcery hurt it. Its LB is its size in feet, and its ranks shrink with it.
            Squeamish: It could take a man apart, but dreads that his soul would possess it. It shuns the touch of living things.
          rolled:
            Careers: Alchemist equal to its Mind, Sorcerer at half that, and as many ranks again as its Mind in any others. Its magic is nanotechnology.
            Move: 2d6 ft.
      - name: Thunderhead
        kind: Example
        source: p. 143
        text: >-
          An old grey cloud that once cured a stone-age tribe of a plague, and has been their god of rain and lightning ever since.
          It answers only those who climb its peak. Now it is bored, and is raising an army to convert the neighbours.
        mind: 6
        appeal: 6
        data:
          fixed: true
          lifeblood: 60
          power: 16
          guard: {only: energy}
          careers: {alchemist: 6, sorcerer: 3, dok: 3, wise-one: 2, warlord: 1}
          traits: {Bodiless: "Only energy weapons, psychic powers and sorcery hurt it. Its LB is its size in feet."}
      - name: Waste Barbarian
        kind: Template
        source: pp. 143-144
        notes: [barbarian-leaders]
        text: Raiders and born sadists, who may carry guns but would sooner use an axe.
        number: 6d6
        strength: 3
        agility: 1
        mind: -1
        appeal: -1
        brawl: 3
        melee: 3
        ranged: 1
        defence: 0
        lifeblood: 3
        data:
          rule: tribe
          rabble: true
          items: d3
          weapons: waste-barbarian-weapon
          protection: waste-barbarian-protection
          leaders: {one_in: 6, lieutenant: 1, chief: 3, names: [tribal, honorific]}
          rolled:
            Gear: d3 weapons and d3 pieces of protection. Lieutenants add 1 to each roll, and the Chief adds 3.
            Leaders: A Chief, and a Lieutenant for every 6 Rabble. They are NPCs.
            Rides: One roll for the whole tribe. Most hitch a lift, but each leader has a custom ride.
      - name: Waste Zombie
        kind: Template
        source: p. 144
        notes: [zombie-gaps]
        text: A damned soul in an irradiated corpse. One is slow and weak. A crowd drags you down.
        number: 3d6
        strength: 0
        agility: 0
        fear: 3
        brawl: 3
        melee: 0
        ranged: 0
        defence: 0
        armour: 1
        data:
          fixed: true
          rabble: true
          radiation: {intensity: d3, reach: d6, unit: ft, kind: lethal}
          attacks:
            - {name: Bite, skill: brawl, damage: d6, edge: {held: 3}, sure: dragged down, text: "+3 to hit someone held. It cannot miss someone who is dragged down."}
            - {name: Grab and hold, skill: brawl, inflicts: held, text: "The victim is at -1 for each zombie that clings. A Strength roll, at the same penalty, throws off as many as the victim's Strength."}
          traits:
            Overbear: Anyone who is held by twice their Strength in zombies is dragged down.
      - name: Waste Zombie Lord
        kind: Template
        source: p. 145
        notes: [zombie-gaps]
        text: A soul that came back from hell with its will and its wits. It commands Waste Zombies, and is always gathering more.
        strength: d3+3
        agility: d6-2
        mind: 5
        fear: d3+2
        brawl: 3
        melee: d3+3
        ranged: d6-1
        defence: d3
        lifeblood: 20 + Strength
        armour: 1
        data:
          rule: zombie-lord
          lifeblood: 20
          adds_strength: true
          scraps: d6-1
          ranks: d6+3
          items: 1
          weapons: waste-barbarian-weapon
          weapon_mod: 3
          radiation: {intensity: d3+3, reach: d6, unit: yards, kind: lethal}
          rolled: {Attacks: "A Waste Zombie's, and weapons too.", Armour: Odd pieces add d6-1 to the AV of its flesh., Careers: d6+3 ranks in any.}
      - name: Eddie
        kind: Example
        source: p. 145
        text: >-
          A Before-Time rocker who was executed for murder, and has come back from hell as a Zombie Lord for one more tour.
          His cult knows what he is, and will do anything to keep him playing.
        strength: 4
        agility: 4
        mind: 5
        fear: 3
        brawl: 3
        melee: 6
        ranged: 1
        defence: 3
        armour: 1
        data:
          fixed: true
          lifeblood: 20
          adds_strength: true
          careers: {rocker: 5, warlord: 1}
          radiation: {intensity: 4, reach: 3, unit: yards, kind: arcane}
          attacks: [{name: Axe, skill: melee, damage: d6+4, pen: 1}]
          traits: {Cult: His followers are Waste Barbarians.}
      - name: Civilized Rabble
        kind: Template
        source: p. 150
        notes: [people-points]
        text: Folk from another settlement, most often all of one genotype.
        number: d6+6
        lifeblood: 3
        data:
          rule: person
          rabble: true
          plural: Civilized Rabble
          points: {attributes: 2, combat: 2, careers: 1}
          items: 1
          weapons: mutant-rabble-weapon
          rolled: {Points: "2 in attributes and 2 in combat abilities, with whatever careers they need."}
      - name: Standard NPC
        kind: Template
        source: p. 152
        notes: [people-points]
        text: Someone of any genotype who is at least a match for a hero, equipped as the story needs.
        lifeblood: 10 + Strength
        data:
          rule: person
          points: {attributes: d3+3, combat: d3+3, careers: d3+3}
          rolled: {Points: "d3+3 ranks each in attributes, combat abilities and careers."}

tables:
  alien-weapon:
    title: Alien Weapons
    source: p. 136
    dice: 2d6
    rows:
      2-6: {text: Common, data: {grade: Common}}
      7-9: {text: Uncommon, data: {grade: Uncommon}}
      10-11: {text: Rare, data: {grade: Rare}}
      12: {text: Unique, data: {grade: Unique}}
  alien-protection:
    title: Alien Protection
    source: p. 136
    dice: 2d6
    mark: reconstructed
    notes: [foe-gear-tables]
    rows:
      2-5: None
      6-9: {text: Common, data: {grade: Common}}
      10: {text: Uncommon, data: {grade: Uncommon}}
      11: {text: Rare, data: {grade: Rare}}
      12: {text: Unique, data: {grade: Unique}}
  fauna-characteristic:
    title: Fauna Pack Characteristics
    source: p. 138
    dice: 2d6
    mark: reconstructed
    notes: [wild-tables]
    rows:
      2: {text: Mutation, detail: Roll one mutation for the species., data: {mutates: true}}
      3: {text: Giant, detail: "One huge beast, not Rabble, with d6 Strength and LB 10 + Strength. Each further Giant adds d3 Strength.", data: {giant: {strength: d6}, adds: {strength: d3}}}
      4: {text: Psychic/Arcane Drain, detail: Drains d3 PK or AP from anyone within 2d6 yards., data: {drains: d3, yards: 2d6}}
      5: {text: Poisonous, detail: Its attacks carry a poison., data: {poisons: true}}
      6: {text: Grappler, detail: "It seizes and squeezes. +d3 Strength, +1 Agility, +1 Brawl. Damage equals Strength.", data: {adds: {strength: d3, agility: 1, brawl: 1}, attack: {name: Constrict, skill: brawl, strength_plus: 0}}}
      7: {text: Slasher, detail: "Claws and teeth. +1 Strength, +d3 Agility, +1 Melee, +1 Defence. Damage is Strength + 1.", data: {adds: {strength: 1, agility: d3, melee: 1, defence: 1}, attack: {name: Claws and teeth, skill: melee, strength_plus: 1}}}
      8: {text: Shooter, detail: "It spits or shoots. +d3 Agility, +d3 Ranged. Damage is d3.", data: {adds: {agility: d3, ranged: d3}, attack: {name: Spit or quills, skill: ranged, damage: d3}}}
      9-10: {text: Attractive Pelt, detail: +1 Appeal., data: {adds: {appeal: 1}}}
      11: {text: Food Source, detail: +2 Appeal., data: {adds: {appeal: 2}}}
      12: {text: Medicine/Material Source, detail: +d3 Appeal., data: {adds: {appeal: d3}}}
  flora-characteristic:
    title: Flora Patch Characteristics
    source: p. 139
    dice: 2d6
    mark: reconstructed
    notes: [wild-tables]
    rows:
      2: {text: Mutation, detail: Roll one mutation for the species., data: {mutates: true}}
      3: {text: Giant, detail: "One huge plant, not Rabble, with d6 Strength and LB 10 + Strength. Each further Giant adds d3 Strength.", data: {giant: {strength: d6}, adds: {strength: d3}}}
      4: {text: Psychic/Arcane Drain, detail: Drains d3 PK or AP from anyone within 2d6 yards., data: {drains: d3, yards: 2d6}}
      5: {text: Poisonous, detail: Its attacks carry a poison., data: {poisons: true}}
      6: {text: Grappler, detail: "It winds and squeezes. +d3 Strength, +1 Agility, +1 Brawl. Damage equals Strength.", data: {adds: {strength: d3, agility: 1, brawl: 1}, attack: {name: Constrict, skill: brawl, strength_plus: 0}}}
      7: {text: Slasher, detail: "Thorns or keen leaves. +1 Strength, +d3 Agility, +1 Melee, +1 Defence. Damage is Strength + 1.", data: {adds: {strength: 1, agility: d3, melee: 1, defence: 1}, attack: {name: Cutting leaves, skill: melee, strength_plus: 1}}}
      8: {text: Shooter, detail: "It fires seeds or spines. +d3 Agility, +d3 Ranged. Damage is d3.", data: {adds: {agility: d3, ranged: d3}, attack: {name: Seeds or spines, skill: ranged, damage: d3}}}
      9-10: {text: Attractive Leaves, detail: +1 Appeal., data: {adds: {appeal: 1}}}
      11: {text: Food Source, detail: +2 Appeal., data: {adds: {appeal: 2}}}
      12: {text: Medicine/Material Source, detail: +d3 Appeal., data: {adds: {appeal: d3}}}
  mutant-rabble-weapon:
    title: Mutant Rabble Weapons
    source: p. 140
    dice: 2d6
    rows:
      2-7: {text: Primitive, mark: reconstructed, notes: [foe-gear-tables], data: {grade: Primitive}}
      8-10: {text: Common, data: {grade: Common}}
      11: {text: Uncommon, data: {grade: Uncommon}}
      12: {text: Rare or Vehicle, data: {grade: Rare, or_vehicle: true}}
  mutant-rabble-protection:
    title: Mutant Rabble Protection
    source: p. 140
    dice: 2d6
    mark: reconstructed
    notes: [foe-gear-tables]
    rows:
      2-5: None
      6-9: {text: Primitive, data: {grade: Primitive}}
      10-11: {text: Common, data: {grade: Common}}
      12: {text: Uncommon, data: {grade: Uncommon}}
  waste-barbarian-weapon:
    title: Waste Barbarian Weapons
    about: A Lieutenant adds 1, and the Chief 3.
    source: p. 143
    dice: 2d6
    modified: true
    mark: reconstructed
    notes: [foe-gear-tables, barbarian-clamp]
    rows:
      2-7: {text: Primitive, data: {grade: Primitive}}
      8-10: {text: Common, data: {grade: Common}}
      11: {text: Uncommon, data: {grade: Uncommon}}
      12+: {text: Rare, data: {grade: Rare}}
  waste-barbarian-protection:
    title: Waste Barbarian Protection
    about: A Lieutenant adds 1, and the Chief 3.
    source: p. 144
    dice: 2d6
    modified: true
    mark: reconstructed
    notes: [foe-gear-tables, barbarian-clamp]
    rows:
      2-3: None
      4-9: {text: Leather, data: {grade: Leather}}
      10-11: {text: Common, data: {grade: Common}}
      12+: {text: Uncommon, data: {grade: Uncommon}}
  waste-barbarian-vehicles:
    title: Waste Barbarian Vehicles
    source: p. 144
    dice: 2d6
    mark: reconstructed
    notes: [foe-gear-tables]
    rows:
      2-7: {text: None or Animals, detail: They walk or ride beasts. All have Beast Rider 1.}
      8-11: {text: "Land, Size 3 or Less", detail: "All have Road Warrior 1, and one has Mek 1.", data: {mode: land, mek: 1}}
      12: {text: "Any, Size 3 or Less", detail: "All have rank 1 in the career that suits their vehicles, and one has Mek 3.", data: {mek: 3}}

rules:
  # The families of armour that a table's grade means, where it is not a rarity.
  foe-armour: {Leather: [Leather], Primitive: [Leather, Shield]}
  foe-rides:
    largest: 3
    # A leader's own ride is a small one.
    custom: 1
    rank: 1
    careers: {beast: beast-rider, land: road-warrior, air: air-rider, space: air-rider, water: wave-rider}
  mutant-spawn:
    on: 6
    extra: d6
    says: It has the wits of a dull animal, and needs other mutants to direct it.

notes:
  rolling-packs:
    mark: house
    title: One roll for a pack
    source: pp. 136-145
    text: >-
      The tools roll a template once, and all its members share the result. Where a table gives a grade, they choose a real item of that
      grade, within the world's tech level; aliens bring their own. Where a template gives no number, the adventure tables' number is used.
  foe-gear-tables:
    mark: reconstructed
    title: The foes' gear tables
    source: pp. 136-144
    text: Most have lost their dice, which we infer from rows that run from 2 to 12. None, Primitive and the grades of protection are rebuilt from their initials.
  barbarian-clamp:
    mark: ruling
    title: Barbarian rolls past 12
    source: pp. 143-144
    text: A leader's bonus can take the roll to 15, and the tables end at 12. A higher roll counts as 12.
  barbarian-leaders:
    mark: house
    title: Chiefs and Lieutenants
    source: p. 143
    text: >-
      The book calls them NPCs and gives no figures. Ours have the tribe's scores and LB 10 + Strength, and the Lieutenants share
      one stat block. Their own rides are of SIZE 0 or 1.
  grid-tricks:
    mark: reconstructed
    title: What a defence grid can do
    source: p. 135
    text: >-
      The mainframe's figures, rank 6, each d6 of damage and the Strength roll at -6 are printed. Of the six sample tricks,
      only the ejected object can be read whole; the others are rebuilt from scraps.
  stalker-cloak:
    mark: reconstructed
    title: The Stalker's gear
    source: p. 136
    text: Only initials say what the cloak does. The blaster's line is a blaster pistol's, so we give it that gun's AC and PEN. The spear's damage stands as printed, with no Strength.
  killbot-figures:
    mark: reconstructed
    title: Killbot details
    source: p. 137
    text: >-
      The book's AP on these weapons means PEN. The distances are printed, but the words around them are lost, as is the Destructor's second way of moving.
      Of the poison, only 1 LB and Strength survive. The tracker chooses at random which weapon is lost.
  droid-jobs:
    mark: house
    title: A utility droid's job
    source: p. 138
    text: The book gives it one career at rank 5. The list that the tool chooses from is ours.
  wild-tables:
    mark: reconstructed
    title: The characteristics of animals and plants
    source: pp. 138-139
    text: >-
      Only Giant and Food Source keep their names; the others are rebuilt from initials and effects. Rows 2 to 4 are out of order
      in our copy, and are placed by comparing the two tables. The d6 that survives in the instructions is read as the number of rolls.
  wild-scores:
    mark: reconstructed
    title: Scores of animals and plants
    source: pp. 138-140
    text: >-
      No starting scores survive. Both examples fit a start of 0. A repeated characteristic adds its bonuses again.
      By house rule, damage is never below 1, an animal with no other attack bites for its Strength, and the poison is rolled on the poison table.
  wild-examples:
    mark: reconstructed
    title: Delta Dawgs and Perforating Poppies
    source: pp. 139-140
    text: The Dawgs' -1 is printed, and that it counts for each further Dawg is our reading. The Poppies' Infection and One shot are rebuilt from initials.
  mutant-spawn:
    mark: ruling
    title: Mutant Spawn in a pack
    source: p. 140
    text: A pack shares one roll for its mutations. On a 6, one of its members takes the extra mutations and becomes Spawn, not all of them.
  klown-weapons:
    mark: house
    title: The Klowns' weapons
    source: p. 141
    text: The book leaves their weapons open, and the tool rolls them as for any mutants. What bigger feet do for a Klown is lost. Page 92 cites them on p. 140, by mistake.
  cloud-gaps:
    mark: lost
    title: Gaps in the sentient cloud
    source: p. 142
    text: >-
      Its 2d6 ft has lost its label, and we read it as a move. It seems to grow back d3 ft at a time, and to do something at half its size;
      the terms of both are lost. The three things that hurt it are rebuilt from initials. We round its Sorcerer rank down.
  zombie-gaps:
    mark: reconstructed
    title: Gaps in the zombies
    source: pp. 144-145
    text: >-
      What the -1 of being held applies to is lost, and so is the kind of radiation, for all but Eddie. We use lethal. A Lord's
      armour is misprinted as a sum that ends in 61, and its own next lines give 1 plus d6-1. The tool arms a Lord with one of a barbarian Chief's weapons.
  people-points:
    mark: house
    title: Rolling townsfolk and villains
    source: pp. 150 and 152
    text: >-
      The points are the book's, though the townsfolk's line is garbled. The tool spends them at random. Townsfolk get one rank in a career
      and one weapon; an NPC buys a kit as a hero does. Boons and flaws are left to you: for those, make a full character.
