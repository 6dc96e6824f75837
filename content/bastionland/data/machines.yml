# The keys of a system's `data` are listed in rollbook/games/bastionland/systems.py.
catalogs:
  frames:
    title: Frames
    source: Fighting Machines
    layout: cards
    deck: machines
    fields:
      class: Class
      armour: {label: Armour, type: number}
      str: {label: STR, type: number}
      dex: {label: DEX, type: number}
      power: {label: Power, type: number}
      main: {label: Main, type: number}
      aux: {label: Aux, type: number}
    entries:
      - name: Hot Fox
        class: Light
        armour: 2
        str: 10
        dex: 10
        power: 4
        main: 1
        aux: 1
        data:
          weight: 1
          effect: {burst: d8}
          says: When it first loses STR, a {burst} Blast goes off around it.
      - name: White Rock
        class: Medium
        armour: 2
        str: 15
        dex: 8
        power: 5
        main: 1
        aux: 2
        notes: [white-rock]
        data:
          weight: 2
          effect: {rebound: true}
          says: After a recharge from empty to full, one Aux system that is not a weapon costs nothing to use.
      - name: Mastodon Kong
        class: Heavy
        armour: 3
        str: 18
        dex: 5
        power: 6
        main: 2
        aux: 2
        house: [aux]
        mark: reconstructed
        notes: [heavy-frame]
        data:
          weight: 3
          says: Its special feature is lost.

  machine-systems:
    title: Machine systems
    source: Fighting Machines
    layout: cards
    deck: machines
    fields:
      slot: {label: Slot, filter: true}
      size: {label: Slots, type: number}
      damage: Damage
      range: Range
      hp: {label: Drone HP, type: number}
      armour: {label: Drone Armour, type: number}
    entries:
      - name: Hammer Cannon
        slot: Main
        damage: d10
        notes: [hammer-cannon]
        data:
          boosts:
            - {id: blast, blast_dice: d6, says: "+{blast_dice} Blast"}
      - name: Railgun
        slot: Main
        damage: d10
        data:
          says: One target only.
          boosts:
            - {id: more, dice: d10, multi: true, says: "+{dice}"}
      - name: Plasma Battery
        slot: Main
        size: 2
        damage: d12
        data:
          boosts:
            - {id: more, dice: d12, says: "+{dice}"}
            - {id: blast, blast: true, says: Blast}
            - {id: melt, strips: true, says: STR loss also destroys the target's Armour}
      - name: Fractal Bombard
        slot: Main
        damage: d6
        notes: [fractal-bombard]
        data:
          only: machines
          unstoppable: true
          lingers: 1
          says: Harms only machines, and ignores their defences. It strikes again every turn, until the victim spends {lingers} Power on its own turn.
          boosts:
            - {id: cling, lingers: 1, says: "Shaking it off costs {lingers} more"}
      - name: Flak Gun
        slot: Main
        damage: d6
        data:
          blast: true
          soft_dice: d8
          says: Blast, with +{soft_dice} against soft targets.
          boosts:
            - {id: focus, dice: d10, blast: false, says: "+{dice}, but no Blast"}
      - name: Shock Lash
        slot: Main
        damage: d6
        range: Melee
        data:
          stuns: true
          says: If it deals Critical Damage, the pilot is put out of action.
          boosts:
            - {id: pilot, shocks: true, says: The pilot suffers the damage too}
      - name: Power Bank
        slot: Aux
        data: {once: true, recharges: true, says: "Once a battle, refill your Power on the spot."}
      - name: Shield Bank
        slot: Aux
        notes: [shield-bank]
        data: {once: true, effect: {shield: 6}, says: "Once a battle, shrug off as much as {shield} STR damage."}
      - name: Lazarus Protocol
        slot: Aux
        data: {effect: {steadfast: true}, says: You cannot fail a Save against Critical Damage before your next turn.}
      - name: Smart Gun
        slot: Aux
        damage: d6
        data: {linked: true, says: All your Smart Guns fire for the price of one.}
      - name: Shimmer Field
        slot: Aux
        data: {effect: {ranged_armour: 2}, says: "+{ranged_armour} Armour against ranged attacks."}
      - name: Jump Pack
        slot: Aux
        notes: [jump-pack]
        data:
          moves: any
          dice: d10
          targets: around
          only: soft
          says: Fly. Soft targets under your landing take a {dice} Blast.
      - name: Explosive Vents
        slot: Aux
        damage: d6
        data: {targets: around, pierces: true, says: A Blast all round you that ignores Armour.}
      - name: Defender Pods
        slot: Aux
        notes: [jump-pack]
        data: {effect: {guard: d6}, says: "An enemy that closes to melee with you takes {guard} damage."}
      - name: Squire Drone
        slot: Aux
        hp: 3
        armour: 1
        notes: [drones]
        data:
          drone: true
          range: Melee
          one_boost: true
          says: Your drone moves, and then does one of these.
          boosts:
            - {id: spear, dice: d8, free: true, says: "Impact Spear, {dice}"}
            - {id: shield, drone_armour: 2, free: true, says: "Shield itself, +{drone_armour} Armour"}

  ready-machines:
    title: Machines of the example
    source: Fighting Machines, Example of Play
    deck: machines
    fields:
      frame: Frame
      systems: {label: Systems, type: list}
    entries:
      - {name: Gordo, frame: Mastodon Kong, systems: [Railgun, Railgun]}
      - {name: Crow, frame: Hot Fox, systems: [Hammer Cannon, Shimmer Field], notes: [crow-armour]}

notes:
  heavy-frame:
    mark: reconstructed
    title: The heavy frame
    source: Fighting Machines
    text: >-
      Our copy stops after the Mastodon Kong's Armour, STR and DEX. Gordo, in the example, has 6 Power and two Main
      weapons, so the frame has those. Its Aux slots are a house value, and it goes without a feature.
  crow-armour:
    mark: ruling
    title: The Crow's Armour
    source: Fighting Machines, Example of Play
    text: >-
      The example calls it 3, yet turns a 9 into 5 damage. It is 4: the frame's 2 and the Shimmer Field's 2.
      The example also leaves out the Hot Fox's Blast; the tracker rolls it against anyone in the Crow's Zone.
  hammer-cannon:
    mark: ruling
    title: The Hammer Cannon's Blast
    source: Fighting Machines
    text: Only the added die is a Blast. The target faces both dice, and others in its Zone face the small one.
  fractal-bombard:
    mark: ruling
    title: What a Fractal Bombard ignores
    source: Fighting Machines
    text: >-
      Armour of every kind, and a Shield Bank. Power still soaks it up. It takes hold whichever die counts, and is
      rolled afresh at the end of each turn on which its victim has not paid.
  shield-bank:
    mark: ruling
    title: When a Shield Bank works
    source: Fighting Machines
    text: A machine that is losing STR has no Power left to pay with. So the bank is switched on beforehand, and lasts until your next turn.
  white-rock:
    mark: ruling
    title: White Rock and a Power Bank
    source: Fighting Machines
    text: A Power Bank that is paid for with the last point recharges from empty to full, so it earns the free Aux system too.
  jump-pack:
    mark: ruling
    title: Jump Packs and Defender Pods among Zones
    source: Fighting Machines
    text: A Jump Pack reaches any Zone. Defender Pods, once switched on, fire at each enemy that enters your Zone.
  drones:
    mark: house
    title: Drones
    source: Fighting Machines; Relic Walkers
    text: >-
      A drone starts from its owner, moves one Zone on each use, and fights in melee. It has no STR, so it is destroyed
      at 0 HP. The Jag-Drone's HP is not given: the house value is the Squire Drone's.
