tables:
  weapon-range:
    title: Range
    about: Count the distance in the weapon's range increments (RI).
    source: p. 106
    dice: none
    key: Range
    columns: [Increments, To hit]
    mark: borrowed
    notes: [range-modifiers]
    rows:
      Point blank: {text: [Within reach, +1], data: {steps: 0}}
      Close: {text: [Up to 1, 0], data: {steps: 1}}
      Medium: {text: [Up to 2, -1], data: {steps: 2}}
      Long: {text: [Up to 3, -2], data: {steps: 3}}
      Distant: {text: [Up to 4, -4], data: {steps: 4}}
      Extreme: {text: [Up to 5, -6], data: {steps: 5}}
      Utmost: {text: [Up to 6, -8], data: {steps: 6}}
  cover:
    title: Solid cover
    source: p. 67
    dice: none
    key: Hidden
    columns: [Defence]
    rows: {25% cover: +1, 50% cover: +2, 75% cover: +3}
  light-cover:
    title: Thin cover
    source: p. 67
    dice: none
    key: Made of
    columns: [Armour]
    rows: {Wood: 1, Stone: 2, Metal: 3}
  ammo-checks:
    title: Usual Ammo Checks
    about: A guide for guns of your own making.
    source: p. 67
    dice: none
    key: Rarity
    columns: [AC]
    rows: {Common: 5, Uncommon: 4, Rare: 3, Unique: 2}

rules:
  # `rabble` multiplies a firearm's ROF, or the damage of any other weapon.
  firearms:
    mighty: {damage: 1d6, armour_percent: 50, rabble: 1}
    legendary: {damage: 2d6, armour_percent: 0, rabble: 2}
    clears_jams: [soldier, gunslinger]
  blows:
    mighty: {rabble: 1}
    legendary: {rabble: 2}
  # How many of a pack the form puts in a blast, until the user says otherwise.
  blast: {catches: 4}
  biotoxin: {each_round: 1}

figures:
  least-share: {label: Least share of Ranged for one shot, value: 0, choices: [0, 1], mark: ruling, note: splitting-fire}
  strength-damage: {label: Strength added to close-combat damage, value: all, choices: [all, half, none], mark: reconstructed, note: strength-damage}
  mighty-blow: {label: Extra damage of a Mighty blow, value: 6, mark: borrowed, note: mighty-blows}
  legendary-blow: {label: Extra damage of a Legendary blow, value: 12, mark: house, note: mighty-blows}
  initiative: {label: Turn order goes by, value: Agility, choices: [Agility, d6 + Agility, 2d6 + Agility], mark: house, note: turn-order}

summaries:
  shooting:
    title: Shooting
    source: p. 66
    text: |
      Roll 2d6 + Agility + Ranged. **{{ rules.task.target }} + the target's Defence** hits.

      **Rapid fire.** Take as many shots as the weapon's ROF, at any targets. Share your Ranged out among them; each adds all your Agility.

      **Ammo Check.** A double of the weapon's AC or more empties it. Only a Reload saves you.
  cover-and-blast:
    title: Cover and blast
    source: p. 67
    text: |
      **Solid cover** adds 1 to Defence for each quarter of the target that it hides, up to +3.

      **Thin cover** is armour instead: AV 1 for wood, 2 for stone, 3 for metal.

      **Blast.** Roll once. The total attacks everyone in the radius, each against their own Defence and cover.
  firearm-extremes:
    title: A firearm's 2 and 12
    source: p. 67
    text: |
      **Calamitous:** the gun jams. Clearing it takes a turn and a task roll, helped by Soldier or Gunslinger.

      **Mighty**, which is never an Ammo Check. Choose one: +{{ rules.firearms.mighty.damage }} damage; halve the armour; fell ROF Rabble.

      **Legendary.** Choose one: +{{ rules.firearms.legendary.damage }} damage; bypass the armour; fell {{ rules.firearms.legendary.rabble }} × ROF Rabble.
  taking-damage:
    title: Damage and armour
    source: pp. 106 and 113
    text: |
      1. Roll the weapon's damage.
      2. An armour field rolls 2d6, and stops as much as the higher die.
      3. Take PEN off the target's AV, down to 0. Take what is left of the AV off the damage.
      4. The rest comes off Lifeblood.
  close-combat:
    title: Close combat
    source: the core book, and pp. 137 and 145
    text: |
      Roll 2d6 + Agility + Melee, or Brawl. **{{ rules.task.target }} + the target's Defence** hits.
      Add {{ figure("strength-damage") }} of your Strength to the damage.

      **Mighty:** +{{ figure("mighty-blow") }} damage, or fell as many Rabble as the damage rolled.

      **Legendary:** +{{ figure("legendary-blow") }} damage, or fell {{ rules.blows.legendary.rabble }} times as many.

