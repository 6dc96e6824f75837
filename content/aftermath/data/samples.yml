# `data` holds what was bought, worked back from the printed figures. The sheet's numbers are computed from it.
catalogs:
  samples:
    title: Sample characters
    source: pp. 57-61
    layout: cards
    deck: characters
    notes: [sample-gear]
    entries:
      - name: Jezrai-El
        source: p. 57
        text: A young Adonai, sent out of her green valley to come of age. She is not enjoying it, or the company.
        notes: [conversion-field]
        data:
          genotype: adonai
          attributes: [0, 1, 2, 1]
          combat: [0, 0, 1, 3]
          careers: {wyrd: 3, wise-one: 1, juicer: 0, preacher: 0}
          boons: [hyper-immune-system, pure-strain, rad-resistance, strong-mind]
          flaws: [abhor-physical-violence, air-of-superiority, honourable]
          languages: [Ancient, The Speak, Tek, Feline]
          gear: [light-pistol, {figure: conversion-field}, chemistry-set, book, compass]
      - name: Gree-Tok
        source: p. 58
        text: Crashed here a year ago, and sells his sword for the parts that might get his ship off the ground.
        notes: [sample-lifeblood]
        data:
          genotype: alien
          attributes: [0, 2, 2, 0]
          combat: [0, 2, 1, 1]
          careers: {air-rider: 1, hunter: 1, mek: 1, professional: 1}
          boons: [keepers-of-knowledge, enhanced-attribute, alien-mutation, alien-mutation]
          enhanced: [agility]
          flaws: [mutation, mutation, what-the-hell-is-that]
          mutations:
            - {name: Extra arm, text: A third arm.}
            - {name: Natural weapon, text: That arm ends in a light pistol., effects: {weapon: light-pistol}}
            - {name: No nose, text: Nothing to smell with., flaw: true}
            - {name: Three eyes, text: One more than the locals., flaw: true}
          languages: [Gree, Tek, The Speak]
          gear: [energy-sword, fusion-grenade, armour-field, personal-comm-unit]
      - name: Pádraig
        id: padraig
        source: p. 58
        text: >-
          The faerie lords drove his people out of Ireland, and everyone since has moved them on.
          Bold for a fox, he thinks that it is time they stopped running.
        notes: [sample-budgets]
        data:
          genotype: awakened-animal
          species: Fox
          attributes: [1, 2, 1, 0]
          combat: [0, 0, 2, 2]
          careers: {animal: 1, dok: 1, juicer: 1, shade: 2}
          boons: [man-beast]
          languages: [Vulpine, The Speak, Tek]
          gear: [pistol, pistol, reload, chemistry-set]
      - name: Shitaki
        source: p. 59
        text: A mushroom from the caves under Fukuoka, who failed to stop a warlord and will go home once he is a true ninja.
        notes: [sample-budgets]
        data:
          genotype: awakened-plant
          kind: fungus
          species: Mushroom
          attributes: [0, 3, 1, 0]
          combat: [1, 1, 1, 1]
          careers: {plant: 1, scavenger: 1, shade: 1, wyrd: 1}
          boons: [plant-man, enhanced-instincts]
          flaws: [reduced-sense, what-the-hell-is-that]
          details: {reduced-sense: Smell}
          languages: [Fungoid, Japanese, The Speak]
          gear: [psi-sword, {name: Throwing stars}, infiltration-gear]
      - name: M1K43L
        source: p. 59
        text: A gunfighting Bot. The book tells its story in Trinary, and offers no translation.
        notes: [sample-budgets]
        data:
          genotype: bot
          kind: humanoid
          attributes: [2, 1, 1, 0]
          combat: [0, 1, 2, 1]
          careers: {gunslinger: 2, mek: 1, punisher: 1, soldier: 0}
          boons: [built-in-equipment, self-repair]
          flaws: [cold-as-steel, programmed-bot]
          details: {built-in-equipment: Tool Kit}
          languages: [Trinary, The Speak, Ancient]
          gear: [{id: tool-kit, cost: 0, origin: built in, note: Built in}, slicer-rifle, armour-field, frag-grenade, frag-grenade, club]
      - name: Kenaniah
        source: p. 60
        text: A travelling musician who steers clear of trouble. Lately he dreams of a war in heaven, and the dreams are coming true.
        data:
          genotype: standard-human
          attributes: [0, 1, 1, 2]
          combat: [0, 1, 1, 2]
          careers: {rocker: 2, soldier: 1, wise-one: 1, mek: 0}
          boons: [lucky]
          languages: [The Speak, Ancient]
          gear: [musical-instrument, energy-axe, assault-rifle, ballistic-mesh, holo-projector]
      - name: Sgt. Yoko
        source: p. 60
        text: >-
          She slept through the end of the world in a freezer. Looters woke her and killed her unit by mistake,
          so now she hunts for other bases and other sleepers.
        data:
          genotype: super-soldat
          attributes: [2, 2, 0, 0]
          combat: [1, 1, 1, 1]
          careers: {soldier: 3, road-warrior: 1, punisher: 0, shade: 0}
          boons: [bekampfenmonster, super-bewegliches]
          flaws: [programmed-soldat]
          languages: [Ancient, The Speak]
          gear: [chainsaw-axe, assault-rifle, pistol, reload, ballistic-mesh, {id: vehicle, stock: warwagon}]
      - name: Warlord Hungry
        source: p. 61
        text: He led a mutant horde to war because battlefields are full of food. The Adonai broke it, and now he kills for his supper.
        notes: [sample-lifeblood, hungry-mutations]
        data:
          genotype: mutant
          attributes: [3, 1, 0, 0]
          combat: [1, 2, 1, 0]
          careers: {mutant: 3, warlord: 1, gunslinger: 0, miner: 0}
          boons: [bottom-feeding-git, mutation-boon]
          flaws: [mutation]
          mutations:
            - {name: Name lost, text: +1 on some rolls.}
            - {name: Name lost, text: A Bonus Die on some rolls.}
            - {name: Name lost, text: -1 on some rolls.}
            - {name: Name lost, text: -1 to something else.}
            - {name: Ravenous, text: Needs twice the food.}
            - {name: Terrifying, text: Fear takes the place of Appeal., effects: {fear: true}}
          languages: [The Speak]
          gear: [{id: great-axe, name: Poleaxe}, assault-rifle, powder-keg, plate-cuirass, survival-gear, cooking-gear, compass]
      - name: Zafar
        source: p. 61
        text: A djinn who tricked the sorcerer that bottled him. The sorcerer is the servant now, and must find him a way home.
        data:
          genotype: supernatural-entity
          species: Djinn
          attributes: [1, 0, 2, 1]
          combat: [1, 0, 0, 3]
          careers: {supernatural: 2, wise-one: 1, scavenger: 1, slave: 0}
          boons: [supernatural-force]
          flaws: [the-forbidden]
          languages: [Ancient, Magik, The Speak]
          gear: [resourceful-pack, book, {name: "A servant, his old master"}]

