catalogs:
  weapons:
    title: Weapons
    source: pp. 106-112
    notes: [weapon-names]
    deck: gear
    fields:
      damage: Damage
      range: {label: RI (ft), type: number}
      rof: {label: ROF, type: number}
      ac: {label: AC, type: number}
      pen: {label: PEN, type: number}
      blast: {label: Blast (ft), type: number}
      reload: {label: Reload, type: number}
      traits: {label: Traits, type: list}
      kind: {label: Kind, filter: true}
      family: {label: Family, filter: true}
      rarity: {label: Rarity, filter: true}
      tl: {label: TL, type: number, filter: true}
      cost: {label: EP, type: number}
    entries:
      - {name: Axe, kind: Melee, family: Primitive, damage: d6, range: 10, pen: 1, traits: [Throw], rarity: Common, tl: 0, cost: 1, source: p. 111}
      - {name: Blowgun, kind: Ranged, family: Primitive, damage: d3, range: 30, rarity: Common, tl: 0, cost: 1, source: p. 111, mark: reconstructed, data: {small: true}}
      - {name: Boomerang, kind: Thrown, family: Primitive, damage: d3, range: 60, traits: [Throw], text: Comes back to the thrower after a miss., rarity: Common, tl: 0, cost: 1, source: p. 111, mark: reconstructed}
      - {name: Bow, kind: Ranged, family: Primitive, damage: d6, range: 60, rof: 1, rarity: Common, tl: 1, cost: 1, source: p. 111, mark: reconstructed, data: {great: {range: 100}}}
      - {name: Club, kind: Melee, family: Primitive, damage: d6-1, traits: [KO], rarity: Free, tl: 0, cost: 0, source: p. 111, mark: reconstructed}
      - {name: Crossbow, kind: Ranged, family: Primitive, damage: d6+1, range: 80, reload: 1, rarity: Common, tl: 3, cost: 1, source: p. 111, mark: reconstructed, data: {great: {range: 100, reload: 2}}}
      - {name: Dagger, kind: Melee, family: Primitive, damage: d3, range: 10, traits: [Throw], rarity: Common, tl: 0, cost: 1, source: p. 111, mark: reconstructed, data: {small: true}}
      - {name: Fist, kind: Brawl, family: Primitive, damage: d2, rarity: Free, tl: 0, cost: 0, source: p. 111, mark: reconstructed, data: {sold: false}}
      - {name: Flail, kind: Melee, family: Primitive, damage: d6, traits: [Charge +2, -1 to hit], rarity: Common, tl: 2, cost: 1, source: p. 111, mark: reconstructed, data: {to_hit: -1, charge: "2"}}
      - {name: Javelin, kind: Thrown, family: Primitive, damage: d3+1, range: 30, traits: [Throw], rarity: Common, tl: 0, cost: 1, source: p. 111, mark: reconstructed}
      - {name: Knuckledusters, kind: Brawl, family: Primitive, damage: d3, rarity: Common, tl: 1, cost: 1, source: p. 111}
      - {name: Lance, kind: Melee, family: Primitive, damage: d6, traits: [Mounted only, Charge +d6], rarity: Common, tl: 2, cost: 1, source: p. 111, mark: reconstructed, data: {charge: d6}}
      - {name: Mace, kind: Melee, family: Primitive, damage: d6, traits: [KO], rarity: Common, tl: 1, cost: 1, source: p. 111, mark: reconstructed}
      - {name: Pike, kind: Melee, family: Primitive, damage: d6, traits: [Long x2, -1 Defence], rarity: Common, tl: 2, cost: 1, source: p. 111, mark: reconstructed, data: {defence: -1}}
      - {name: Sling, kind: Ranged, family: Primitive, damage: d3, range: 30, rof: 2, rarity: Common, tl: 0, cost: 1, source: p. 111, mark: reconstructed, data: {small: true}}
      - {name: Spear, kind: Melee, family: Primitive, damage: d6, range: 20, traits: [Two hands, Long, Throw], rarity: Common, tl: 0, cost: 1, source: p. 111, mark: reconstructed}
      - {name: Staff, kind: Melee, family: Primitive, damage: d6-1, traits: [Two hands, +1 to parry], rarity: Common, tl: 0, cost: 1, source: p. 111, mark: reconstructed}
      - {name: Sword, kind: Melee, family: Primitive, damage: d6, traits: [+1 to parry], rarity: Common, tl: 1, cost: 1, source: p. 111, mark: reconstructed}

      - {name: Harquebus, kind: Ranged, family: Gunpowder, damage: d6+1, range: 50, rof: 1, pen: 1, reload: 6, traits: [One shot], text: On a Calamitous Failure it bursts and the firer takes its damage., rarity: Common, tl: 3, cost: 1, source: p. 108, data: {calamity: explodes}}
      - {name: Shotgun, kind: Ranged, family: Gunpowder, damage: d6+1, range: 30, rof: 1, ac: 5, traits: [Scatter], text: A shot strikes d3 targets who stand close together., rarity: Common, tl: 4, cost: 1, source: p. 108, data: {scatter: d3}}
      - {name: Pistol, kind: Ranged, family: Gunpowder, damage: d6+1, range: 100, rof: 2, ac: 5, rarity: Common, tl: 4, cost: 1, source: p. 108, data: {small: true}}
      - {name: Rifle, kind: Ranged, family: Gunpowder, damage: d6+2, range: 200, rof: 2, ac: 5, pen: 1, rarity: Common, tl: 4, cost: 1, source: p. 108}
      - {name: Assault rifle, kind: Ranged, family: Gunpowder, damage: d6+2, range: 200, rof: 4, ac: 5, pen: 1, rarity: Uncommon, tl: 4, cost: 2, source: p. 108}
      - {name: SMG, kind: Ranged, family: Gunpowder, damage: d6+1, range: 90, rof: 5, ac: 4, rarity: Uncommon, tl: 4, cost: 2, source: p. 108}
      - {name: Machine gun, kind: Ranged, family: Gunpowder, damage: d6+2, range: 200, rof: 5, ac: 4, pen: 2, rarity: Uncommon, tl: 4, cost: 2, source: p. 108}

      - {name: One-shot blaster, kind: Ranged, family: Blaster, damage: 2d6, range: 30, rof: 1, ac: 3, pen: 3, reload: 1, traits: [One shot], rarity: Rare, tl: 5, cost: 4, source: p. 107, data: {small: true}}
      - {name: Blaster pistol, kind: Ranged, family: Blaster, damage: 2d6, range: 120, rof: 3, ac: 3, pen: 3, rarity: Rare, tl: 5, cost: 4, source: p. 107, notes: [blaster-ammo-check], data: {small: true}}
      - {name: Blaster rifle, kind: Ranged, family: Blaster, damage: 2d6, range: 240, rof: 4, ac: 3, pen: 3, rarity: Rare, tl: 5, cost: 4, source: p. 107}

      - {name: Light pistol, kind: Ranged, family: Light, damage: d6, range: 100, rof: 3, ac: 4, traits: [+1 to hit, Never jams], rarity: Uncommon, tl: 6, cost: 2, source: p. 108, data: {small: true}}
      - {name: Light rifle, kind: Ranged, family: Light, damage: d6, range: 300, rof: 3, ac: 4, traits: [+1 to hit, Never jams], rarity: Rare, tl: 6, cost: 4, source: p. 108}
      - {name: Pulsar, kind: Ranged, family: Light, damage: d6+2, range: 300, rof: 5, ac: 3, traits: [+1 to hit, Never jams], rarity: Rare, tl: 6, cost: 4, source: p. 108}

      - {name: One-shot microwave gun, kind: Ranged, family: Microwave, damage: 2d6, range: 10, rof: 1, traits: [One use, Ignores armour, Target +3 Defence], rarity: Rare, tl: 6, cost: 4, source: p. 109, data: {small: true}}
      - {name: Microwave pistol, kind: Ranged, family: Microwave, damage: 2d6, range: 15, rof: 1, ac: 1, traits: [Ignores armour, Target +3 Defence], rarity: Unique, tl: 6, cost: 8, source: p. 109, notes: [unique-or-uncommon], data: {small: true}}
      - {name: Microwave rifle, kind: Ranged, family: Microwave, damage: 2d6+3, range: 60, rof: 1, ac: 1, traits: [Ignores armour, Target +3 Defence], rarity: Rare, tl: 6, cost: 4, source: p. 109}

      - {name: One-shot sun gun, kind: Ranged, family: Sun, damage: d6, range: 10, rof: 1, traits: [One use, d6 hits], rarity: Rare, tl: 6, cost: 4, source: p. 109, notes: [sun-bursts], data: {small: true, hits: d6}}
      - name: Sun pistol
        kind: Ranged
        family: Sun
        damage: d6
        range: 15
        rof: 1
        ac: 1
        pen: 3
        traits: [d6 hits]
        text: "Or one plasma ball: 3d6 damage, RI 30 ft, ROF 1, AC 1, Reload 3."
        rarity: Unique
        tl: 6
        cost: 8
        source: p. 109
        notes: [unique-or-uncommon, sun-bursts]
        data: {small: true, hits: d6, modes: {plasma ball: {damage: 3d6, range: 30, rof: 1, pen: 0, reload: 3, hits: null, traits: []}}}
      - name: Sun rifle
        kind: Ranged
        family: Sun
        damage: d6
        range: 30
        rof: 2
        ac: 1
        pen: 3
        traits: [d6 hits]
        text: "Or one plasma ball: 3d6 damage, RI 60 ft, ROF 1, AC 1, Reload 3."
        rarity: Unique
        tl: 6
        cost: 8
        source: p. 109
        notes: [unique-or-uncommon, sun-bursts]
        data: {hits: d6, modes: {plasma ball: {damage: 3d6, range: 60, rof: 1, pen: 0, reload: 3, hits: null, traits: []}}}

      - {name: Flame pistol, kind: Ranged, family: Flamethrower, damage: d6, range: 10, rof: 4, ac: 4, traits: [Sets alight], rarity: Rare, tl: 6, cost: 4, source: p. 110, notes: [flame-pistol-tl], data: {small: true}}
      - {name: Flame rifle, kind: Ranged, family: Flamethrower, damage: d6, range: 15, rof: 5, ac: 4, traits: [Sets alight], rarity: Rare, tl: 5, cost: 4, source: p. 110}
      - {name: Flame pack, kind: Ranged, family: Flamethrower, damage: d6, range: 30, rof: 5, ac: 5, traits: [Sets alight], rarity: Common, tl: 4, cost: 1, source: p. 110}

      - {name: Slicer pistol, kind: Ranged, family: Slicer, damage: d6+2, range: 30, rof: 5, ac: 3, pen: 2, rarity: Unique, tl: 6, cost: 8, source: p. 112, house: [rarity, cost], notes: [lost-rarities], data: {small: true}}
      - {name: Slicer rifle, kind: Ranged, family: Slicer, damage: d6+2, range: 90, rof: 5, ac: 3, pen: 2, rarity: Rare, tl: 6, cost: 4, source: p. 112}
      - {name: Support slicer, kind: Ranged, family: Slicer, damage: d6+3, range: 120, rof: 5, ac: 3, pen: 2, rarity: Rare, tl: 6, cost: 4, source: p. 112, mark: reconstructed}

      - {name: Frag grenade, kind: Thrown, family: Grenade, damage: d6, range: 20, blast: 10, traits: [One use], rarity: Common, tl: 3, cost: 1, source: p. 110}
      - {name: Phosphorous grenade, kind: Thrown, family: Grenade, damage: d6+1, range: 20, blast: 10, traits: [One use, Sets alight], rarity: Uncommon, tl: 4, cost: 2, source: p. 110}
      - {name: Flashbang, kind: Thrown, family: Grenade, range: 20, blast: 10, traits: [One use], text: "Blinds: each target passes an Agility roll or is stunned for d6 rounds.", rarity: Common, tl: 4, cost: 1, source: p. 110}
      - {name: Fusion grenade, kind: Thrown, family: Grenade, damage: d6+1, range: 20, blast: 10, traits: [One use, Sets alight], text: A phosphorous grenade and a flashbang in one., rarity: Rare, tl: 6, cost: 4, source: p. 110}
      - {name: Smoke grenade, kind: Thrown, family: Grenade, range: 20, blast: 15, traits: [One use], text: Nobody sees through the cloud for 2d6+6 rounds., rarity: Common, tl: 3, cost: 1, source: p. 110}
      - {name: EMP grenade, kind: Thrown, family: Grenade, range: 20, blast: 30, traits: [One use], text: Ruins every electronic device in the blast. An armour field saves what it covers and burns out., rarity: Unique, tl: 5, cost: 8, source: p. 110, notes: [unique-or-uncommon]}
      - {name: Null grenade, kind: Thrown, family: Grenade, range: 10, blast: 30, traits: [One use], text: Drains 2d6 AP or PK from each target. Supernatural beings suffer 2d6 damage., rarity: Unique, tl: 6, cost: 8, source: p. 110, notes: [unique-or-uncommon]}
      - {name: Grenade launcher, kind: Ranged, family: Grenade, range: 100, rof: 2, text: Fires grenades of any sort. Buy them separately., rarity: Common, tl: 4, cost: 1, source: p. 110, data: {launcher: true}}

      - {name: Powder keg, kind: Placed, family: Explosive, damage: 2d6, blast: 30, traits: [One use], rarity: Uncommon, tl: 3, cost: 2, source: p. 111, mark: reconstructed}
      - {name: C4, kind: Placed, family: Explosive, damage: 2d6+3, blast: 30, traits: [One use], rarity: Rare, tl: 4, cost: 4, source: p. 111}
      - {name: Thermite, kind: Placed, family: Explosive, damage: 2d6, pen: 6, traits: [One use], text: Has to be fixed to its target., rarity: Rare, tl: 5, cost: 4, source: p. 111, mark: reconstructed}
      - {name: Tac-nuke, kind: Placed, family: Explosive, blast: 300, traits: [One use], text: "Nothing in the blast survives. Damage and fallout reach six times as far.", rarity: Unique, tl: 5, cost: 8, source: p. 111, house: [rarity, cost], mark: reconstructed, notes: [lost-rarities]}

  weapon-builds:
    title: Great, chainsaw, energy and psi-weapons
    source: pp. 106, 111-112
    layout: cards
    deck: gear
    fields:
      dice: {label: Extra damage dice, type: number}
      bonus: {label: Extra damage, type: number}
      rarity: Rarity
      tl: {label: TL, type: number}
      cost: {label: EP, type: number}
    entries:
      - name: Great weapon
        id: great
        bonus: 2
        text: The two-handed version of a primitive weapon. A great bow has RI 100 ft; a great crossbow has that and Reload 2.
        source: p. 111
        notes: [weapon-builds]
        data: {prefix: Great, fits: [axe, bow, club, crossbow, flail, mace, sword], traits: [Two hands]}
      - name: Chainsaw weapon
        id: chainsaw
        dice: 1
        rarity: Rare
        tl: 5
        cost: 4
        text: A blade of motor-driven teeth, light enough for one hand. A Calamitous Failure flattens the power pack, and the extra die goes with it.
        source: p. 106
        notes: [weapon-builds]
        data: {prefix: Chainsaw, fits: [axe, dagger, spear, sword], calamity: drains}
      - name: Energy weapon
        id: energy
        dice: 1
        rarity: Unique
        tl: 6
        cost: 8
        mark: reconstructed
        text: A sheath of force that passes through worn armour. Only another energy weapon can parry it. A Calamitous Failure flattens the power pack and ends every bonus.
        source: p. 106
        notes: [energy-weapon-bonus, weapon-builds]
        data: {prefix: Energy, fits: [axe, dagger, flail, mace, spear, staff, sword], calamity: drains, traits: [Ignores armour], ignores_armour: true}
      - name: Psi-weapon
        id: psi
        rarity: Unique
        tl: 6
        cost: 8
        text: "Once a round a Wyrd may use one of its three tricks. After a hit, spend PK for as much extra damage. After a hit on someone who has PK, drain as much as the damage dealt. Or parry a shot with a Mind + Wyrd roll: a Mighty Success turns it back, and a Legendary one sends it wherever the Wyrd likes."
        source: p. 112
        notes: [psi-weapon-parry, weapon-builds]
        data: {prefix: Psi, fits: [axe, dagger, spear, staff, sword], traits: [Channels PK]}

  ammunition:
    title: Ammunition
    source: pp. 107, 112
    deck: gear
    fields:
      damage: Damage
      ac: {label: AC, type: number}
      pen: {label: PEN, type: number}
      rarity: Rarity
      tl: {label: TL, type: number}
      cost: {label: EP, type: number}
    entries:
      - {name: HE rounds, damage: 2d6, ac: 3, pen: 3, text: Every blaster comes loaded with these., rarity: Free, tl: 5, cost: 0, source: p. 107, data: {for: Blaster, sold: false}}
      - {name: Napalm rounds, damage: d6+3, ac: 3, pen: 3, text: "For blasters. The target catches fire, as from a flamethrower.", rarity: Rare, tl: 5, cost: 4, source: p. 107, data: {for: Blaster, traits: [Sets alight]}}
      - {name: Biotoxin rounds, damage: d6+3, ac: 2, pen: 1, text: "For blasters. The victim loses 1 more Lifeblood every turn, and bursts at -6 for d6 damage to all within 10 ft.", rarity: Unique, tl: 6, cost: 8, source: p. 107, notes: [unique-or-uncommon], data: {for: Blaster, traits: [Biobomb]}}
      - {name: Seeker rounds, damage: d6+3, ac: 1, pen: 0, text: "For blasters. Once one hits, the gun's other shots that round cannot miss the same target.", rarity: Unique, tl: 6, cost: 8, source: p. 107, notes: [unique-or-uncommon], data: {for: Blaster, traits: [Seeker]}}
      - {name: Reload, text: "Spare ammunition for one type of gun, from TL 3 to 6. Use it up to cancel one failed Ammo Check.", rarity: Common, tl: 3, cost: 1, source: p. 112, data: {top_tl: 6}}
      - {name: Shot selector, text: "Holds several kinds of ammunition in one gun, which can then change kind from shot to shot, even within a turn.", rarity: Uncommon, tl: 5, cost: 2, source: p. 112}

