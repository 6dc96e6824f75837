rules:
  party: [edinson, emaly, melky, yata]

  # A side is a list of characters, each an id or {who, name}. One who has `dropped` their weapon must pick it up.
  fights:
    trappers: {title: The trappers, side: Trappers, foes: [old-timson, alexis, the-boy, the-boy, the-boy]}
    screamers:
      title: The screamers' night attack
      side: Screamers
      foes: [mountain-screamer, mountain-screamer, mountain-screamer, mountain-screamer]
    stitchmen: {title: The Stitchmen's ambush, side: Stitchmen, foes: [narco-gun-hunter, net-gun-hunter]}
    reclaimers:
      title: The crash site
      side: Reclaimers
      cover: partial
      foes: [reclaimer, plasma-reclaimer, &welder {who: reclaimer, name: Welder, dropped: true}, *welder]
    skirmish:
      title: The skirmish
      side: Reclaimers
      foes:
        - {who: plasma-reclaimer, name: Tesla Einstein the 4th}
        - {who: reclaimer, name: Natalya Sputnik}
        - {who: reclaimer, name: Dian Fosey the 3rd}
        - {who: reclaimer, name: Alexander Bell the 18th}

  # `learn` pairs a number of successes with what they win. Those who win nothing get `fail`, and a `hit` of that Power.
  # `leads_to` is the next fight, and the state in which they begin it.
  checks:
    trap:
      title: Spot the spring trap
      target: 4
      hit: 2
      learn: [[1, Sees the trap]]
      fail: Is caught by the trap
      leads_to: {fight: trappers, as: wounded}
    bones:
      title: Examine the bones
      skill: Biology
      target: 4
      learn: [[1, The breaks fit the trap's teeth]]
    track:
      title: Track the trappers
      skill: Survival
      target: 4
      learn: [[1, Finds the way to their cave]]
    cabin:
      title: Search the cabin
      skill: Scavenge
      target: 4
      learn: [[1, "Finds a scoped hunting rifle, ammunition and a spent dart"]]
    dart:
      title: Identify the dart
      target: 5
      learn: [[1, It came from a Stitchmen gun]]
    tower:
      title: Look out from the tower
      target: 3
      learn: [[1, Sees smoke far ahead]]
    grass:
      title: Watch the long grass
      target: 5
      learn: [[1, Sees something move]]
    kill:
      title: Read the screamers' kill
      target: 5
      learn: [[1, The pack is going the party's way]]
    snares:
      title: Set traps for the screamers
      skill: Survival
      target: 5
      learn: [[1, Places a trap well]]
    ensnare:
      title: The screamers meet the traps
      who: screamers
      target: 3
      learn: [[1, Avoids the traps]]
      fail: Is snared
      leads_to: {fight: screamers, as: helpless}
    caravan:
      title: Study the caravan
      target: 4
      learn: [[2, Something is wrong here], [3, Nobody has robbed the bodies], [4, They have been dead for days]]
    gas:
      title: Withstand the gas
      characteristic: power
      target: 5
      turns: 10
      learn: [[1, Stays on their feet]]
      fail: Collapses
      leads_to: {fight: stitchmen, as: helpless}
    spotted:
      title: The Reclaimers look round
      who: [reclaimer, plasma-reclaimer]
      target: 6
      learn: [[1, Spots the party]]
    guard:
      title: The tired guard keeps watch
      who: [reclaimer]
      target: 6
      learn: [[1, Notices the intruder]]
    lie:
      title: Go along with the lie
      who: [yata, emaly]
      characteristic: nerves
      target: 4
      learn: [[1, Keeps quiet]]
      fail: Rebels
    barter:
      title: The Drifters barter
      skill: Barter
      target: 4
      learn: [[1, Makes a good case]]
    haggle:
      title: The Reclaimers barter
      who: skirmish
      skill: Barter
      target: 4
      learn: [[1, Makes a good case]]
    drifters_hold:
      title: The Drifters hold their fire
      characteristic: nerves
      target: 3
      learn: [[1, Holds fire]]
      fail: Opens fire
    reclaimers_hold:
      title: The Reclaimers hold their fire
      who: skirmish
      characteristic: nerves
      target: 3
      learn: [[1, Holds fire]]
      fail: Opens fire

tables:
  trail:
    title: Do the trappers find the trail?
    source: Trappers
    notes: [trail]
    rows:
      1: They find signs of the party next day, and follow
      2: They never learn that the party passed

notes:
  trail:
    mark: ruling
    title: Slipping past the trappers
    source: Trappers
    text: >-
      One passage has the trappers hunt a party that moves on, whatever it does; another makes it a toss of a coin. We use the
      first for a party that leaves the trap without finding the camp, and the coin for one that finds it and steals away.
  scene-order:
    mark: reconstructed
    title: The order of the scenes
    source: Caravan Ploy
    text: >-
      The screamers' attack and the caravan run together in our copy. We put the screamers first, straight after the night of
      growls. Where a check has no printed target, it is the usual 4+.
  sleepers:
    mark: ruling
    title: Who is killed in their sleep
    source: The Omen
    text: The book has the players kill "the Drifters" in their sleep. It means the Reclaimers.
