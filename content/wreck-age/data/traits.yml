figures:
  piercing: {label: Points of armour that Armor Piercing ignores, value: 1, mark: house, note: unruled-traits}
  slow-reload: {label: Action Points to reload a Slow weapon, value: 2, mark: house, note: unruled-traits}

# In `data`, a range's name holds what is added to the dice to hit, and `failure` what is added to the failure roll.
catalogs:
  traits:
    title: Weapon traits
    source: Weapon Characteristics
    deck: gear
    fields:
      affects: {label: Affects, filter: true}
    entries:
      - {name: Maintained, affects: Failure, text: &maintained One more die on the failure roll., data: {failure_dice: 1, fitted: true}}
      - {name: Neglected, affects: Failure, text: &neglected One die fewer on the failure roll., data: {failure_dice: -1, fitted: true}}
      - {name: Reliable, affects: Failure, text: &reliable +1 on the failure roll., data: {failure: 1}}
      - {name: Sturdy, affects: Failure, text: &sturdy "+1 on the failure roll, on top of Reliable.", data: {failure: 1}}
      - {name: Unreliable, affects: Failure, text: &unreliable −1 on the failure roll., data: {failure: -1}}
      - {name: Accurate, affects: Hitting, text: &accurate +1 to the dice at long range., data: {long: 1, extreme: 1, fitted: true}}
      - {name: Inaccurate, affects: Hitting, text: &inaccurate −1 to the dice at long range., data: {long: -1, extreme: -1, fitted: true}}
      - name: Scoped
        affects: Hitting
        text: &scoped "−3 to the dice at point blank, −2 at short range and +2 at long. It suppresses even at extreme range."
        notes: [trait-ranges]
        data: {point_blank: -3, short: -2, long: 2, extreme: 2, fitted: true}
      - name: Scatter
        affects: Hitting
        text: &scatter "+1 to the dice at short range. At long range, −2 and half Power."
        notes: [trait-ranges]
        data: {point_blank: 1, short: 1, long: -2, extreme: -2, halved: [long, extreme]}
      - name: Automatic Fire
        affects: Hitting
        text: &automatic >-
          One action fires up to three separate attacks, at one target or at several within 2″ of each other. A burst is at
          −1 on the failure roll; a single shot is not.
        notes: [bursts]
      - {name: Thrown, affects: Hitting, text: &thrown "Can be thrown, with Fighting in place of Shooting. It has no short range."}
      - {name: Indirect, affects: Hitting, text: &indirect "Shoots over walls and obstacles, and scatters."}
      - {name: Non-lethal, affects: Damage, text: &non-lethal Uses the non-lethal column of the damage chart.}
      - {name: Armor Piercing, affects: Damage, text: &piercing "House rule: armour helps the defence roll less.", mark: house, notes: [unruled-traits]}
      - {name: Slow, affects: Failure, text: "House rule: reloading takes more Action Points.", mark: house, notes: [unruled-traits]}
      - {name: Silent, affects: Story, text: &silent Draws no attention. The book has no rule for it., notes: [unruled-traits]}
      - {name: Hold-out, affects: Story, text: &hold-out Easy to hide. The book has no rule for it., mark: lost, notes: [unruled-traits]}
      - {name: Reach, affects: Story, text: "Strikes from a little way off. The distance is lost, and the book has no rule for it.", mark: lost, notes: [unruled-traits]}
      - {name: Rare, affects: Story, text: Hard to come by.}
      - {name: Very Rare, affects: Story, text: Harder still to come by.}

terms:
  Maintained: *maintained
  Neglected: *neglected
  Reliable: *reliable
  Sturdy: *sturdy
  Unreliable: *unreliable
  Accurate: *accurate
  Inaccurate: *inaccurate
  Scoped: *scoped
  Scatter: *scatter
  Automatic Fire: *automatic
  Thrown: *thrown
  Indirect: *indirect
  Non-lethal: *non-lethal
  Armor Piercing: *piercing
  Silent: *silent
  Hold-out: *hold-out

notes:
  unruled-traits:
    mark: house
    title: Traits without rules
    source: Weapons; Weapon Characteristics
    text: >-
      Silent, Armor Piercing, Slow, Hold-out and Reach appear on weapons, but have no rule. Armor Piercing and Slow get house
      rules, since their names make them plain. The others are left to the story.
  trait-ranges:
    mark: ruling
    title: Traits at the ends of the range
    source: Weapon Characteristics
    text: >-
      What a trait does at long range, we let it do at extreme range too, and Scatter's short-range bonus holds at point blank.
      The tools show a bonus to the dice as the same amount off the target number.
  bursts:
    mark: ruling
    title: Bursts
    source: Weapon Characteristics
    text: Each attack of a burst has its own failure roll and its own suppression test. The burst stops if the weapon fails.
