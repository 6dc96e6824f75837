rules:
  carrying: {rifle: 2, heavy: 1, pistol: 3}

catalogs:
  weapons:
    title: Weapons
    about: Ranges are in inches, and a hand weapon's is for a throw. Tap a house value to put in the figure from your own book.
    source: Weapons
    deck: gear
    notes: [weapon-figures]
    fields:
      kind: {label: Carried as, filter: true}
      short: {label: Short, type: number}
      long: {label: Long, type: number}
      power: {label: Power, type: number}
      bonus: {label: Added to own Power, type: number}
      traits: {label: Traits, type: list, filter: true}
    entries:
      - {name: Small melee, kind: Melee, long: 6, bonus: 0, traits: [Reliable, Sturdy, Silent, Thrown, Hold-out], house: [long], text: Such as a knife.}
      - {name: Medium melee, kind: Melee, long: 4, bonus: 1, traits: [Reliable, Sturdy, Silent, Thrown], house: [long, bonus], text: Such as a sword or an axe.}
      - {name: Spear, kind: Melee, long: 8, bonus: 1, traits: [Reliable, Silent, Thrown, Reach], house: [long, bonus]}
      - {name: Improvised weapon, kind: Melee, bonus: 0, traits: [Unreliable, Silent]}
      - {name: Unarmed, kind: Melee, bonus: 0, traits: [], text: "Fists, teeth or claws. They cannot fail.", mark: ruling}
      - {name: Revolver, kind: Pistol, short: 6, long: 12, power: 3, traits: [Reliable, Sturdy], house: [short, long, power]}
      - {name: Auto pistol, kind: Pistol, short: 8, long: 14, power: 3, traits: [Unreliable, Very Rare], house: [short, long, power]}
      - {name: Shotgun, kind: Rifle, short: 4, long: 12, power: 6, traits: [Reliable, Scatter], house: [long]}
      - {name: Laser rifle, kind: Rifle, short: 12, long: 30, power: 4, traits: [Unreliable, Silent, Very Rare], house: [short, long, power]}
      - {name: Plasma caster, kind: Rifle, short: 6, long: 12, power: 7, traits: [Unreliable, Very Rare, Slow], house: [short, long, power]}
      - {name: Hunting rifle, kind: Rifle, short: 12, long: 36, power: 4, traits: [Scoped, Rare, Armor Piercing], house: [short, long, power]}
      - {name: Break action rifle, kind: Rifle, short: 9, long: 24, power: 4, traits: [Reliable, Slow], house: [short, long, power], text: May carry a scope.}
      - {name: Assault carbine, kind: Rifle, short: 10, long: 20, power: 4, traits: [Automatic Fire, Unreliable, Rare], house: [short, long, power], text: May carry a scope.}
      - {name: Net gun, kind: Rifle, short: 5, long: 10, power: 4, traits: [Non-lethal, Scatter], house: [short, long, power]}
      - {name: Narco gun, kind: Rifle, short: 8, long: 16, power: 5, traits: [Non-lethal, Rare, Silent], house: [short, long, power]}
      - {name: Bow, kind: Rifle, short: 8, long: 16, power: 2, traits: [Silent], house: [short, long, power], mark: house, notes: [bows]}

summaries:
  carrying:
    title: Carrying weapons
    source: Weapons
    text: |
      A character carries up to {{ rules.carrying.rifle }} rifle-sized weapons or {{ rules.carrying.heavy }} heavy one, and up to
      {{ rules.carrying.pistol }} pistol-sized ones as well. More can ride in a pack, out of reach during a battle.

notes:
  weapon-figures:
    mark: house
    title: Ranges and Power
    source: Weapons
    text: >-
      Every number in the weapon table is unreadable in our copy, though the names and traits survive. An example gives the
      shotgun Power 6 within 4″. All other ranges and Powers are house values: put in those from your own book, once, and
      every tool and card uses them. The sorting into pistols and rifles is ours; no weapon here is called heavy.
  bows:
    mark: house
    title: Bows
    source: Trappers
    text: The trappers carry bows, for which the book has no profile. This one is ours.
