tables:
  specialist-quality:
    title: Specialist Quality
    source: p. 123
    rows: {1-3: Uncommon, 4-5: Rare, 6: Unique}

catalogs:
  specialists:
    title: Specialists
    about: Figures such as 1/3/5 are for the Uncommon, Rare and Unique grades. They do not add up.
    source: pp. 123-126
    layout: cards
    deck: gear
    notes: [specialist-initials]
    fields:
      strength: Strength
      agility: Agility
      mind: Mind
      appeal: Appeal
      brawl: Brawl
      melee: Melee
      ranged: Ranged
      defence: Defence
      cost: EP
    # careers: one of each list, at the rank given. kit: a ware, one of several, or a kind of ware of some rarity.
    entries:
      - name: Academic
        text: A scribe, merchant or lawyer, who lives by being able to read.
        source: p. 123
        strength: "0"
        agility: "0"
        mind: 1/3/5
        appeal: 1/2/3
        brawl: "0"
        melee: "0"
        ranged: "0"
        defence: "0"
        cost: 2/4/8
        data:
          careers: [{of: [Professional], rank: 1/3/5}, {of: [Wise One], rank: 0/1/2}]
          kit: [{of: [book], count: d3}, {of: [dagger]}, {of: [writing-gear]}]
      - name: Dok
        text: A healer to take where people get hurt.
        source: p. 124
        strength: 0/1/2
        agility: 1/2/3
        mind: 1/3/5
        appeal: 1/3/5
        brawl: "0"
        melee: 1/2/3
        ranged: 0/0/1
        defence: 0/1/2
        cost: 2/4/8
        data:
          careers: [{of: [Dok], rank: 1/3/5}, {of: [Juicer, Professional, Wise One], rank: 0/1/2}]
          kit: [{of: [medi-pack]}, {any: drug, count: 3/4/5}, {words: Bonesaw and scalpels}]
      - name: Labourer
        text: Muscle and a trade.
        source: p. 124
        strength: 1/3/5
        agility: 1/2/3
        mind: 0/1/3
        appeal: 0/1/3
        brawl: 1/3/5
        melee: 1/2/3
        ranged: 1/1/2
        defence: 1/2/3
        cost: 2/4/8
        data:
          careers: [{of: [Beast Master, Miner, Tradesman], rank: 1/3/5}]
          kit: [{any: melee weapon, rarity: Common}, {any: ranged weapon, rarity: Common}, {words: Tools of the trade}, {of: [draught-animal]}]
      - name: Mystic
        text: Shunned until something uncanny turns up. In a world with no such powers, probably just mad.
        source: p. 124
        strength: "0"
        agility: 1/2/3
        mind: 1/3/5
        appeal: 1/3/5
        brawl: "0"
        melee: 1/2/3
        ranged: 0/1/2
        defence: 1/2/3
        cost: 2/4/8
        data:
          careers: [{of: [Preacher, Sorcerer, Wyrd], rank: 1/3/5}, {of: [Juicer, Scavenger, Wise One], rank: 0/1/2}]
          kit: [{any: melee weapon, rarity: Common/Uncommon/Rare}, {words: "Potions, psycho-active talismans or Before-Time relics", count: d3}]
      - name: Rogue
        text: Avoids honest work and fair fights alike.
        source: p. 124
        strength: 0/1/2
        agility: 1/3/5
        mind: 1/2/3
        appeal: 1/3/5
        brawl: "0"
        melee: 1/2/3
        ranged: 1/2/3
        defence: 1/3/5
        cost: 2/4/8
        data:
          careers: [{of: [Shade, Courtesan, Rocker, Scavenger], rank: 1/3/5}]
          kit:
            - {any: one-handed weapon, rarity: Common/Uncommon/Rare}
            - {any: ranged weapon, rarity: Common/Uncommon/Rare}
            - either: [{any: poison, count: d3}, {any: drug, count: d3}, {of: [resourceful-pack]}]
            - {of: [fine-clothing, infiltration-gear, musical-instrument]}
      - name: Slave
        text: Bought outright and bound to obey, but seldom fit for more than drudgery.
        source: p. 125
        strength: -1/0/1
        agility: 0/1/2
        mind: -1/0/1
        appeal: -1/0/1
        brawl: -1/0/1
        melee: -1/0/1
        ranged: -1/0/1
        defence: 1/3/5
        cost: 2/4/8
        data:
          owned: true
          careers: [{of: [Slave], rank: 1/3/5}]
          kit: [{words: Collar and chain}]
      - name: Tek
        text: A master of machines or chemistry, who likes to be paid in things to study.
        source: p. 125
        strength: 0/1/2
        agility: 0/1/2
        mind: 3/4/5
        appeal: 0/1/2
        brawl: "0"
        melee: 0/1/2
        ranged: 0/1/2
        defence: 0/1/2
        cost: 2/4/8
        data:
          careers: [{of: [Juicer, Mek], rank: 1/3/5}, {of: [Juicer, Mek, Tradesman], rank: 0/1/2}]
          kit: [{any: potion or device, rarity: Common/Uncommon/Rare, count: d3}, {words: Tools of the trade}]
      - name: Transporter
        text: Carries you over the wastes, and charges double to cover fuel and repairs.
        source: p. 125
        strength: 0/1/2
        agility: 1/3/5
        mind: 1/2/3
        appeal: 0/1/2
        brawl: "0"
        melee: 1/2/3
        ranged: 1/3/5
        defence: 1/2/3
        cost: 4/8/16
        data:
          careers: [{of: [Air Rider, Road Warrior, Wave Rider], rank: 1/3/5}, {of: [Gladiator, Gunslinger, Juicer, Mek], rank: 0/1/2}]
          kit:
            - {of: [vehicle], size: 2/3/5}
            - {any: melee weapon, rarity: Common/Uncommon/Rare}
            - {any: ranged weapon, rarity: Common/Uncommon/Rare}
            - {any: armour, rarity: Common/Uncommon/Rare}
            - {of: [fuel], count: 3}
      - name: Warrior
        text: A mercenary or bodyguard, and the easiest hire to come by.
        source: p. 126
        strength: 1/3/5
        agility: 1/3/5
        mind: 0/0/1
        appeal: 0/1/2
        brawl: 1/2/3
        melee: 1/3/5
        ranged: 1/3/5
        defence: 1/2/3
        cost: 2/4/8
        data:
          careers: [{of: [Gladiator, Gunslinger, Soldier], rank: 1/3/5}]
          kit:
            - {any: melee weapon, rarity: Common/Uncommon/Rare}
            - {any: ranged weapon, rarity: Common/Uncommon/Rare}
            - {any: armour, rarity: Common/Uncommon/Rare}
            - {of: [reload], count: 1/2/3}
            - {of: [gas-mask, medi-pack, survival-gear]}

notes:
  specialist-initials: {mark: reconstructed, title: Specialists' careers and kit, source: pp. 123-126, text: "Their attributes, ranks and amounts are printed. Most names of careers and equipment survive as initials, which we matched to the book's lists. Where nothing of a kind has the stated rarity, the tool gives the next commoner."}