figures:
  conversion-field:
    label: Jezrai-El's Conversion Field is
    value: flash-field
    choices: [flash-field, armour-field, warp-field]
    mark: ruling
    note: conversion-field

notes:
  conversion-field:
    mark: ruling
    title: The Conversion Field
    source: p. 57
    text: Jezrai-El carries one, and the equipment lists have no such thing. We give her the Flash Field, as the nearest match.
  sample-lifeblood:
    mark: ruling
    title: Misprinted Lifeblood
    source: pp. 58 and 61
    text: >-
      Gree-Tok is printed with 11 LB, and Warlord Hungry with 10 LB and 11 PK, which are Shitaki's figures.
      By the rules Gree-Tok has 10, and Hungry has 13 and no PK.
  sample-budgets:
    mark: ruling
    title: Samples that miss their budgets
    source: pp. 58-59
    text: >-
      Pádraig is a career point over if his first rank of Fox was paid for. Shitaki and M1K43L each leave a boon unused, though
      M1K43L is one over if a built-in Rare tool kit counts three times. All three stand as printed.
  hungry-mutations:
    mark: lost
    title: Warlord Hungry's mutations
    source: p. 61
    text: Four of the six names are unreadable. Roll new ones, or decide what they apply to.
  sample-gear:
    mark: reconstructed
    title: The samples' gear
    source: pp. 57-61
    text: Most of these lists survive only as initials. We matched them to the equipment chapter, and left out what fitted nothing. Sgt. Yoko's vehicle is given only as SIZE 2, so she has the stock one of that size.
