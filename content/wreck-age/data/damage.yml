rules:
  damage: {attack: 4, defence: 4, free_hits: 2, wounded: 1, wounded_ap: 1}
  waking: {knocked out: 5, out cold: 6}
  medium_armour: &medium {slows: 1}
  aided: {down: wounded, dying: down}

figures:
  weaker-hit: {label: "A hit weaker than the defender, on the defence target", value: -1, mark: house, note: defence}
  double-hit: {label: "A hit of double the defender's Power, on the defence target", value: 1, mark: house, note: defence}
  best-defence: {label: The lowest that a defence target can go, value: 2, mark: house, note: defence}
  first-aid: {label: The target of a First Aid test, value: 4, mark: house, note: first-aid}

tables:
  damage:
    title: Damage chart
    about: The attack roll's successes, less the defence roll's.
    source: Damage Chart
    dice: none
    key: Successes
    columns: [Lethal, Non-lethal]
    notes: [groggy]
    rows:
      0 or less:
        text: [Unharmed, Unharmed]
        data: {lethal: unharmed, stun: unharmed}
      1:
        text: [Wounded, Groggy]
        data: {lethal: wounded, stun: groggy}
      2:
        text: [Down, Knocked out]
        data: {lethal: down, stun: knocked out}
      3:
        text: [Dying, Out cold]
        data: {lethal: dying, stun: out cold}
      4+:
        text: [Dead, Out for the battle]
        data: {lethal: dead, stun: out for the battle}

catalogs:
  armour:
    title: Armour
    source: Tests / Target Numbers; Damage
    deck: gear
    fields:
      defence: {label: Defence target, type: number}
    entries:
      - {name: No armour, id: none, defence: 0, text: The wearer counts as fast moving.}
      - {name: Light armour, id: light, defence: -1, text: No hindrance., house: [defence]}
      - {name: Medium armour, id: medium, defence: -2, text: "Each move is {{ rules.medium_armour.slows }}″ shorter.", house: [defence], data: *medium}
      - {name: Heavy armour, id: heavy, defence: -3, text: Each move is halved after the roll., house: [defence], data: {halves: true}}

summaries:
  damage:
    title: Damage
    source: Damage
    text: |
      **Attack roll:** the Power of the weapon, plus a die for each hit past {{ rules.damage.free_hits }}, at **{{ rules.damage.attack }}+**.

      **Defence roll:** the defender's Power at **{{ rules.damage.defence }}+**. Each success cancels one of the attacker's. Look up what is left on the damage chart.

      | defence target (house values) | |
      |---|---|
      | The hit has less Power | {{ figure("weaker-hit") }} |
      | The hit has double the Power | +{{ figure("double-hit") }} |
      | Light armour | {{ figure("armour/light/defence") }} |
      | Medium armour | {{ figure("armour/medium/defence") }} |
      | At best | {{ figure("best-defence") }}+ |
  wounds:
    title: Wounds and knock-outs
    source: Damage Chart
    text: |
      **Wounded:** slow moving, with {{ rules.damage.wounded_ap }} AP fewer, and +{{ rules.damage.wounded }} on the target of
      attack and defence rolls.

      **A second wounded or groggy result** puts the character down, or knocks them out if it is non-lethal.

      **Down:** out of the fight, unless someone with First Aid revives them. **Dying:** dead without prompt care.

      **First Aid** (house rule): spend 1 AP and pass Wits, with the skill's die, at {{ figure("first-aid") }}+. The down get up wounded, and the dying are only down.

      **Waking:** once a full turn has passed, test Power at the end of each turn: {{ rules.waking["knocked out"] }}+ if
      knocked out, {{ rules.waking["out cold"] }}+ if out cold.

notes:
  extra-hits:
    mark: ruling
    title: Extra hits
    source: Damage
    text: One passage adds a die for each hit after the first. All the others, and the worked examples, start after the second, as we do.
  defence:
    mark: house
    title: Defence modifiers
    source: Damage
    text: >-
      Only the signs of these modifiers are readable in our copy, and heavy armour has none, so their sizes are house values.
      We count extra hits in the Power of the hit, and set a floor on the defence target, so that nobody is invulnerable.
  first-aid:
    mark: house
    title: First Aid
    source: Damage Chart
    text: >-
      The book lets a character with the skill try to revive one who is down, but gives no test, and none of its cast has
      the skill. The cost, the target and what success does are ours. So is letting the down begin a later fight wounded.
  groggy:
    mark: ruling
    title: Groggy and wounded
    source: Damage Chart
    text: >-
      The book gives groggy no penalty, so it only counts towards a second result. We apply a wound's penalty to the two Power
      rolls, which the book calls attack and defence, and not to the roll to hit. The book calls every non-lethal result of 2
      or more "knocked out"; the names that tell them apart are ours.
