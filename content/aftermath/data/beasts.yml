catalogs:
  riding-beasts:
    title: Riding beasts
    source: pp. 121-122
    layout: cards
    deck: gear
    fields:
      strength: {label: Strength, type: number}
      agility: {label: Agility, type: number}
      mind: {label: Mind, type: number}
      lifeblood: {label: Lifeblood, type: number}
      speed: {label: Speed (ft), type: number}
      distance: Distance
      weight: {label: Weight, type: number}
      attack: {label: Attack bonus, type: number}
      damage: Damage
      rarity: Rarity
      tl: {label: TL, type: number}
      cost: {label: EP, type: number}
    entries:
      - {name: Draught animal, strength: 5, agility: 0, mind: -2, lifeblood: 20, speed: 25, distance: x2, weight: 6, attack: 1, damage: d6+3, rarity: Common, tl: 0, cost: 1, source: p. 121, text: A slow and dim hauler of great loads.}
      - {name: Riding beast, strength: 3, agility: 2, mind: 0, lifeblood: 20, speed: 45, distance: x3, weight: 2, attack: 3, damage: d6+1, rarity: Uncommon, tl: 0, cost: 2, source: p. 121, text: "The everyday mount, middling in all things."}
      - {name: Fast riding beast, strength: 3, agility: 3, mind: 0, lifeblood: 20, speed: 60, distance: x4, weight: 1, attack: 1, damage: d6+1, rarity: Rare, tl: 0, cost: 4, source: p. 122, text: "Bred to run far and fast, with little on its back."}
      - {name: Heavy riding beast, strength: 6, agility: 1, mind: 0, lifeblood: 30, speed: 45, distance: x3, weight: 4, attack: 3, damage: d6+3, rarity: Rare, tl: 0, cost: 4, source: p. 122, text: Bred for the wagon and the plough.}
      - {name: Massive riding beast, strength: 12, agility: -1, mind: 0, lifeblood: 51, speed: 30, distance: x3, weight: 12, attack: 3, damage: 2d6, rarity: Unique, tl: 0, cost: 8, source: p. 122, text: So costly to raise and feed that only the mighty keep one.}

notes:
  beast-gaps:
    mark: lost
    title: Riding beasts' attacks and loads
    source: pp. 121-122
    text: The names of the attacks are lost, as is the load at which a beast's Speed and Distance are halved. No tech level is given, so beasts count as TL 0.
