rules:
  core:
    save: d20
    stances: {impaired: d4, enhanced: d12}
    abilities: [STR, DEX, CHA]
    ability: 3d6
    hp: d6

figures:
  plain-weapon: {label: Weapon of a rolled character, value: d6, mark: house, note: characters}

summaries:
  saves:
    title: Saves
    source: Borrowed from Into the Odd
    text: |
      Roll {{ rules.core.save }} against STR, DEX or CHA. A roll **at or under** the score passes.
  attacks:
    title: Attacks and damage
    source: Relic Walkers, Combat. HP, Scars and death are borrowed from Electric Bastionland
    text: |
      1. Everyone who attacks one target rolls together. **One die counts**, usually the highest.
      2. Take off the target's **Armour**.
      3. The rest comes off **HP**. Landing on exactly 0 leaves a **Scar**.
      4. What HP cannot cover comes off **STR**. Save against the new STR, or take **Critical Damage**.
      5. At STR 0 the target is dead.
  stances:
    title: Impaired, Enhanced and Blast
    source: Borrowed from Into the Odd
    text: |
      - **Impaired:** the attacker rolls {{ rules.core.stances.impaired }}, whatever the weapon.
      - **Enhanced:** the attacker rolls {{ rules.core.stances.enhanced }}, whatever the weapon.
      - **Blast:** roll again for each target in the area.

terms:
  Save: {text: "A {{ rules.core.save }} roll that passes at or under an ability score. Borrowed from Into the Odd.", also: [Saves]}
  Impaired: A hindered attack, which rolls {{ rules.core.stances.impaired }} in place of its own dice. Borrowed from Into the Odd.
  Enhanced: An attack with a clear edge, which rolls {{ rules.core.stances.enhanced }} in place of its own dice. Borrowed from Into the Odd.
  Blast: The attack is rolled separately against each target in its area. Borrowed from Into the Odd.
  Critical Damage: What follows a failed STR Save after damage reaches STR. A person is out of the fight, and a machine is disabled.
  Scar: {text: "A lasting mark, due when damage leaves exactly 0 HP. Its table is in Electric Bastionland.", also: [Scars]}
  Bulky: Heavy or awkward to carry. The posts give it no rule; Electric Bastionland does.

notes:
  borrowed-basics:
    mark: borrowed
    title: Saves, Impaired, Enhanced and Blast
    source: Every post
    text: >-
      The posts use these words without explaining them, so their meanings come from Into the Odd. So does the Rest
      that gives back all HP. Each weapon or fist that is Impaired or Enhanced swaps all of its dice for the one.
  one-die:
    mark: ruling
    title: Dice are pooled, not added
    source: Relic Walkers, Combat; Fighting Machines, Example of Play
    text: >-
      2d8 or +d10 puts more dice in the pool, and only one of them counts. The tools take the die that does most
      damage after Armour. The attackers may prefer another: pick it in the result.
  scars:
    mark: lost
    title: The Scars table
    source: Electric Bastionland is Live!
    text: >-
      The posts mention Scars but do not print their table. That one is due at exactly 0 HP is borrowed from Electric
      Bastionland. The tools say when, and give the damage to look up in the book.
  characters:
    mark: borrowed
    title: Scores for characters, pilots and Riders
    source: Relic Walkers; Fighting Machines
    text: >-
      People take damage in the posts, but nobody's scores are given. They are rolled as in Electric Bastionland.
      The weapon that a rolled character starts with is a house value.
