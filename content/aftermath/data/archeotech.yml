tables:
  archeotech-type:
    title: Archeotech Type
    source: p. 64
    dice: 2d6
    rows:
      2-5: {text: Household Object, data: {from: household}}
      6-8: {text: Gear (non-Unique), data: {from: gear}}
      9-11: {text: Weapon (non-Unique), data: {from: weapons}}
      12: {text: Vehicle or Unique Equipment, data: {from: unique}}
  archeotech-tech-level:
    title: Archeotech Tech Level
    about: No higher than the tech level of the Final Age.
    source: p. 64
    notes: [archeotech-cap]
    rows:
      1: {text: TL 1, then: archeotech-condition-tl1}
      2: {text: TL 2, then: archeotech-condition-tl2}
      3: {text: TL 3, then: archeotech-condition-tl3}
      4: {text: TL 4, then: archeotech-condition-tl4}
      5: {text: TL 5, then: archeotech-condition-tl5}
      6: {text: TL 6, then: archeotech-condition-tl6}
  archeotech-condition-tl1: {title: Condition at TL 1, source: p. 64, notes: [archeotech-conditions], rows: {1: Repairable, 2-6: Functional}}
  archeotech-condition-tl2: {title: Condition at TL 2, source: p. 64, notes: [archeotech-conditions], rows: {1: Repairable, 2-6: Functional}}
  archeotech-condition-tl3: {title: Condition at TL 3, source: p. 64, notes: [archeotech-conditions], rows: {1: Broken, 2: Repairable, 3-6: Functional}}
  archeotech-condition-tl4: {title: Condition at TL 4, source: p. 64, notes: [archeotech-conditions], rows: {1: Broken, 2-3: Repairable, 4-6: Functional}}
  archeotech-condition-tl5: {title: Condition at TL 5, source: p. 64, notes: [archeotech-conditions], rows: {1-2: Broken, 3-4: Repairable, 5-6: Functional}}
  archeotech-condition-tl6: {title: Condition at TL 6, source: p. 64, notes: [archeotech-conditions], rows: {1-3: Broken, 4-5: Repairable, 6: Functional}}

  archeotech-identification:
    title: Archeotech Identification
    source: p. 64
    dice: none
    key: TL
    columns: [Modifier, Time]
    rows:
      1: ["+6", 1 turn]
      2: ["+3", d6 turns]
      3: ["+0", d6x10 minutes]
      4: ["-3", d6 hours]
      5: ["-6", d6x10 hours]
      6: ["-9", d3 adventures]
  archeotech-repair:
    title: Archeotech Repair
    source: p. 65
    dice: none
    key: TL
    columns: [Modifier, Time]
    rows:
      1: ["+6", d6x10 minutes]
      2: ["+3", d6 hours]
      3: ["+0", 2d6 hours]
      4: ["-3", d6x10 hours]
      5: ["-6", d6 weeks]
      6: ["-9", d6 adventures]
  archeotech-power:
    title: Power by Tech Level
    source: pp. 65, 116
    dice: none
    key: TL
    columns: [Runs on, Runs down]
    notes: [power-sources]
    rows:
      1-3: {text: ["Nothing, but for a few late inventions", Never], data: {}}
      4: {text: ["The mains, throwaway batteries or, rarely, a hand crank", "On a double 1, 2 or 3 in any roll"], data: {doubles: 3}}
      5: {text: [Batteries that recharge from a socket, On a Calamitous Failure], data: {calamity: true}}
      6: {text: [A cell that charges itself, Only if the GM says so], data: {}}

