rules:
  movement: {dice: d6}
  ready: {target: 4}
  suppression: {recovery: d6}

summaries:
  turns:
    title: Turns and rounds
    source: Encounters; Turns; Rounds
    text: |
      1. A **turn** has as many rounds as the highest Action Points in the encounter.
      2. Each **round**, both sides roll the Wits of their sharpest character. The highest single die goes first.
      3. The sides alternate, a character at a time, until everyone with a point left has acted once.
      4. When the turn ends, the pinned and the knocked out try to recover, and everyone's points come back. None carry over.
  actions:
    title: Actions
    source: Action Points; Movement; Readying; Scavenging
    text: |
      | action | cost |
      |---|---|
      | Move: Movement + {{ rules.movement.dice }} inches | 1 AP |
      | Shoot or fight | 1 AP |
      | Reload | {{ rules.failure.reload }} AP |
      | Open a door, cross an obstacle, use an item, talk | 1 AP |
      | Ready: Nerves at {{ rules.ready.target }}+, and again to act | 1 AP |
      | Rally: Nerves, to shed {{ rules.suppression.recovery }} markers | 1 AP |
      | Scavenge, or clear a jam | the whole turn |
  suppression:
    title: Suppression
    source: Suppression markers
    text: |
      Whoever is shot at, hit or not, tests Nerves at their grade's target. Extreme range causes no test without a scope,
      and close combat never does. A failure gives a **marker**, and each marker takes away an Action Point.

      **Rally:** spend a point and pass Nerves to shed {{ rules.suppression.recovery }} markers.

      **Pinned** (markers leave no points): make a free move at once, to the nearest cover or else straight away from
      the enemy. At the end of each turn, pass Nerves to win back {{ rules.suppression.recovery }} points.

notes:
  initiative:
    mark: ruling
    title: Ties for initiative
    source: Encounters
    text: The book does not break ties. We roll again. A character who is out of action does not roll for their side.
  readied:
    mark: ruling
    title: A readied action that fails
    source: Readying
    text: >-
      The book does not say what becomes of the point. We count it as spent if either Nerves test fails, and a readied
      action lapses when the turn ends.
  thrown:
    mark: ruling
    title: Getting a thrown weapon back
    source: The Omen
    text: The book is silent. Once its owner has reached it, we charge 1 AP, which is what the welders pay to pick up their rifles.
  heavy-halving:
    mark: ruling
    title: Halving
    source: Tests / Target Numbers; Weapon Characteristics
    text: The book never says how to round. We round up, both a move in heavy armour and the Power of a Scatter weapon.
