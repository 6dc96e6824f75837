# Only the design is kept here. The workshop works out every figure, and the tests hold it to the printed ones.
# `called` is short enough for the range track.
catalogs:
  stock-vehicles:
    title: Stock vehicles
    source: pp. 131-133
    layout: cards
    deck: vehicles
    notes: [stock-designs]
    fields:
      mode: Mode
      size: {label: SIZE, type: number}
    entries:
      - name: Kannibal Klown Cycle
        id: klown-cycle
        mode: land
        size: 0
        source: p. 131
        text: One great wheel, a gyroscope and a coat of circus paint. The mutant Klowns ride them in howling packs.
        data:
          called: Klown
          bought: {pow: 1, man: 3, spd: 1}
          guns: [{gun: mini-gun}]
          upgrades: {turbo-boosters: 1, enhanced-maneuvering: 1}
          downgrades: {fragile: 1, paper-tiger: 1}
      - name: V9 Interceptor
        mode: land
        size: 1
        source: p. 131
        text: The duellist's favourite. Its gun overheats so often that most kills go to the ram.
        data:
          called: V9
          bought: {pow: 2, man: 2, spd: 2}
          guns: [{gun: mini-gun}]
          upgrades: {turbo-boosters: 1, enhanced-maneuvering: 1, ram-plate: 1}
          downgrades: {faulty-system: 1}
          faulty: mini-gun
      - name: Wastelander Warwagon
        id: warwagon
        mode: land
        size: 2
        source: p. 131
        text: Slow, plated and hard to stop, with a gun for trucks and a turret for everything else.
        data:
          called: Warwagon
          bought: {pow: 3, man: 3, spd: 1}
          guns: [{gun: recoilless-rifle}, {gun: mini-gun, mount: turret}]
          upgrades: {armour-plating: 1, ram-plate: 1, reinforced: 1}
      - name: Big MacDonald
        mode: land
        size: 3
        source: p. 132
        notes: [big-macdonald]
        text: An armed articulated lorry, hired out as heavy support to whoever pays best.
        data:
          called: MacDonald
          bought: {pow: 3, man: 3, spd: 1}
          guns: [{gun: howitzer}, {gun: mini-gun, mount: turret}]
          upgrades: {armour-plating: 1, reinforced: 1, fearsome-aspect: 1, cargo-space: 1, ram-plate: 1, mine-dropper: 1}
      - name: T-888 Town Crusher
        id: t-888
        mode: land
        size: 4
        source: p. 132
        notes: [t-888-turret]
        text: A super-heavy tank that can do just what its name says.
        data:
          called: T-888
          bought: {pow: 3, man: 4, spd: 2}
          guns: [{gun: rail-gun, mount: turret}, {gun: microwave-cannon}, {gun: flamethrower}]
          upgrades: {armour-plating: 3, reinforced: 1, fearsome-aspect: 1, ram-plate: 1, argos: 2, treads: 1}
          extra: 1
      - name: Grendal Cybertank
        id: grendal
        mode: land
        size: 5
        source: p. 132
        notes: [grendal-faults]
        text: A tank too big for any crew to master, and so given a mind of its own.
        data:
          called: Grendal
          bought: {pow: 3, man: 4, spd: 3}
          guns: [{gun: rail-gun, count: 2}, {gun: blaster, count: 2}, {gun: blaster, mount: left}, {gun: blaster, mount: right}]
          upgrades: {armour-plating: 3, fearsome-aspect: 1, missile-bay: 3, argos: 3, enhanced-maneuvering: 1, power-amplifiers: 1, treads: 1}
          downgrades: {faulty-system: 3, sitting-duck: 1}
          faulty: missile-bay
      - name: Robot Carnival
        mode: land
        size: 6
        source: p. 133
        notes: [robot-carnival, sun-cannon]
        text: A travelling show the size of a hill, whose dancers land, bow and blow up. The Klowns loot what it leaves. It ignores the limit on upgrades, and is not for players.
        data:
          called: Carnival
          bought: {pow: 6, man: 3, spd: 2}
          guns:
            - {gun: mini-gun, count: 3, mount: turret, targeting: true, piercing: 1}
            - {gun: blaster, count: 3, mount: turret, targeting: true, piercing: 1}
            - {gun: flamethrower, count: 3, mount: turret, targeting: true, piercing: 1}
            - {gun: light-cannon, count: 3, mount: turret, targeting: true, piercing: 1}
            - {gun: sun-cannon, count: 3, mount: turret, targeting: true, piercing: 1}
          upgrades:
            {armour-plating: 4, reinforced: 9, fearsome-aspect: 1, enhanced-maneuvering: 3, power-amplifiers: 3, turbo-boosters: 1,
             treads: 1, backup: 15, argos: 14, missile-bay: 15, mine-dropper: 12, smoke-screen: 12}
          odd_armour: 1
          extra: 132

notes:
  stock-designs:
    mark: reconstructed
    title: What the stock vehicles bought
    source: pp. 131-133
    text: The book prints finished figures. The points behind them are worked backwards, and many names of upgrades are rebuilt from initials. A gun with no facing given faces front.
  big-macdonald:
    mark: ruling
    title: The Big MacDonald's spare point
    source: p. 132
    text: Its figures use 6 of its 7 points. We leave the last unspent.
  t-888-turret:
    mark: ruling
    title: The T-888's turret
    source: p. 132
    text: It lists 12 upgrades, which is its limit. Its rail gun is in a turret, but no Turret is among them. It keeps the turret, so the workshop counts 13 and allows it one extra.
  grendal-faults:
    mark: reconstructed
    title: The Grendal's three faults
    source: p. 132
    text: Of the faulty system only a T is left. There are three faults and three torpedo bays, so we give one to each.
  robot-carnival:
    mark: ruling
    title: The Robot Carnival's figures
    source: p. 133
    text: >-
      Its three Enhanced Maneuvering upgrades are labelled +2; +3 balances its pool. Plating comes in twos, but we keep the printed armour of 9.
      Where it has an upgrade for "all", we count one for each of its 15 guns, and enough ARGOS to fire them together.