catalogs:
  household-objects:
    title: Household objects
    about: Things to find in a hoard, and how they look to someone who has never seen one.
    mark: house
    notes: [household-objects]
    fields:
      tl: {label: TL, type: number, filter: true}
    entries:
      - {name: Oil lamp, tl: 1, text: A clay slipper with a sooty nose.}
      - {name: Bronze razor, tl: 1, text: "A green half-moon, too small for war."}
      - {name: Abacus, tl: 1, text: A cage of captive beads.}
      - {name: Funny-shaped dice, tl: 1, text: "Gems cut with many faces, each bearing a rune."}
      - {name: Padlock and key, tl: 2, text: An iron knot with one loose tooth.}
      - {name: Pineapple centrepiece, tl: 2, text: "A heavy metal fruit, scored into squares."}
      - {name: Hourglass, tl: 2, text: A pinch of desert in a wasp-waisted jar.}
      - {name: Shears, tl: 2, text: Two knives that bite each other.}
      - {name: Pencil, tl: 3, text: A twig with a black heart.}
      - {name: Spectacles, tl: 3, text: Two discs of warm ice in a wire harness.}
      - {name: Music box, tl: 3, text: A casket with a spiked drum and a steel comb.}
      - {name: Corkscrew, tl: 3, text: A dagger that somebody has curled.}
      - {name: Toaster, tl: 4, text: A mirrored box with two mouths and a tail., data: {powered: true}}
      - {name: Electric mixer, tl: 4, text: A pistol grip behind a pair of whirling cages., data: {powered: true}}
      - {name: Typewriter, tl: 4, text: Rows of lettered studs that each swing a tiny hammer.}
      - {name: Hair dryer, tl: 4, text: A fat-barrelled gun with a scorched muzzle., data: {powered: true}}
      - {name: Cell phone, tl: 5, text: A tile of black glass that shows your own face., data: {powered: true}}
      - {name: Game controller, tl: 5, text: A horned charm studded with coloured seeds., data: {powered: true}}
      - {name: Robot vacuum, tl: 5, text: A squat shield with whiskers and hidden wheels., data: {powered: true}}
      - {name: Electric toothbrush, tl: 5, text: A white wand with a tuft at its tip., data: {powered: true}}
      - {name: Meal printer, tl: 6, text: A shrine with one empty plate., data: {powered: true}}
      - {name: Hover coaster, tl: 6, text: A coin that will not lie on the ground., data: {powered: true}}
      - {name: Dream recorder, tl: 6, text: A thin crown that is always warm., data: {powered: true}}
      - {name: Holographic pet, tl: 6, text: An egg with a ghost asleep in it., data: {powered: true}}

rules:
  archeotech: {pieces: d6, trade: d3, crank_minutes: 2d6}

summaries:
  archeotech:
    title: Archeotech
    source: pp. 63-65
    text: |
      - A hoard has {{ rules.archeotech.pieces }} pieces worth rolling for. The rest is junk to sell.
      - **Identify** a piece, then **repair** it, each with Mind + a fitting career and its tech level's modifier.
      - A Calamitous Failure at repair ruins it for good.
      - Keep a piece, or trade it for {{ rules.archeotech.trade }} more EP in the next adventure.

notes:
  archeotech-cap: {mark: reconstructed, title: The cap on a find's tech level, source: p. 64, text: "A garbled clause ties the roll to the Final Age of Man. We read it as a ceiling, and lower any higher roll to it."}
  archeotech-conditions: {mark: reconstructed, title: The names of the conditions, source: "pp. 64, 162", text: "Only B, R and F survive. We read Broken, which is past mending, Repairable and Functional."}
  archeotech-picks: {mark: ruling, title: Which item a hoard holds, source: p. 64, text: "The book leaves the item to the GM. The tool picks one that is made at the rolled tech level, and counts armour, ammunition and drugs as gear. A 12 is a vehicle half the time, and always where no Unique item is that old."}
  identifying-gaps: {mark: lost, title: Mishaps while identifying, source: p. 64, text: "A Calamitous Failure has some effect at the GM's discretion, and familiar technology eases the roll. The details of both are unreadable."}
  rushed-repair: {mark: reconstructed, title: Rushing a repair, source: p. 65, text: "The book makes a rushed repair twice as hard; what it saves is lost. We halve the time, and double a penalty or halve a bonus, making the roll at least 1 worse."}
  power-sources: {mark: reconstructed, title: Power sources, source: "pp. 65, 116", text: "The rolls that drain TL 4 and TL 5 batteries are printed. The description of a TL 6 source is nearly all lost, as is how long a cranked charge lasts."}
  household-objects: {mark: house, title: Household objects, source: p. 64, text: "The book names a handful, such as toasters, pencils and old phones, and leaves the rest to you. The other objects, their tech levels and their descriptions are ours."}