tables:
  nuke-blast:
    title: Around a tac-nuke
    source: p. 111
    dice: none
    inline: false
    key: Distance
    columns: [Damage, Lethal radiation]
    mark: reconstructed
    notes: [nuke-fallout]
    rows:
      Within 300 ft: [Everything is destroyed, "-"]
      To 600 ft: [3d6, Intensity 6]
      To 900 ft: [2d6, Intensity 3]
      To 1800 ft: [1d6, Intensity 1]

rules:
  # What every weapon of a family does. Attacks read these keys, and an entry's own data overrides them.
  weapon-families:
    Primitive: {}
    Gunpowder: {firearm: true, projectile: true}
    Blaster: {firearm: true, projectile: true}
    Slicer: {firearm: true, projectile: true}
    Light: {firearm: true, energy: true, to_hit: 1, calamity: nothing}
    Microwave: {firearm: true, energy: true, target_defence: 3, ignores_armour: true, rout: {mighty: 30, legendary: 90}}
    Sun: {firearm: true, energy: true, calamity: burns, calamity_damage: d6}
    Flamethrower: {firearm: true, ignores_cover: true, rabble_factor: 2, calamity: explodes, scars_every: 5}
    Grenade: {calamity: explodes}
    Explosive: {calamity: explodes}

terms:
  AC: Ammo Check. A double of this number or higher on the attack roll empties the gun.
  PEN: Penetration. Take it off the target's armour value, down to 0. It does nothing to an armour field.
  RI: Range increment. Each step of this many feet is one range band further.
  ROF: Rate of fire. The most shots in a round, among which Ranged is split.
  KO: A Mighty Success, or a blow that the GM thinks fit, knocks the target out for a minute per point of damage.

