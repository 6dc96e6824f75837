rules:
  burst: {shots: 3, inches: 2, failure: -1}
  # A range's name holds what is added to the dice to hit, and `failure` what is added to the failure roll.
  # A `fitted` trait can be given to any one weapon.
  traits:
    maintained: &maintained-rule {failure_dice: 1, fitted: true}
    neglected: &neglected-rule {failure_dice: -1, fitted: true}
    reliable: &reliable-rule {failure: 1}
    sturdy: &sturdy-rule {failure: 1}
    unreliable: &unreliable-rule {failure: -1}
    accurate: &accurate-rule {long: 1, extreme: 1, fitted: true}
    inaccurate: &inaccurate-rule {long: -1, extreme: -1, fitted: true}
    scoped: &scoped-rule {point_blank: -3, short: -2, long: 2, extreme: 2, fitted: true}
    scatter: &scatter-rule {point_blank: 1, short: 1, long: -2, extreme: -2, halved: [long, extreme]}

figures:
  piercing: {label: Points of armour that Armor Piercing ignores, value: 1, mark: house, note: unruled-traits}
  slow-reload: {label: Action Points to reload a Slow weapon, value: 2, mark: house, note: unruled-traits}

catalogs:
  traits:
    title: Weapon traits
    source: Weapon Characteristics
    deck: gear
    fields:
      affects: {label: Affects, filter: true}
    entries:
      - name: Maintained
        affects: Failure
        text: &maintained "{{ rules.traits.maintained.failure_dice | signed }} die on the failure roll."
        data: *maintained-rule
      - name: Neglected
        affects: Failure
        text: &neglected "{{ rules.traits.neglected.failure_dice | signed }} die on the failure roll."
        data: *neglected-rule
      - name: Reliable
        affects: Failure
        text: &reliable "{{ rules.traits.reliable.failure | signed }} on the failure roll."
        data: *reliable-rule
      - name: Sturdy
        affects: Failure
        text: &sturdy "{{ rules.traits.sturdy.failure | signed }} on the failure roll, on top of Reliable."
        data: *sturdy-rule
      - name: Unreliable
        affects: Failure
        text: &unreliable "{{ rules.traits.unreliable.failure | signed }} on the failure roll."
        data: *unreliable-rule
      - name: Accurate
        affects: Hitting
        text: &accurate "{{ rules.traits.accurate.long | signed }} to the dice at long range."
        notes: [trait-ranges]
        data: *accurate-rule
      - name: Inaccurate
        affects: Hitting
        text: &inaccurate "{{ rules.traits.inaccurate.long | signed }} to the dice at long range."
        notes: [trait-ranges]
        data: *inaccurate-rule
      - name: Scoped
        affects: Hitting
        text: &scoped >-
          {{ rules.traits.scoped.point_blank | signed }} to the dice at point blank, {{ rules.traits.scoped.short | signed }} at
          short range and {{ rules.traits.scoped.long | signed }} at long. It suppresses even at extreme range.
        notes: [trait-ranges]
        data: *scoped-rule
      - name: Scatter
        affects: Hitting
        text: &scatter >-
          {{ rules.traits.scatter.short | signed }} to the dice at short range. At long range,
          {{ rules.traits.scatter.long | signed }} and half Power.
        notes: [trait-ranges]
        data: *scatter-rule
      - name: Automatic Fire
        affects: Hitting
        text: &automatic >-
          One action fires up to {{ rules.burst.shots }} separate attacks, at one target or at several within
          {{ rules.burst.inches }}″ of each other. A burst is at {{ rules.burst.failure | signed }} on the failure roll; a single shot is not.
        notes: [bursts]
      - {name: Thrown, affects: Hitting, text: &thrown "Can be thrown, with Fighting in place of Shooting. It has no short range."}
      - {name: Indirect, affects: Hitting, text: &indirect "Shoots over walls and obstacles, and scatters."}
      - {name: Non-lethal, affects: Damage, text: &non-lethal Uses the non-lethal column of the damage chart.}
      - {name: Armor Piercing, affects: Damage, text: &piercing "House rule: armour helps the defence roll less.", mark: house, notes: [unruled-traits]}
      - {name: Slow, affects: Failure, text: "House rule: reloading takes more Action Points.", mark: house, notes: [unruled-traits]}
      - {name: Silent, affects: Story, text: &silent Draws no attention. The book has no rule for it., notes: [unruled-traits]}
      - {name: Hold-out, affects: Story, text: &hold-out Easy to hide. The book has no rule for it., mark: lost, notes: [unruled-traits]}
      - {name: Reach, affects: Story, text: "Strikes from a little way off. The distance is lost, and the book has no rule for it.", mark: lost, notes: [unruled-traits]}
      - {name: Rare, affects: Story, text: Hard to come by. The book has no rule for it.}
      - {name: Very Rare, affects: Story, text: Harder still to come by. The book has no rule for it.}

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
