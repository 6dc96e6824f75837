tables:
  battery:
    title: Battery check
    about: At a Rest, roll once for each battery item that has been used since the Rest before.
    source: Electric Devices
    dice: d6
    rows:
      1: {text: Dead, detail: Nothing until you buy batteries or find a charge., data: {uses: 0}}
      2-3: {text: Last reload, detail: "A good rub coaxes out one more use, and then it is dead.", data: {uses: 1}}
      4-6: {text: Charged, detail: It works as before.}

# Attacks are written as for monsters. `braces` is Armour that an attack gives its user, `retort` is damage to whoever
# deals the wearer Critical Damage, `drains` is CHA lost on each use, and `pulls` names a use that drags in
# all who fail a STR Save.
catalogs:
  devices:
    title: Weapons, tools, armour and vehicles
    source: Electric Devices
    layout: cards
    deck: gear
    fields:
      kind: {label: Kind, filter: true}
      armour: {label: Armour, type: number}
      bulky: {label: Bulky, type: flag}
    entries:
      - name: Magnetic Rifle
        kind: Weapon
        bulky: true
        text: Its magnetised shot seeks out metal. With much of that about, the shot swerves and the attack is Impaired.
        data:
          attacks:
            - {name: Magnetic Rifle, dice: d8}
            - {name: Magnetic Rifle at metal armour, dice: d8+d10}
      - name: Jaw Axe
        kind: Weapon
        text: Whenever it leaves a Scar or costs the victim STR, its wielder may have a limb off.
        data:
          attacks:
            - {name: Jaw Axe, dice: d6, maims: true}
      - name: Vacuum Cannon
        kind: Weapon
        bulky: true
        text: "Shoot with it, or switch it to suck: all in its cone make a STR Save or are dragged your way. Either is deafening."
        data:
          pulls: Suck
          attacks:
            - {name: Vacuum shot, dice: d8}
      - name: Rad-Halo
        kind: Tool
        text: >-
          Wear it to remember exactly all that you ever saw or heard in it, and to do sums at a machine's speed.
          Donning it, each memory and each sum all cost CHA.
        data: {drains: d6}
      - name: Slumber Box
        kind: Tool
        text: A casket whose mild shocks knock its occupant out. Nothing wakes them but lifting the lid, and they say they never slept better.
      - name: Cremato-Scan
        kind: Tool
        text: >-
          Stick its pair of spikes in a dead body, and within minutes the current has charred it. The console then prints
          a slip: what they last ate, how far off and which way they last slept, and how many siblings they had.
      - name: Puffer Suit
        kind: Armour
        text: >-
          Inflate it whenever you like. You cannot move, and all who are in melee with you get a shock.
          Letting it down takes a helper and 5 minutes.
        data:
          attacks:
            - {name: Puff up, dice: d6, blast: true, pierces: true, braces: 2}
      - name: Breacher Armour
        kind: Armour
        armour: 2
        text: Give it room to charge and it goes through brickwork. Unpowered, it will not budge.
      - name: Concussion Armour
        kind: Armour
        armour: 1
        text: Whoever deals you Critical Damage is hurled away, and hurt.
        data: {retort: d10}
      - name: Electrocycle
        kind: Vehicle
        text: Pedalling fills its weighty battery. An hour's ride buys some minutes of roaring speed.
      - name: Spark-Luge
        kind: Vehicle
        text: Little more than a tea tray that clips to a rail or tramline. It carries one daredevil, far too fast.
      - name: Altobrella
        kind: Vehicle
        text: A stout umbrella whose ribs spin as rotors. It rises straight up and sinks gently, and hardly steers.

notes:
  which-batteries:
    mark: ruling
    title: Which devices have batteries
    source: Electric Devices
    text: >-
      The post says that most devices need a charge, but not which. The kit checks whatever you put in it.
      An item on its last reload dies with its next use, and is not rolled for again.