summaries:
  weapon-traits:
    title: Reading a weapon
    source: p. 106
    text: |
      - **RI**: range goes up in steps of this size. With RI 90 ft they end at 90 ft, 180 ft and so on. A weapon with **Throw** is thrown in such steps.
      - **ROF**: the most shots in a round. Split Ranged among them.
      - **AC**: a double of this number or higher empties the gun.
      - **PEN**: comes off worn armour, down to 0, but never off a field.
      - **Blast**: everyone within this radius is attacked too.
      - **Reload**: turns spent loading before the next shot.
      - **Charge**: extra damage when you charge into melee.
      - **Long**: you strike first when charged by a shorter weapon. Long x2 outreaches Long.
      - **KO**: a Mighty Success knocks the target out for a minute per point of damage.

notes:
  weapon-names:
    mark: reconstructed
    title: Weapon names rebuilt from initials
    source: pp. 111-112
    text: Most primitive weapons, three explosives and the largest slicer survive as a first letter and a line of figures. The figures are the book's. The names follow from the letter, the alphabetical order and what the weapon does.
  weapon-builds:
    mark: ruling
    title: Which weapons can be great, chainsaw, energy or psi
    source: pp. 106, 111-112
    text: The wording that says which weapons qualify is lost. The shop offers the likely ones, at the rarity, tech level and cost of the build. A great weapon costs the same as a plain one.
  energy-weapon-bonus:
    mark: reconstructed
    title: The energy weapon's bonus
    source: pp. 106 and 136
    text: The book says that these weapons do more damage and cut through armour, but the amounts are unreadable. The Stalker's energy spear has one die more than a plain spear and ignores armour, so we give that to them all.
  psi-weapon-parry:
    mark: reconstructed
    title: Parrying with a psi-weapon
    source: p. 112
    text: The Mind + Wyrd roll and the mention of Mighty and Legendary parries survive. That it is a shot that is parried and sent back is our reading. A further d6 against some kind of creature is mentioned, but the kind is lost.
  unique-or-uncommon:
    mark: ruling
    title: Unique weapons that read as Uncommon
    source: pp. 107-110, 164-165
    text: The chapter's text shows U for biotoxin and seeker rounds, the microwave pistol, the sun pistol and rifle, and EMP and null grenades. The reference sheet has Un for each, so they are Unique.
  lost-rarities:
    mark: lost
    title: Rarity of the tac-nuke and the slicer pistol
    source: pp. 111-112
    text: Each shows U, which may be Uncommon or a clipped Unique, and no sheet repeats them. We take Unique, like the microwave and sun pistols.
  blaster-ammo-check:
    mark: ruling
    title: The blaster pistol's AC
    source: pp. 67, 107
    text: An example gives it AC 4, and the weapon list AC 3. We keep 3, which is the usual figure for a Rare gun.
  blaster-recoil:
    mark: lost
    title: Blaster accuracy and recoil
    source: p. 107
    text: Blasters gain +1 to hit in some case, and their kick calls for 2 or more in something, probably Strength. Neither condition can be read, so the tools apply neither.
  light-weapon-mishaps:
    mark: lost
    title: Light weapons on a Calamitous Failure
    source: p. 108
    text: They do not jam. What happens in its place is unreadable, and so is the unit of the time that heat takes to charge a pack.
  sun-bursts:
    mark: reconstructed
    title: Sun weapon bursts
    source: p. 109
    text: The word after the d6 in a burst's line is lost. The text likens a burst to shotgun pellets, so we read d6 hits of d6 damage each. A sentence on armour fields is lost too.
  flame-pistol-tl:
    mark: ruling
    title: The flame pistol's tech level
    source: pp. 110, 165
    text: The heading puts flamethrowers at TL 4 to 5, but the pistol's own line and the reference sheet both say 6. We use 6.
  catching-fire:
    mark: lost
    title: Catching fire
    source: p. 110
    text: Flamethrowers, napalm and phosphorous set their targets alight. The damage from burning, and how to put it out, cannot be read. The GM decides.
  grenades-indoors:
    mark: lost
    title: Grenades in a small room
    source: p. 110
    text: A rule about spaces of about 10 by 10 ft is unreadable.
  nuke-fallout:
    mark: reconstructed
    title: A tac-nuke's fallout
    source: p. 111
    text: The three rings and their damage are printed. Their radiation survives as the figures 6, 3 and 1 with the initials of Intensity and Lethal Radiation. We give the strongest to the nearest ring.