notes:
  range-modifiers:
    mark: borrowed
    title: Range modifiers
    source: p. 106
    text: This book gives each weapon an increment and stops there. The modifiers follow a summary of the Mythic edition of Barbarians of Lemuria, at one band for each increment.
  splitting-fire:
    mark: ruling
    title: Splitting Ranged
    source: pp. 66 and 162
    text: >-
      Nothing that survives says whether a shot may get none of the shooter's Ranged. Killbots have ROF 10 and Ranged 3, so we allow it.
      A Ranged below 0 counts in full against every shot. The tools hold back a shot whose target has already fallen.
  running-dry:
    mark: ruling
    title: When a gun runs dry
    source: pp. 66-67
    text: >-
      The shot that fails the Ammo Check is still fired, and can hit. With a Reload the burst goes on; with none, or after a jam,
      the rest of it is lost.
  mighty-shots:
    mark: ruling
    title: Mighty and Legendary shots
    source: pp. 67 and 162
    text: >-
      The summary sheet leaves out the choice of halving or bypassing armour, and we keep it. The book does not say how to halve,
      so we round down and then take off PEN. It names no attribute for clearing a jam, and we use Agility.
  blast-damage:
    mark: ruling
    title: Damage from a blast
    source: p. 67
    text: One roll to hit serves for all who are caught, and the tools let one roll of damage serve too. Each target's own field and armour then apply.
  strength-damage:
    mark: reconstructed
    title: Strength and damage
    source: pp. 137 and 145
    text: >-
      The rule is in the core book, but the bestiary shows it at work. Eddie has Strength 4 and does d6+4 with a d6 axe, and each killbot
      adds its Strength to its bash and its melee weapon. We add nothing for a thrown weapon.
  mighty-blows:
    mark: borrowed
    title: Mighty and Legendary blows
    source: the core book
    text: >-
      For every weapon that is not a firearm, a Mighty Success follows a summary of the Mythic edition of Barbarians of Lemuria.
      Doubling it for a Legendary Success is a house rule. Parrying is left to the core book.
  turn-order:
    mark: house
    title: Turn order
    source: the core book
    text: Initiative on foot is in the core book, and we could not confirm it. The tracker puts the most agile first. In a tie heroes go first and Rabble last. You can change any place.
  packs:
    mark: house
    title: Packs of Rabble
    text: >-
      A pack is one line in the tracker. Damage goes to one member until it falls, and any excess is lost. A blast that
      only wounds is remembered for one member. Each member rolls its own attack. One whose weapon is jammed, empty or unloaded
      stays out of the pack's next attack with it, and spends that turn clearing or loading. Those who are still shooting fall first.
      Any other mishap of a member's is only reported.
  defence-mutations:
    mark: ruling
    title: Mutations that change Defence rolls
    source: p. 84
    text: Defence is never rolled. The tools add such a mutation's modifier to Defence, and turn its Bonus Die into the attacker's Penalty Die, and the reverse. An automatic result is left to the game master.
