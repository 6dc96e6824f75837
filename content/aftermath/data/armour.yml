catalogs:
  armour:
    title: Armour
    source: pp. 112-114
    deck: gear
    fields:
      protection: {label: AV, type: number}
      covers: {label: Worn as, filter: true}
      family: {label: Family, filter: true}
      rarity: {label: Rarity, filter: true}
      tl: {label: TL, type: number, filter: true}
      cost: {label: EP, type: number}
    entries:
      - {name: Battle harness, family: Leather, covers: Body, protection: 1, rarity: Common, tl: 1, cost: 1, source: p. 114, mark: reconstructed, notes: [armour-words]}
      - {name: Leather coat, family: Leather, covers: Body, protection: 2, text: -1 Agility., rarity: Common, tl: 1, cost: 1, source: p. 114, data: {agility: -1}}
      - {name: Leather boots, family: Leather, covers: Legs, protection: 1, rarity: Common, tl: 1, cost: 1, source: p. 114}
      - {name: Mail coif, family: Mail, covers: Head, protection: 1, rarity: Common, tl: 1, cost: 1, source: p. 114}
      - {name: Mail shirt, family: Mail, covers: Body, protection: 3, text: -1 Agility., rarity: Common, tl: 1, cost: 1, source: p. 114, data: {agility: -1}}
      - {name: Mail leggings, family: Mail, covers: Legs, protection: 1, rarity: Common, tl: 1, cost: 1, source: p. 114}
      - {name: Mail bikini, family: Mail, covers: Body, protection: 1, text: "+1 Appeal, where the GM agrees.", rarity: Common, tl: 1, cost: 1, source: p. 114}
      - {name: Full helm, family: Plate, covers: Head, protection: 2, text: -1 to notice things., rarity: Common, tl: 1, cost: 1, source: p. 114, notes: [armour-words]}
      - {name: Plate cuirass, family: Plate, covers: Body, protection: 4, text: -2 Agility., rarity: Common, tl: 1, cost: 1, source: p. 114, data: {agility: -2}}
      - {name: Bracers, family: Plate, covers: Arms, protection: 1, rarity: Common, tl: 1, cost: 1, source: p. 114}
      - {name: Gauntlets, family: Plate, covers: Hands, protection: 1, text: "-1 to fine handiwork, +d3 Brawl damage.", rarity: Common, tl: 1, cost: 1, source: p. 114, notes: [armour-words], data: {brawl_damage: d3}}
      - {name: Greaves, family: Plate, covers: Legs, protection: 1, rarity: Common, tl: 1, cost: 1, source: p. 114}
      - {name: Large shield, family: Shield, covers: Shield, protection: 2, text: +2 to parry., rarity: Common, tl: 1, cost: 1, source: p. 114}
      - {name: Small shield, family: Shield, covers: Shield, protection: 1, text: +1 to parry., rarity: Common, tl: 1, cost: 1, source: p. 114}
      - {name: Ballistic mesh, family: Modern, covers: Body, protection: 3, text: "A vest. 1 more AV against projectiles, 1 less against energy weapons such as light and sun guns.", rarity: Uncommon, tl: 4, cost: 2, source: p. 112, data: {against: {projectile: 1, energy: -1}}}
      - {name: Reinforced ballistic mesh, family: Modern, covers: Body, protection: 4, text: "The vest with ceramic plates. 1 more AV against projectiles, 1 less against energy weapons. -1 Agility.", rarity: Uncommon, tl: 4, cost: 2, source: p. 112, data: {agility: -1, against: {projectile: 1, energy: -1}}}
      - {name: Infantry helmet, family: Modern, covers: Head, protection: 3, text: Kevlar. It guards the head., rarity: Uncommon, tl: 5, cost: 2, source: p. 113}
      - {name: Enclosed helmet, family: Modern, covers: Head, protection: 3, text: "Kevlar, with a re-breather built in. -1 to notice things.", rarity: Uncommon, tl: 5, cost: 2, source: p. 113, notes: [armour-words]}
      - {name: Battlesuit, family: Modern, covers: Suit, protection: 9, text: "Powered and sealed. +1 Strength and no loss of Agility. Proof against primitive weapons, gas and vacuum. Has a medi-pack and a personal comm-unit.", rarity: Unique, tl: 6, cost: 8, source: pp. 112-113, notes: [armour-words], data: {strength: 1, immune: [Primitive]}}
      - {name: Armour field, family: Field, covers: Field, text: "When hit, roll 2d6 and take the higher die off the damage. Worn armour then meets what is left. PEN does not affect it.", rarity: Rare, tl: 6, cost: 4, source: p. 113, notes: [field-faults], data: {field: 2d6kh1}}
      - {name: Flash field, family: Field, covers: Field, text: "An armour field that turns the blow into light. Onlookers who fail an Agility roll are blind for a round per point it stopped.", rarity: Rare, tl: 6, cost: 4, source: p. 113, notes: [field-faults], data: {field: 2d6kh1}}
      - {name: Warp field, id: warp-field-generator, family: Field, covers: Field, text: "An armour field that, when its two dice total 7, also teleports the wearer clear of the rest of the damage, though perhaps not of a wide blast. It never lands them in a wall or in mid-air.", rarity: Unique, tl: 6, cost: 8, source: p. 114, notes: [field-faults], data: {field: 2d6kh1, warps_on: 7}}

terms:
  AV: Armour value. It comes off the damage of each hit.

notes:
  armour-words:
    mark: reconstructed
    title: Armour details rebuilt from initials
    source: pp. 112-114
    text: Only first letters remain of the battle harness's name, of what helmets and gauntlets hinder, and of the weapons that a battlesuit ignores. The last may be projectile rather than primitive weapons.
  armour-pieces:
    mark: ruling
    title: Wearing several pieces
    source: p. 114
    text: The book lists armour piece by piece, and its sentence on the AV of primitive armour is unreadable; it seems to weaken it against guns. The tools add up the best piece on each part of the body, count a battlesuit alone, and make no cut against guns.
  field-faults:
    mark: lost
    title: When a field fails or warps
    source: pp. 113-114
    text: Something can put a field out of action, and a Demanding task sets it right, but the trigger is lost. A warp field's jump is 2d6 of a unit that is lost, and a Hero Point can do something when the dice miss 7, probably force the jump.
