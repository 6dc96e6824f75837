# In `data`: `adds` changes figures; `slots` (and `slots_a_size`) is the cost in upgrades, or the room that a downgrade makes; `most`, `modes` and `least_size` limit it;
# `on_gun` is fitted to one gun; `uses` is the shots in each; `weight` and `rolled` are how often, and how many at most, a rolled vehicle has.
catalogs:
  vehicle-upgrades:
    title: Upgrades
    source: pp. 126-128
    layout: cards
    deck: vehicles
    fields:
      rarity: {label: Rarity, filter: true}
      tl: {label: TL, type: number, filter: true}
      limit: Needs
    entries:
      - {name: Anti-personnel weapons, id: anti-personnel, rarity: Varies, tl: 0, source: p. 128, mark: reconstructed, notes: [anti-personnel], text: "Mount d6+2 EP of personal weapons. They add no POW to damage, and a Standard or larger vehicle has 3 more armour against them.", data: {armour_against: 3, points: d6+2, weight: 2, rolled: 1}}
      - {name: ARGOS targeting system, id: argos, rarity: Rare, tl: 5, source: p. 126, mark: reconstructed, notes: [argos], text: "Each one fires one more weapon in the same Attack action, so three of them fire four.", data: {weight: 4, rolled: 3}}
      - {name: Armour piercing shot, id: piercing, rarity: Uncommon, tl: 4, source: p. 126, text: One weapon gains +1 PEN. It stacks., data: {on_gun: true, pen: 1}}
      - {name: Armour plating, rarity: Common, tl: 0, source: p. 126, text: Adds 2 armour. It stacks. Every full 4 points of armour take 1 from both MAN and SPD., data: {adds: {armour: 2}, weight: 12, rolled: 4}}
      - {name: Cargo space, rarity: Common, tl: 0, source: p. 126, text: "A hold of SIZE 1 for goods or other vehicles. Each further one adds a SIZE, up to one less than the vehicle's own.", data: {below_size: true, least_size: 2, weight: 3, rolled: 3}}
      - {name: Cloaking system, rarity: Unique, tl: 6, limit: 1 + SIZE upgrades, source: p. 127, text: "Finding the cloaked vehicle takes a Demanding Vehicle Test. Even then, every test against it is Demanding.", data: {slots_a_size: 1, most: 1, hides: cloaked, weight: 1}}
      - {name: Decoys, rarity: Uncommon, tl: 4, source: p. 127, text: "For each set, torpedoes and missiles are at -1 to hit, and a mini-missile pod scores 2 hits fewer.", data: {to_hit: -1, fewer_hits: 2, weight: 1}}
      - {name: Emergency backup system, id: backup, rarity: Uncommon, tl: 0, source: p. 127, mark: reconstructed, text: "Each keeps one system going after a System Strike or at 0 SS. Any roll that such a system makes has a Penalty Die.", data: {weight: 1, rolled: 2}}
      - {name: Enhanced maneuvering, rarity: Common, tl: 4, source: p. 127, text: "+1 MAN, even past the cap.", data: {adds: {man: 1}, weight: 4}}
      - {name: Enhanced sensor suite, rarity: Rare, tl: 4, source: p. 127, mark: reconstructed, text: Each gives +1 to tests to detect things., data: {weight: 1}}
      - {name: Enhanced targeting, id: targeting, rarity: Uncommon, tl: 3, source: p. 127, text: One weapon gains +1 to hit. Once for each weapon., data: {on_gun: true, to_hit: 1}}
      - {name: Fearsome aspect, rarity: Common, tl: 0, source: p. 127, mark: reconstructed, notes: [fearsome-aspect], text: "Trophies, spikes or a bad name. An enemy must pass a roll of Mind + a fitting career to enter the same band.", data: {most: 1, weight: 3}}
      - {name: Force shield, rarity: Unique, tl: 6, source: p. 127, notes: [force-shield], text: Stops d3 + POW damage from a hit. A System Strike can knock it out., data: {most: 1, blocks: d3, weight: 1}}
      - {name: Life boats, rarity: Common, tl: 0, source: p. 127, mark: reconstructed, text: "Small craft in which the crew can abandon ship. They drift, unless a second upgrade gives them SPD 1.", data: {most: 2, weight: 1, rolled_from_size: 4}}
      - {name: Mind helm, rarity: Varies, tl: 0, source: p. 127, mark: lost, notes: [mind-helm], text: "Lets a pilot with Arcane or psychic power fly by it. Spending AP or PK equal to the vehicle's SIZE raises a rating by 1 for the round. Its rarity and tech level depend on the setting.", data: {most: 1}}
      - {name: Mine dropper, rarity: Uncommon, tl: 3, source: p. 127, mark: reconstructed, notes: [mine-dropper], text: "One use. A pursuer passes a Vehicle Test or takes d6 hits, each of d6 + the SIZE of the vehicle that laid the mines. Take it again for more uses.", data: {uses: 1, hits: d6, damage: d6, weight: 2, rolled: 2}}
      - {name: Mini-missile pod, rarity: Rare, tl: 4, source: p. 127, text: "One use. 2d6 missiles hit, less one for each band of range. Each does d6 + POW. Take it again for more uses.", data: {uses: 1, hits: 2d6, damage: d6, weight: 1, rolled: 2}}
      - {name: Power amplifiers, rarity: Common, tl: 5, source: p. 128, text: "+1 POW, even past the cap.", data: {adds: {pow: 1}, weight: 3, rolled: 2}}
      - {name: Ram plate, rarity: Common, tl: 0, source: p. 128, text: The vehicle takes half damage when it rams., data: {most: 1, weight: 4, rolled_for: [land, water]}}
      - {name: Reinforced superstructure, id: reinforced, rarity: Common, tl: 4, source: p. 128, text: +2 SS. It stacks., data: {adds: {ss: 2}, weight: 5, rolled: 9}}
      - {name: Smoke screen, rarity: Common, tl: 0, source: p. 128, mark: lost, notes: [smoke-screen], text: "One use. A cloud hinders every test against the vehicle, and helps it to shake pursuit. Take it again for more uses.", data: {uses: 1, weight: 2, rolled: 2}}
      - {name: Submersible, rarity: Uncommon, tl: 4, limit: 3 upgrades, source: p. 128, text: "Travels under water, as deep as the GM allows. Finding it there takes a Demanding Vehicle Test. Even then, every test against it is Demanding.", data: {slots: 3, most: 1, hides: submerged, weight: 2, rolled_for: [water]}}
      - {name: Teleporters, rarity: Unique, tl: 6, source: p. 128, mark: reconstructed, text: "Send people to or from a vehicle at CQB range, unless a force shield is in the way.", data: {most: 1, weight: 1, rolled_from_size: 4}}
      - {name: Torpedo or missile bay, id: missile-bay, rarity: Common, tl: 4, source: p. 128, mark: reconstructed, notes: [torpedoes], text: "Holds 2. Each chases one vehicle along the track, with MAN 1 and SPD 3, and attacks on reaching its band with a bonus of the target's SIZE. A hit does 2d6 + POW, or destroys a Small vehicle. Shots at one in flight are at -3.", data: {uses: 2, spd: 3, damage: 2d6, to_be_hit: -3, weight: 2, rolled: 2}}
      - {name: Transforming gears, rarity: Rare, tl: 4, limit: 1 + SIZE upgrades, source: p. 128, text: Gives a second mode of movement. Changing between them takes a round., data: {slots_a_size: 1, most: 3}}
      - {name: Treads, rarity: Common, tl: 4, limit: Land, source: p. 128, text: "No crash tests, but in dense jungle and swamp. MAN falls by 1.", data: {drag: {man: 1}, modes: [land], most: 1, weight: 3, rolled_from_size: 2}}
      - {name: Turbo-boosters, rarity: Common, tl: 3, source: p. 128, text: "+1 SPD, even past the cap.", data: {adds: {spd: 1}, weight: 4, rolled: 2}}
      - {name: Turret, rarity: Common, tl: 1, source: p. 128, text: One weapon can fire in any direction., data: {on_gun: true}}
      - {name: Veteran crew, rarity: Uncommon, tl: 0, limit: SIZE 5+, source: p. 128, mark: reconstructed, notes: [crew-quality], text: "Once a round, one roll has a Bonus Die.", data: {least_size: 5, most: 1, weight: 2}}

  big-guns:
    title: Da Big Gunz
    about: One upgrade each. The modifiers to hit are for ranges 0 to 5, and a dash is a sure miss. Add POW to the damage.
    source: p. 129
    deck: vehicles
    notes: [big-gun-ammo]
    fields:
      ranges: To hit at range 0 to 5
      damage: Damage
      ac: {label: AC, type: number}
      pen: {label: PEN, type: number}
      reload: {label: Reload, type: number}
      rarity: {label: Rarity, filter: true}
      tl: {label: TL, type: number, filter: true}
    entries:
      - {name: Ballista, ranges: "+1 +1 +1 +0 – –", damage: d6, ac: 5, reload: 2, rarity: Common, tl: 2}
      - {name: Catapult, ranges: "– – – +0 +0 –", damage: d6+2, ac: 3, reload: 3, rarity: Common, tl: 2}
      - {name: Cannon, ranges: "+0 +3 +0 +0 – –", damage: d6, ac: 3, pen: 1, reload: 3, rarity: Uncommon, tl: 3}
      - {name: Mini-gun, ranges: "-1 +1 +3 +0 – –", damage: d6, ac: 4, pen: 2, rarity: Uncommon, tl: 4}
      - {name: Recoilless rifle, ranges: "-3 -1 +0 +3 +0 –", damage: d6, ac: 4, pen: 6, rarity: Uncommon, tl: 4}
      - {name: Howitzer, ranges: "– – +0 +1 +0 +0", damage: 2d6, ac: 4, pen: 6, rarity: Rare, tl: 4}
      - {name: Flamethrower, ranges: "+3 +3 +3 – – –", damage: d6, ac: 4, rarity: Uncommon, tl: 4, text: Follows the rules for flamethrowers., data: {family: Flamethrower}}
      - {name: Blaster, ranges: "+2 +1 +0 -1 – –", damage: 2d6, ac: 3, pen: 3, rarity: Rare, tl: 5}
      - {name: Rail gun, ranges: "+0 +1 +2 +2 +1 +0", damage: 2d6, ac: 5, pen: 6, rarity: Rare, tl: 5}
      - {name: Light cannon, ranges: "+1 +2 +3 +2 +1 +0", damage: 2d6, ac: 4, pen: 9, rarity: Rare, tl: 6}
      - {name: Microwave cannon, ranges: "-2 -1 +0 +0 – –", damage: 3d6+3, ac: 2, rarity: Rare, tl: 6, text: "As any microwave weapon: it ignores armour, and the target has +3 Defence.", data: {family: Microwave}}
      - {name: Sun cannon, ranges: "+1 +0 +0 – – –", damage: d6, ac: 2, pen: 3, rarity: Unique, tl: 6, mark: ruling, notes: [sun-cannon], text: "A rapid burst scores d6 hits. It can fire a plasma ball instead.", data: {family: Sun, hits: d6, also: plasma-ball}}
      - {name: "Sun cannon, plasma ball", id: plasma-ball, ranges: "– – +3 +0 – –", damage: 3d6, ac: 2, reload: 3, tl: 6, notes: [sun-cannon], text: The sun cannon's other way to fire., data: {family: Sun, of: sun-cannon}}

  vehicle-downgrades:
    title: Downgrades
    about: "Each makes room for one more upgrade, and Rails for more."
    source: p. 130
    layout: cards
    deck: vehicles
    fields:
      limit: Needs
    entries:
      - {name: Achilles' heel, id: achilles-heel, text: "A weak spot, which is -6 to hit. A hit there is Mighty, and a Mighty one is Legendary.", data: {to_hit: -6, most: 1, weight: 2}}
      - {name: Faulty system, mark: reconstructed, text: "One upgrade breaks down on a double 1, 2 or 3 when it is used. Taken twice for the same upgrade, any double does it.", data: {fails_to: 3}}
      - {name: Fragile, text: "Not built to ram. If it does, it crashes.", data: {most: 1, weight: 2}}
      - {name: Lumbering beast, text: -1 MAN., data: {adds: {man: -1}, weight: 2}}
      - {name: Minimum move, limit: Air or space, mark: lost, notes: [minimum-move], text: Has to keep moving at a least speed., data: {modes: [air, space], most: 1, weight: 2}}
      - {name: Paper tiger, text: -2 SS., data: {adds: {ss: -2}, weight: 3}}
      - {name: Rails, mark: reconstructed, notes: [rails-and-sails], text: "Runs on a set track, so enemies can tell where it will be. A System Strike on the track that does more than 6 damage derails it, which is a crash. It counts as SIZE + 1 downgrades.", data: {slots_a_size: 1, derailed_over: 6, most: 1}}
      - {name: Reduced firepower, id: weak, text: "One gun has a poor mounting, and adds only half of POW to its damage. Once for each gun.", data: {on_gun: true}}
      - {name: Reduced power, text: -1 POW., data: {adds: {pow: -1}, weight: 1}}
      - {name: Restricted detection, mark: reconstructed, text: Poor windows or poor sensors. Tests to notice things are at -1., data: {weight: 2}}
      - {name: Sails, mark: reconstructed, notes: [rails-and-sails], text: "Driven by wind, earthly or solar. Roll a d6 for its direction: SPD is +1 with it and -1 against it. Sails can be struck with no System Strike penalty, and each such hit takes 1 from SPD.", data: {wind: 1, most: 1, weight: 3, rolled_for: [water]}}
      - {name: Sitting duck, text: Enemies have +1 to hit it., data: {to_hit: 1, most: 1, weight: 3}}
      - {name: Slow, text: "-1 SPD, down to 0.", data: {adds: {spd: -1}, weight: 1}}
      - {name: Small crew, limit: SIZE 5+, mark: reconstructed, text: Crew casualties count double., data: {casualties: 2, least_size: 5, most: 1, weight: 2}}
      - {name: Substandard crew, limit: SIZE 5+, mark: reconstructed, notes: [crew-quality], text: "Once a round, one roll has a Penalty Die.", data: {least_size: 5, most: 1, weight: 2}}

figures:
  big-gun-spare-ammo: {label: Failed Ammo Checks that a big gun ignores, value: 1, mark: house, note: big-gun-ammo}
  smoke-screen: {label: Tests against a vehicle in smoke, value: -2, mark: house, note: smoke-screen}

summaries:
  big-guns:
    title: Firing big guns
    source: p. 129
    notes: [big-gun-ammo]
    text: |
      - Unless it has a turret, a gun faces front, rear, left or right.
      - Its modifier to hit depends on the range in bands. Add POW to its damage.
      - Against people and Small vehicles, a hit is Mighty and a Mighty hit is Legendary.
      - A double of its AC or higher fails an Ammo Check, but a Mighty 12 never does. Its deep bins ignore the first {{ figure("big-gun-spare-ammo") }}.
      - It is too heavy, or too hungry for power, for one person to carry.

notes:
  anti-personnel:
    mark: reconstructed
    title: Anti-personnel weapons
    source: p. 128
    text: The d6+2 EP, the lack of POW and a 3 for larger vehicles survive. We read the 3 as extra armour. A last sentence lets each ARGOS do something with these weapons once a turn, probably fire one.
  argos:
    mark: reconstructed
    title: ARGOS
    source: pp. 126 and 166
    text: Only "x3" and "4" are left of the rule. The summary sheet says that ARGOS fires several weapons in one action, and the combat example fires four with three.
  fearsome-aspect:
    mark: reconstructed
    title: Fearsome aspect
    source: p. 127
    text: The roll and a mention of the vehicle's own band survive, but not what a failure costs. The tracker leaves this roll to the GM.
  force-shield:
    mark: lost
    title: What wears a force shield down
    source: p. 127
    text: A sentence about being hit and damaged is unreadable. The tracker takes d3 + POW off every hit, and lets no PEN through, as for any armour field.
  mind-helm:
    mark: lost
    title: The mind helm
    source: p. 127
    text: The cost in AP or PK and a gain of 1 for the round survive. Which rating gains, and what else the helm does, are lost.
  mine-dropper:
    mark: reconstructed
    title: Whom mines strike
    source: p. 127
    text: The test, the damage and the single use are printed. The words that say who must take the test are lost, and we take it to be a pursuer.
  smoke-screen:
    mark: lost
    title: The smoke screen
    source: p. 128
    text: Its penalty and duration are unreadable. As house values, tests against the vehicle are at -2 until its next turn, and it gains as much to Shake Pursuit.
  torpedoes:
    mark: reconstructed
    title: Torpedoes and missiles
    source: p. 128
    text: >-
      The two to a bay, MAN 1, SPD 3, the damage and the -3 are printed. That the target's SIZE is the bonus to hit, and that the -3 is for
      shooting one down, are our reading of fragments. In the tracker one moves when it is launched, then as each round begins, and is spent by a miss.
  crew-quality:
    mark: reconstructed
    title: Veteran and substandard crews
    source: pp. 128 and 130
    text: Each changes a single roll, once in a span that is lost. We say a round, and the tracker gives the die to the vehicle's first roll of each.
  big-gun-ammo:
    mark: lost
    title: Ammunition for big guns
    source: p. 129
    text: Their large bins ease Ammo Checks in a way that cannot be read. As a house value, each gun ignores its first failed check.
  sun-cannon:
    mark: ruling
    title: The sun cannon
    source: pp. 129 and 133
    text: Its rarity shows as U. We take Unique, as for the sun pistol and rifle. The Robot Carnival gives the plasma ball 3d6+3 and the gun list 3d6; we follow the list.
  minimum-move:
    mark: lost
    title: Minimum move
    source: p. 130
    text: The least speed is 1 plus something unreadable, perhaps the number of times that it is taken. The price of going slower is lost too.
  rails-and-sails:
    mark: lost
    title: Rails and sails
    source: p. 130
    text: >-
      The bonus for attacking a vehicle on rails is lost. Their rule ends "This counts as", a D and SIZE + 1, which we read as so many
      downgrades. The faces of the wind's d6 are lost too, and the tracker's wind blows either way on even odds.
