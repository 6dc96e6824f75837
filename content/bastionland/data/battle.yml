# What Fighting Machines and Relic Walkers share, and the names of the data in which they differ.
rules:
  battle:
    system_cost: 1
    boost_cost: 1
    move_cost: 1
    collision: d6
    collision_lighter: d12
    wreck: d12
  hits: {crew: &crew d6, regain: &regain 1, surge: &surge d12}
  kinds:
    machine: {chassis: frames, systems: machine-systems, hits: direct-hit, crew: Pilot, boost: Overpower}
    walker: {chassis: houses, systems: walker-systems, hits: dramatic-hit, crew: Rider, boost: Boost}

figures:
  zones: {label: Zones on a battlefield, value: 3, mark: house, note: ranges}
  short-reach: {label: Short range reaches (Zones away), value: 1, mark: house, note: ranges}
  long-reach: {label: Long range reaches (Zones away), value: any, choices: [any, 2, 3, 4], mark: house, note: ranges}
  weight-gap: {label: Weight classes apart for a heavy collision, value: 2, mark: house, note: collisions}

# A row's data: `crew` is damage to the pilot or Rider, `next` an effect on the next turn, `flag` a lasting condition,
# `shares` what an exposed crew suffers, and `destroys` the slot of the system to lose.
tables:
  direct-hit:
    title: Direct Hit
    about: For a Fighting Machine left on exactly 0 Power. Look up the damage that did it.
    source: Fighting Machines
    dice: none
    key: Damage
    notes: [exactly-zero]
    rows:
      1: {text: Pilot Hit, detail: "{{ rules.hits.crew }} damage to the pilot.", data: {crew: *crew}}
      2: {text: Overheat, detail: "The next recharge gives just {{ rules.hits.regain }} Power.", data: {next: {regain: *regain}}}
      3: {text: Exposed, detail: "From now on, the pilot suffers all damage that the machine does.", data: {flag: exposed, shares: damage}}
      4: {text: System Shock, detail: Lose an Aux system for good. Its owner chooses which., data: {destroys: Aux}}
      5: {text: Power Surge, detail: "Spend all your Power on your next turn, or suffer {{ rules.hits.surge }} damage as it ends.", data: {next: {surge: *surge}}}
      6+: {text: Toppled, detail: The machine falls. Standing costs all its Power., data: {flag: toppled}, notes: [toppled]}
  dramatic-hit:
    title: Dramatic Hit
    about: For a Walker left on exactly 0 Power. Look up the damage that did it.
    source: Relic Walkers
    dice: none
    key: Damage
    notes: [exactly-zero, sixth-hit]
    rows:
      1: {text: Rider Hit, detail: "{{ rules.hits.crew }} damage to the Rider.", data: {crew: *crew}}
      2: {text: Overheat, detail: "The next recharge gives just {{ rules.hits.regain }} Power.", data: {next: {regain: *regain}}}
      3: {text: Exposed, detail: "From now on, the Rider loses STR along with the Walker.", data: {flag: exposed, shares: str}}
      4: {text: System Shock, detail: Lose any one system for good. Its owner chooses which., data: {destroys: any}}
      5: {text: Power Surge, detail: "Spend all your Power on your next turn, or suffer {{ rules.hits.surge }} damage as it ends.", data: {next: {surge: *surge}}}
      6+: {text: Toppled, detail: The Walker falls. Standing costs all its Power., data: {flag: toppled}, notes: [toppled]}

summaries:
  power:
    title: Power
    source: Fighting Machines; Relic Walkers
    text: |
      Power is both fuel and defence. It refills as your turn starts; what you do not spend stands in for HP.

      - **A system or weapon:** {{ rules.battle.system_cost }} Power. A Passive one is free.
      - **Each Overpower or Boost:** {{ rules.battle.boost_cost }} more.
      - **A Move** to the next Zone: {{ rules.battle.move_cost }}.

      Each system and boost works once a turn, unless it is Multi. Effects end as your next turn starts.
  machine-damage:
    title: Damage to machines
    source: Fighting Machines; Relic Walkers
    text: |
      1. All attackers name targets. Those with the same target roll together and choose **one die**; its roller struck the hit.
      2. Take off **Armour**, then **Power**, then **STR**.
      3. Left on exactly 0 Power: look up the damage as a **Direct Hit** or **Dramatic Hit**.
      4. Lost STR: make a STR Save or be **disabled**.
      5. STR 0: **destroyed**, with {{ rules.battle.wreck }} damage to whoever is inside.

      Pilots are otherwise safe, unless a rule says so.
  collisions:
    title: Collisions
    source: Fighting Machines; Relic Walkers
    text: |
      Both sides take {{ rules.battle.collision }}. A much lighter side adds {{ rules.battle.collision_lighter }} to the pool against it.
      Trample something soft, and you take nothing back.

terms:
  Overpower: {text: An extra that a Fighting Machine buys for a system with more Power., also: [Overpowers]}
  Multi: May be bought more than once in a turn.
  Passive: Costs no Power, and works by itself when its moment comes.
  Lock On: Marks an enemy for the Smart Gun and the Eagle Rocket, until your next turn.

notes:
  exactly-zero:
    mark: ruling
    title: Exactly 0 Power
    source: Fighting Machines; Relic Walkers
    text: >-
      Both posts speak of 0 HP, which machines do not have. We read it as damage, after Armour, that takes the last
      point of Power and no more. That damage gives the row, and the last row covers anything higher.
      The two games' tables differ in rows 3 and 4, and each keeps its own.
  sixth-hit:
    mark: ruling
    title: A Walker is seldom Toppled
    source: Relic Walkers
    text: None of the three Walkers has more than 5 Power, so row 6 can come up only after an Endo-Convertor has added some.
  toppled:
    mark: ruling
    title: While Toppled
    source: Fighting Machines; Relic Walkers
    text: >-
      The posts price standing up, and say no more. A fallen machine cannot Move, but may still fire.
      It can stand only on a turn when it has spent nothing else.
  ranges:
    mark: house
    title: Zones and range
    source: Relic Walkers
    text: >-
      Short and Long are never defined. Here Zones lie in a row: Melee needs the same Zone, Short reaches the next, and
      Long reaches any. Fighting Machines has no ranges but Melee, so its other weapons are Long.
  sides:
    mark: ruling
    title: A side takes its turn together
    source: Fighting Machines, Example of Play
    text: >-
      In the example both Crows act and then roll as one, so the tracker gives turns to sides. A weapon's extra effects
      need its wielder to have rolled the die that counts.
  battle-blast:
    mark: ruling
    title: Whom a Blast catches
    source: Fighting Machines; Relic Walkers
    text: >-
      Everyone in the target's Zone, friend or foe, but never the machine that set it off. The attack form lets you spare
      anybody. Blast dice join each victim's own pool.
  collisions:
    mark: house
    title: Much lighter
    source: Fighting Machines; Relic Walkers
    text: >-
      The posts leave weight to the table. The tracker suggests it for a light frame against a heavy one, and for anything
      soft or a drone; Walkers count as medium. The extra die goes against the lighter side in both games.
      A collision needs both in one Zone, and costs only the Move that brought them there.
  other-damage:
    mark: ruling
    title: Damage that is not an attack
    source: Fighting Machines; Relic Walkers
    text: >-
      Armour counts against collisions, fire and Defender Pods. It does not count against a Power Surge, or protect a
      pilot or Rider. The posts do not say what CHA 0 does: we put that Rider down. A machine whose crew is down
      or dead takes no more turns. A Rider marked "excelador" under Edit has that underwear's Armour against CHA loss.
