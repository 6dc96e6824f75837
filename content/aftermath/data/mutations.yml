# A row with `says` is a mutation. In `says` and `name`, {0} and {1} stand for the tables that the row goes on to.
# `effects` change a mutant's numbers; `rolls` take table 1b's modifier; `scales` takes table 1c's multiplier.
# `when` names the rolls that a `shift` applies to, and the sheet offers it for those.
tables:
  mutation-type:
    title: 1. Mutation Type
    source: p. 70
    dice: 2d6
    rows:
      2-3: {text: Sense, then: sense-mutation}
      4-5: {text: Offensive, then: offensive-mutation}
      6-7: {text: Physical, then: physical-mutation}
      8-9: {text: Mental, then: mental-mutation}
      10-11: {text: Defensive, then: defensive-mutation}
      12: {text: Superfreak, detail: Roll twice more. Another 12 does the same again., then: {table: mutation-type, count: 2, repeats: true}, notes: [superfreak], data: {several: true}}

  mutation-roll-modifier:
    title: 1b. Roll Modifier
    source: p. 71
    dice: 3d6
    rows:
      3-4: {text: Hopeless, detail: "Such rolls fail, unless the GM rules otherwise.", mark: reconstructed, notes: [hopeless-and-intuitive], data: {phrase: "fail outright, unless the GM rules otherwise", shift: {automatic: failure}}}
      5-7: {text: Inept, detail: A penalty die., data: {phrase: take a penalty die, shift: {dice: -1}}}
      8-10: {text: Awkward, detail: -1 to the roll., data: {phrase: are at -1, shift: {modifier: -1}}}
      11-13: {text: Adroit, detail: +1 to the roll., data: {phrase: are at +1, shift: {modifier: 1}}}
      14-16: {text: Adept, detail: A bonus die., data: {phrase: get a bonus die, shift: {dice: 1}}}
      17-18: {text: Intuitive, detail: "Such rolls succeed, unless the GM rules otherwise.", mark: reconstructed, notes: [hopeless-and-intuitive], data: {phrase: "succeed outright, unless the GM rules otherwise", shift: {automatic: success}}}

  mutation-multiplier:
    title: 1c. Mutation Multiplier
    about: Measured against an ordinary human.
    source: p. 71
    dice: 3d6
    notes: [multiplier-title]
    rows:
      3-4: {text: d6 times less, data: {divide: d6}}
      5-7: {text: 3 times less, data: {divide: 3}}
      8-10: {text: 2 times less, data: {divide: 2}}
      11-13: {text: 2 times greater, data: {multiply: 2}}
      14-16: {text: 3 times greater, data: {multiply: 3}}
      17-18: {text: d6 times greater, data: {multiply: d6}}

  sense-mutation:
    title: 2. Sense Mutation
    source: pp. 74-75
    dice: 3d6
    rows:
      3-4: {text: Lost Sense, detail: The sense is gone., then: affected-sense, data: {says: "No sense of {0} at all.", when: "Relying on {0}", effects: {shift: {automatic: failure}}}}
      5-6: {text: Restricted Sense, detail: The sense misses part of its usual range., then: affected-sense, mark: reconstructed, notes: [mutation-gaps], data: {says: "The sense of {0} misses part of what others notice."}}
      7-8: {text: Poor Sense, detail: A penalty die when using it., then: affected-sense, data: {says: "Rolls that rely on {0} take a penalty die.", when: "Relying on {0}", effects: {shift: {dice: -1}}}}
      9-10: {text: Dulled Sense, detail: -1 when using it., then: affected-sense, data: {says: "Rolls that rely on {0} are at -1.", when: "Relying on {0}", effects: {shift: {modifier: -1}}}}
      11-12: {text: Sharpened Sense, detail: +1 when using it., then: affected-sense, data: {says: "Rolls that rely on {0} are at +1.", when: "Relying on {0}", effects: {shift: {modifier: 1}}}}
      13-14: {text: Enhanced Sense, detail: A bonus die when using it., then: affected-sense, data: {says: "Rolls that rely on {0} get a bonus die.", when: "Relying on {0}", effects: {shift: {dice: 1}}}}
      15-16: {text: Expanded Sense, detail: The sense reaches past its usual range., then: affected-sense, mark: reconstructed, notes: [mutation-gaps], data: {says: "The sense of {0} picks up what lies beyond the human range."}}
      17-18: {text: Inhuman Sense, detail: "A sense that humans lack, with an organ of its own.", then: [inhuman-sense, body-part], mark: reconstructed, notes: [mutation-gaps], data: {says: "Senses {0}, through a new organ on the {1}."}}

  affected-sense:
    title: 2b. Affected Sense
    source: p. 75
    rows: [Hearing, Sight, Smell, Taste, Touch, Emotion]

  offensive-mutation:
    title: 3. Offensive Mutation
    source: p. 76
    rows:
      1-3: {text: Close Combat, then: close-combat-mutation}
      4-6: {text: Ranged, then: ranged-mutation}

  close-combat-mutation:
    title: 3b. Close Combat Mutation
    source: p. 76
    dice: 3d6
    rows:
      3-6: {text: Mutated Brawler, detail: Brawl rolls are changed., then: mutation-roll-modifier, data: {says: "Brawl rolls {0}.", rolls: [brawl]}}
      7-10: {text: Mutated Melee, detail: Melee rolls are changed., then: mutation-roll-modifier, data: {says: "Melee rolls {0}.", rolls: [melee]}}
      11-14: {text: Blood Rage, detail: Has the Wastelander's Blood-Frenzy boon and Berzerk-Rage flaw., data: {says: null, effects: {boons: [blood-frenzy], flaws: [berzerk-rage]}}}
      15-18: {text: Natural Melee Weapon, detail: "Claws, horns or stranger things, which count as a weapon from the list.", then: [mutation-weapon-type, body-part], data: {says: "A weapon grows from the {1}. Treat it as: {0}.", weapon: Melee}}

  ranged-mutation:
    title: 3c. Ranged Combat Mutation
    source: p. 77
    dice: 3d6
    rows:
      3-5: {text: Primitive Marks-Mutant, detail: "Cannot work a firearm. At range, only bows, slings and the like will do.", data: {says: null, effects: {primitive: true}}}
      6-10: {text: Mutant Shooter, detail: Ranged rolls are changed., then: mutation-roll-modifier, notes: [mutant-shooter], data: {says: "Ranged rolls {0}.", rolls: [ranged]}}
      11-15: {text: Natural Ranged Weapon, detail: "Counts as a weapon of pistol size or less. Once empty, it stays so until the next adventure.", then: [mutation-weapon-type, body-part], data: {says: "A weapon fires from the {1}. Treat it as: {0}. Once empty, it stays so until the next adventure.", weapon: Ranged}}
      16-18: {text: Weapon Savant, detail: "A Mind + Mutant roll identifies and works any strange high-tech weapon, and with the right tools mends it.", data: {says: null}}

  mutation-weapon-type:
    title: 3d. Weapon Type
    about: The rarest weapon that the mutation may copy, if the GM allows it.
    source: p. 77
    dice: 3d6
    rows: {3-11: Common, 12-15: Uncommon, 16-17: Rare, 18: Unique}

  physical-mutation:
    title: 4. Physical Mutation
    source: pp. 78-79
    rows:
      1: {text: Altered State, then: altered-state}
      2: {text: Extra Body Part, detail: "Roll for the part, then for where it grows. The GM says how it helps or hinders.", then: {table: body-part, count: 2, repeats: true}, data: {says: "A spare copy of the {0} grows from the {1}. The GM says how it helps or hinders."}}
      3: {text: Grotesquery, detail: "A startling look, chosen by the player or, for a flaw, by the GM.", then: grotesque-feature, mark: reconstructed, notes: [mutation-gaps], data: {says: "Has {0}. The GM says what that does to Appeal."}}
      4: {text: Physical Ability, detail: Better or worse at one physical task., then: [physical-task, mutation-roll-modifier], data: {says: "Rolls for {0} {1}.", when: "{0}"}}
      5: {text: Movement Mutation, then: movement-mutation}
      6: {text: Warped Musculature, then: warped-musculature}

  altered-state:
    title: Altered State
    source: p. 78
    rows:
      1-3: {text: Body Part Shuffle, detail: "Roll for the part, then for where it has moved.", then: {table: body-part, count: 2, repeats: true}, data: {says: "Has its {0} on its {1}. The GM says how it helps or hinders."}}
      4-6: {text: Growth/Shrinkage, detail: One part is the wrong size., then: [body-part, mutation-multiplier], data: {says: "The size of the {0} is {1}. The GM says how it helps or hinders."}}

  warped-musculature:
    title: Warped Musculature
    source: p. 79
    dice: 3d6
    rows:
      3-4: {text: Strength or Agility -2, data: {name: Warped Musculature, says: "", either: {strength: -2, agility: -2}}}
      5-7: {text: Strength -1, data: {name: Warped Musculature, says: "", effects: {strength: -1}}}
      8-10: {text: Agility -1, data: {name: Warped Musculature, says: "", effects: {agility: -1}}}
      11-13: {text: Agility +1, data: {name: Warped Musculature, says: "", effects: {agility: 1}}}
      14-16: {text: Strength +1, mark: ruling, notes: [musculature], data: {name: Warped Musculature, says: "", effects: {strength: 1}}}
      17-18: {text: Strength or Agility +2, data: {name: Warped Musculature, says: "", either: {strength: 2, agility: 2}}}

  movement-mutation:
    title: 4b. Movement Mutation
    source: p. 79
    dice: 3d6
    rows:
      3-6: {text: Warp, detail: "Teleports on a Mind + Mutant roll, at -6 to a place unseen. The GM makes failure awkward or dangerous.", then: warp-distance, data: {name: Warp, says: "Teleports {0}. It takes a Mind + Mutant roll, at -6 to a place unseen, and the GM makes failure awkward or dangerous."}}
      7-14: {text: Mutated Propulsion, detail: "A way of moving, faster or slower than a human on foot.", then: [mutated-propulsion, mutation-multiplier], data: {says: "Moves {0}, at a human's ground speed {1}.", scales: move}}
      15-18: {text: Burrow, detail: Digs d6 feet a turn., then: burrow-material, data: {says: "Digs d6 feet a turn through anything as soft as {0}."}}

  warp-distance:
    title: Warp Distance
    source: p. 79
    dice: 3d6
    rows:
      3-4: 10 ft within sight
      5-7: 10 yards within sight
      8-10: Anywhere in sight
      11-13: Anywhere in sight, or 10 ft unseen
      14-16: 10 miles, or 100 yards unseen
      17-18: 100 miles

  mutated-propulsion:
    title: Mutated Propulsion
    source: p. 79
    dice: 3d6
    rows:
      3-6: {text: Air, data: {phrase: through the air, way: Fly}}
      7-11: {text: Ground, data: {phrase: over the ground, way: Move}}
      12-16: {text: Water, data: {phrase: through water, way: Swim}}
      17: {text: Space, detail: "Air too. It gives no life support.", data: {phrase: "through air and space, with no life support", way: Fly}}
      18: {text: Phase Through Solids, detail: The GM says which materials., mark: ruling, notes: [phasing], data: {phrase: through such solids as the GM allows, way: Phase}}

  burrow-material:
    title: Burrow Material
    about: Read the row for the mutant's Strength, or roll.
    source: p. 79
    dice: d6
    key: Strength or d6
    notes: [burrowing]
    rows: [Sand or loose soil, Packed earth, Clay, Porous rock, Concrete, Solid rock]

  mental-mutation:
    title: 5. Mental Mutation
    source: pp. 80-81
    dice: 2d6
    notes: [mental-dice]
    rows:
      2: {text: Dual Brain, detail: "A bonus die on Mind rolls. The second brain has aims of its own: when the GM calls for it, pass a Mind roll without that die or it takes over for d6 hours.", then: body-part, mark: reconstructed, notes: [mutation-gaps], data: {says: "A second brain in the {0} gives a bonus die on Mind rolls. It has aims of its own: when the GM calls for it, pass a Mind roll without that die or it takes over for d6 hours.", effects: {rolls: {mind: {dice: 1}}}}}
      3-4: {text: Psychologically Disturbed, detail: "A grave disorder, chosen by the player or, for a flaw, by the GM.", then: mental-disturbance, data: {says: "Suffers gravely from {0}."}}
      5-6: {text: Warped Appeal, then: warped-appeal}
      7-8: {text: Warped Mind, then: warped-mind}
      9-10: {text: Warped Will, detail: "AP or PK is scaled. A mutant with neither has Warped Mind or Warped Appeal instead.", then: mutation-multiplier, notes: [multiplied-scores], data: {says: "AP or PK is {0}.", scales: power, unpowered: warped-will-instead}}
      11-12: {text: Psychic Ability, detail: "One fixed psychic power, with PK of 10 + Mind, or just enough to use it if that is more.", then: [psychic-ability, psychic-talent], data: {says: "One fixed psychic power, {1}, as strong as a {0}. PK is 10 + Mind, or just enough to use it if that is more.", name: "Psychic Ability ({1})", effects: {psychic: true}}}

  warped-will-instead:
    title: Warped Will, without AP or PK
    about: The book leaves the choice open.
    source: p. 80
    mark: house
    rows: [{text: Warped Mind, then: warped-mind}, {text: Warped Appeal, then: warped-appeal}]

  warped-mind:
    title: Warped Mind
    source: p. 80
    dice: 3d6
    rows:
      3-4: {text: Mind -3, detail: The head is a third of the usual size., data: {name: Warped Mind, says: null, effects: {mind: -3}}}
      5-7: {text: Mind -2, detail: The head is half the usual size., data: {name: Warped Mind, says: null, effects: {mind: -2}}}
      8-10: {text: Mind -1, data: {name: Warped Mind, says: null, effects: {mind: -1}}}
      11-13: {text: Mind +1, data: {name: Warped Mind, says: null, effects: {mind: 1}}}
      14-16: {text: Mind +2, detail: The head is twice the usual size., data: {name: Warped Mind, says: null, effects: {mind: 2}}}
      17-18: {text: Mind +3, detail: The head is three times the usual size., data: {name: Warped Mind, says: null, effects: {mind: 3}}}

  psychic-ability:
    title: Psychic Ability
    source: p. 81
    dice: 2d6
    notes: [psychic-ability-range]
    rows:
      2-6: {text: Cantrip, data: {phrase: Cantrip, magnitude: 0}}
      7-9: {text: First Magnitude, data: {phrase: First Magnitude spell, magnitude: 1}}
      10-11: {text: Second Magnitude, data: {phrase: Second Magnitude spell, magnitude: 2}}
      12: {text: Third Magnitude, data: {phrase: Third Magnitude spell, magnitude: 3}}

  warped-appeal:
    title: 5b. Warped Appeal
    source: p. 81
    rows:
      1-2: {text: Terrifying, detail: "Fear takes the place of Appeal. Those who meet the mutant roll Mind less its Fear, or react as the GM decides. Anyone whose Mind is far below its Fear cowers, and on a failure gains Psychic Trauma.", mark: reconstructed, notes: [mutation-gaps], data: {says: null, effects: {fear: true}}}
      3-4: {text: Extreme Reactions, detail: Appeal rolls are changed., then: mutation-roll-modifier, data: {says: "Appeal rolls {0}.", rolls: [appeal]}}
      5-6: {text: Unearthly Appeal, detail: "Those who see the mutant roll Mind less its Appeal, or fawn on it. A later roll can free them for the rest of the adventure.", mark: reconstructed, notes: [mutation-gaps], data: {says: null}}

  defensive-mutation:
    title: 6. Defensive Mutation
    source: p. 82
    rows:
      1: {text: Resistance or Allergy, then: resistances-allergies}
      2: {text: Warped Vitality, detail: Lifeblood is scaled., then: mutation-multiplier, notes: [multiplied-scores], data: {says: "Lifeblood is {0}.", scales: lifeblood}}
      3: {text: Warped Reflexes, then: warped-reflexes}
      4: {text: Abnormal Life Support, then: abnormal-life-support}
      5: {text: Natural Armour or Frailty, then: natural-armor}
      6: {text: Reactive Strike, detail: "On losing Lifeblood, lashes out at whoever is nearest in sight, unless a Mind + Mutant roll holds it back.", then: [reactive-strike-reach, mutation-weapon-type, body-part], data: {name: "Reactive Strike ({1})", says: "On losing Lifeblood, lashes out from the {2} at whoever is nearest in sight, unless a Mind + Mutant roll holds it back. Treat it as: {1}."}}

  reactive-strike-reach:
    title: Reactive Strike's reach
    about: Table 3, read for the kind of weapon alone.
    source: pp. 76, 82
    rows:
      1-3: {text: Close Combat, data: {weapon: Melee}}
      4-6: {text: Ranged, data: {weapon: Ranged}}

  natural-armor:
    title: Natural Armour or Frailty
    source: p. 82
    dice: 3d6
    rows:
      3: {text: "+`d6` damage taken", data: {name: Frailty, says: Every attack does d6 more damage., effects: {frailty: d6}}}
      4-5: {text: +2 damage taken, data: {name: Frailty, says: Every attack does 2 more damage., effects: {frailty: "2"}}}
      6-10: {text: +1 damage taken, data: {name: Frailty, says: Every attack does 1 more damage., effects: {frailty: "1"}}}
      11-15: {text: Armour 1, data: {name: Natural Armour, says: "", effects: {armour: 1}}}
      16-17: {text: Armour 2, data: {name: Natural Armour, says: "", effects: {armour: 2}}}
      18: {text: Armour d6, data: {name: Natural Armour, says: "", effects: {armour: d6}}}

  resistances-allergies:
    title: 6b. Resistances and Allergies
    about: Each applies to one substance, energy or condition.
    source: p. 83
    dice: 3d6
    notes: [resistance-range]
    rows:
      3-4: {text: Deadly Reaction, detail: Loses 1 Lifeblood a round while exposed., then: mutation-element, data: {says: "Loses 1 Lifeblood a round while exposed to {0}."}}
      5-7: {text: Major Allergy, detail: A penalty die on every roll while exposed., then: mutation-element, data: {says: "Every roll takes a penalty die while exposed to {0}.", when: "Exposed to {0}", effects: {shift: {dice: -1}}}}
      8-10: {text: Minor Allergy, detail: -1 on every roll while exposed., then: mutation-element, data: {says: "Every roll is at -1 while exposed to {0}.", when: "Exposed to {0}", effects: {shift: {modifier: -1}}}}
      11-13: {text: Resistant, detail: "+1 to resist it, and 1 more armour against it.", then: mutation-element, data: {says: "+1 to resist {0}, and 1 more armour against it.", when: "Resisting {0}", effects: {shift: {modifier: 1}}}}
      14-16: {text: Hardened, detail: "A bonus die to resist it, and 3 more armour against it.", then: mutation-element, data: {says: "A bonus die to resist {0}, and 3 more armour against it.", when: "Resisting {0}", effects: {shift: {dice: 1}}}}
      17-18: {text: Immunity, detail: It does no harm., then: mutation-element, data: {says: "Takes no harm from {0}.", when: "Resisting {0}", effects: {shift: {automatic: success}}}}

  warped-reflexes:
    title: 6c. Warped Reflexes
    source: p. 84
    dice: 2d6
    rows:
      2: {text: Sloth-Thing, detail: "Agility and Defence each become minus d3, and the mutant never runs.", data: {says: Never runs., becomes: {agility: 0-d3, defence: 0-d3}}}
      3-11: {text: Warped Nervous System, detail: Agility and Defence rolls are changed., then: mutation-roll-modifier, data: {says: "Agility and Defence rolls {0}.", rolls: [agility, defence]}}
      12: {text: The Blur, detail: "May give a whole turn to dodging, at the cost of d3 Lifeblood. It then moves four times as far, no melee attack lands, and it outruns any blast if there is cover in reach.", mark: reconstructed, notes: [mutation-gaps], data: {says: null}}

  abnormal-life-support:
    title: 6d. Abnormal Life Support
    source: p. 84
    dice: 2d6
    notes: [life-support-dice]
    rows:
      2: {text: Increased Life Support, detail: "Needs something unusual at all times, and takes d3 damage a turn without it.", then: mutation-craving, mark: reconstructed, notes: [mutation-gaps], data: {says: "Needs {0} at all times, and takes d3 damage a turn without it."}}
      3-5: {text: Addiction, detail: "Needs an odd substance, and loses 1 Lifeblood a day until it gets some.", then: mutation-craving, data: {says: "Needs {0}, and loses 1 Lifeblood a day until it gets some."}}
      6-10: {text: Abnormal Metabolism, detail: Needs more or less of one ordinary thing., then: [bodily-need, mutation-multiplier], data: {says: "The need for {0} is {1}."}}
      11-12: {text: Reduced Life Support, detail: Does without one ordinary need., then: bodily-need, data: {says: "Has no need of {0}."}}

rules:
  mutation: {at_rank_0: 1, on_a_mount: d6}

figures:
  burrowing: {label: What a burrower digs through, value: by Strength, choices: [by Strength, rolled], mark: ruling, note: burrowing}
  multiplied-scores: {label: "Warped Vitality and Warped Will scale", value: the base, choices: [the base, the total], mark: house, note: multiplied-scores}

terms:
  Drift dice: {text: "A Mutant's pool of rank + 1 dice. Spend one to add a die to a mutation roll, then choose which dice count.", also: [Drift die]}

summaries:
  drift-dice:
    title: Mutations and Drift dice
    notes: [drift-dice-count]
    source: p. 68
    text: |
      A Mutant has **one mutation for each rank, counting rank 0**, and as many Drift dice.

      After seeing any roll on the mutation tables, spend a Drift die: roll it, add it to the dice on the table, and choose which of them count, as many as the table asks for. You may spend more on the same roll.

      A mutation taken as a **flaw** gets no Drift dice, and the GM describes it.

notes:
  drift-dice-count: {mark: reconstructed, title: How many Drift dice, source: p. 68, text: "The sentence that gives the number is garbled. The book's rank 2 mutant has three, so we give rank + 1."}
  superfreak: {mark: lost, title: Superfreak, source: p. 70, text: "Rolling twice more is readable. So is a loss of 1 Mind that has to do with reaching three of something, but not what is counted. The tool leaves that loss to the GM."}
  hopeless-and-intuitive: {mark: reconstructed, title: Hopeless and Intuitive, source: p. 71, text: "Of each effect only a mention of the GM's discretion is left. They lie one step beyond a penalty die and a bonus die, so we read them as automatic failure and success."}
  multiplier-title: {mark: ruling, title: Table 1c's name, source: "pp. 79, 82, 84", text: "Three rows send you to table 1c, Mutation Modifier. Each scales a quantity, so the Multiplier table is meant."}
  mutant-shooter: {mark: ruling, title: Mutant Shooter's table, source: p. 77, text: "The row gives table 1b's number with table 1c's name. It uses 1b, as Mutated Brawler and Mutated Melee do."}
  musculature: {mark: ruling, title: Warped Musculature at 14-16, source: "pp. 79, 160", text: "The chapter gives Strength +1 and the reference sheet +2. We keep +1, the mirror of the 5-7 row. The minus signs of this table and of Warped Mind are restored."}
  phasing: {mark: ruling, title: Mutated Propulsion at 18, source: "pp. 79, 160", text: "The reference sheet leaves out phasing and gives Space on 17-18. We follow the chapter, which is fuller."}
  burrowing: {mark: ruling, title: What a burrower digs through, source: p. 79, text: "The six materials have no dice above them, and a stray initial points to Strength. We look them up by Strength, from 1 to 6. Your group can roll instead. A remark on spending a Drift die here is lost."}
  mental-dice: {mark: ruling, title: Dice for mental mutations, source: "pp. 80, 161", text: "The chapter says to roll one die and the reference sheet three. The rows run from 2 to 12, so it is two."}
  psychic-ability-range: {mark: ruling, title: Psychic Ability's first row, source: "pp. 81, 161", text: "It is printed as 1-6, but two dice start at 2."}
  multiplied-scores: {mark: lost, title: "Scaling Lifeblood, AP and PK", source: "pp. 80, 82", text: "The sentences name Strength and Mind, but not how they enter. We scale the base and add the attribute afterwards, rounding up, to no less than 1. Your group can scale the whole total instead."}
  resistance-range: {mark: ruling, title: Deadly Reaction's range, source: "pp. 83, 161", text: "The reference sheet has 3-5, which overlaps the next row. The chapter's 3-4 stands."}
  life-support-dice: {mark: ruling, title: Dice for life support, source: "pp. 84, 161", text: "The chapter says to roll one die. The rows and the reference sheet both call for two."}
  mutation-gaps: {mark: reconstructed, title: Mutations with gaps in their text, source: pp. 74-84, text: "Parts of these descriptions are unreadable. Their dice and figures are the book's; the words that join them are our plainest reading."}
