# The keys of a system's `data` are listed in rollbook/games/bastionland/systems.py.
tables:
  rider-type:
    title: Rider type
    about: What sets this Rider apart from the humans of our day.
    source: Relic Walkers
    dice: d12
    rows:
      1: {text: Born in the Holy, detail: "A child of the Reliquary itself, who still knows people there."}
      2: {text: Human-Plus, detail: "Never sleeps, never ages. Has an unearthly beauty."}
      3: {text: First-Colonist, detail: "No poison works, and rock will do for food. Thickset, with no spark of life."}
      4: {text: Orbital, detail: "Sets their own gravity. Has a pampered softness."}
      5: {text: Stasis-Born, detail: "Adjusts at will how time and memory feel. Looks far too young."}
      6: {text: Cyborg, detail: "Can graft on nearly any device. All corners and machinery."}
      7: {text: Eternal Soldier, detail: "May choose a Scar instead of Critical Damage. Morose, and marked by old wounds.", data: {remind_on: critical}}
      8: {text: Solar-Splice, detail: "Makes a faint glow, and is proof against heat and radiation. Reddish, a little devilish."}
      9: {text: Robot, detail: "Self-contained, yet able to link with any device. Sleek and spotless."}
      10: {text: Darkspacer, detail: "Finds the way flawlessly by echo. A ragged, dim figure."}
      11: {text: Voider, detail: "Lives in vacuum for as long as need be. Has grey scales."}
      12: {text: Noble, detail: "Liked by the gentry and by nobody else. Radiant and lordly."}

catalogs:
  houses:
    title: Houses and their Walkers
    source: Relic Walkers
    layout: cards
    deck: walkers
    notes: [three-houses]
    fields:
      motto: Motto
      class: Walker
      str: {label: STR, type: number}
      dex: {label: DEX, type: number}
      armour: {label: Armour, type: number}
      load: {label: Load, type: number}
      power: {label: Power, type: number}
    entries:
      - {name: Falx, motto: Faith in Fire, class: Firebase, str: 15, dex: 7, armour: 1, load: 4, power: 4, data: {weight: 2}}
      - {name: Igoreck, motto: The Gods Within, class: Elite, str: 15, dex: 7, armour: 1, load: 3, power: 5, data: {weight: 2}}
      - {name: Eunock, motto: Better than Humanity, class: Melee, str: 15, dex: 10, armour: 2, load: 2, power: 5, data: {weight: 2}}

  walker-systems:
    title: Walker systems
    source: Relic Walkers
    layout: cards
    deck: walkers
    fields:
      maker: {label: House, filter: true}
      core: {label: Core, type: flag}
      passive: {label: Passive, type: flag}
      damage: Damage
      range: {label: Range, filter: true}
      hp: {label: Drone HP, type: number}
      armour: {label: Drone Armour, type: number}
    entries:
      - name: Lockdown Protocol
        maker: Falx
        core: true
        data:
          locks: 1
          effect: {armour: 1, rooted: true}
          says: "Dig in: you cannot Move, but gain +{armour} Armour and Lock On to {locks} enemy."
          boosts:
            - {id: volley, effect: {free_weapons: true}, says: "Ranged weapons fire for free, though their Boosts do not"}
            - {id: lock, locks: 1, multi: true, says: "Lock On to {locks} more"}
      - name: Shred Burner
        maker: Falx
        damage: d8
        range: Short
        data:
          boosts:
            - {id: more, dice: d8, blast: true, says: "+{dice} and Blast"}
      - name: Impact Cannon
        maker: Falx
        damage: 2d6
        range: Long
        notes: [impact-cannon]
        data:
          matching: 12
          says: Dice that show the same number add up. Take the best such total, to {matching} at most.
          boosts:
            - {id: more, dice: d6, multi: true, says: "+{dice}"}
      - name: Mesh Driver
        maker: Falx
        damage: d6
        range: Long
        data:
          boosts:
            - {id: cover, ally_armour: 1, says: "Allies in the target's Zone gain +{ally_armour} Armour"}
      - name: Smart Gun
        maker: Falx
        damage: d6
        range: Long
        data:
          targets: locked
          says: Fires at each enemy on which you have a Lock On.
          boosts:
            - {id: more, dice: d6, says: "+{dice}"}
      - name: Eagle Rocket
        maker: Falx
        damage: d10
        range: Long
        data:
          needs_lock: true
          says: Needs a Lock On.
          boosts:
            - {id: more, dice: d10, says: "+{dice}"}
      - name: Chaff Cycling
        maker: Falx
        data: {effect: {bonus: d6}, says: "+{bonus} for each weapon fired this turn."}
      - name: Tether-Bypass
        maker: Falx
        notes: [tether-bypass]
        data: {effect: {free_boosts: true}, says: "This turn, your guns come with all their Boosts for free."}
      - name: Overclocker
        maker: Falx
        data:
          effect: {bonus: d12}
          next: {regain: 0}
          says: +{bonus} for each attack this turn. You miss your next recharge.

      - name: Wild Logic
        maker: Igoreck
        core: true
        passive: true
        notes: [wild-logic]
        data:
          effect: {extra_turn: true}
          says: Take a bonus turn alone as the fight opens, and another for each Save that you pass against Critical Damage.
      - name: Shock Axe
        maker: Igoreck
        damage: d8
        range: Melee
        data:
          boosts:
            - {id: more, dice: d10, says: "+{dice}"}
      - name: Shard Driver
        maker: Igoreck
        damage: d8
        range: Long
        data:
          boosts:
            - {id: pierce, pierce: 1, multi: true, says: "Ignore {pierce} Armour"}
      - name: Javelin Charges
        maker: Igoreck
        damage: d6
        range: Long
        data:
          boosts:
            - {id: more, dice: d6, moves: 1, says: "+{dice} and a Move"}
      - name: Jag-Drone
        maker: Igoreck
        hp: 3
        armour: 2
        house: [hp]
        notes: [drones]
        data:
          drone: true
          range: Melee
          says: Send out your drone, or Move it.
          boosts:
            - {id: attack, dice: d8, multi: true, says: "The drone strikes in melee, {dice}"}
      - name: Reflector Weave
        maker: Igoreck
        passive: true
        data:
          effect: {reflect: d6}
          says: Each Save that you pass against Critical Damage deals {reflect} to the attacker, through any Armour.
      - name: Firebombs
        maker: Igoreck
        range: Short
        notes: [firebombs]
        data: {fire: d6, says: "An area burns, and goes on dealing {fire} damage."}
      - name: Sunder Boost
        maker: Igoreck
        notes: [sunder-boost]
        data: {effect: {sunders: true}, says: "When you cost a target STR, choose one of its systems to destroy."}
      - name: Endo-Convertor
        maker: Igoreck
        passive: true
        data:
          effect: {converts: 3}
          says: Exactly 0 Power brings you no Dramatic Hit. Instead your next turn opens with {converts} more Power.

      - name: Limb Array
        maker: Eunock
        core: true
        damage: d6
        range: Melee
        notes: [limb-array]
        data:
          fists: 4
          says: Attack with {fists} fists, each with its own die.
          boosts:
            - {id: impair, fists: -1, impairs: true, says: "Swap a fist: the target's next attack is Impaired"}
            - {id: knockback, fists: -1, knocks: true, says: "Swap a fist: knock the target into the next Zone"}
            - {id: rider, fists: -1, crew_dice: d6, says: "Swap a fist: {crew_dice} damage to the Rider"}
      - name: Alloy Stave
        maker: Eunock
        data: {effect: {bonus: d6, bonus_for: melee}, says: "+{bonus} for each melee attack."}
      - name: Meteor Fists
        maker: Eunock
        data: {effect: {melee_range: Short}, says: "Melee attacks reach to {melee_range} range."}
      - name: Jump Jet
        maker: Eunock
        damage: d6
        range: Melee
        data:
          moves: 1
          says: Move, and strike as you land.
          boosts:
            - {id: far, moves: any, says: The Move can reach any Zone}
      - name: Doom Chime
        maker: Eunock
        passive: true
        data: {effect: {chime: d6}, says: "Knock a Walker back, and its Rider loses {chime} CHA."}
      - name: Black Rosary
        maker: Eunock
        passive: true
        notes: [black-rosary]
        data: {effect: {rosary: d6}, says: "Hurt a Rider, and their Walker loses {rosary} STR."}
      - name: Server Protocol
        maker: Eunock
        passive: true
        notes: [limb-array]
        data: {effect: {disables_at: 3}, says: "Aim {disables_at} fists or more at a single target, and shut down one of its systems."}
      - name: Electro Flagellation
        maker: Eunock
        passive: true
        data:
          effect: {goaded: {bonus: d10, bonus_for: fists}}
          says: After you lose STR, your fists have +{goaded[bonus]} on your next turn.
      - name: Empty Vessel Protocol
        maker: Eunock
        passive: true
        data: {effect: {sanctuary: true}, says: Nothing can hurt your Rider while your Power is at 0.}

notes:
  three-houses:
    mark: lost
    title: Nine more Houses
    source: Relic Walkers
    text: There are twelve Houses, and the post describes three. We have made up no others.
  impact-cannon:
    mark: ruling
    title: The Impact Cannon's matching dice
    source: Relic Walkers
    text: >-
      The post says "marching" dice, which we read as matching. A lone die is a set of one. Added six-sided dice
      can match too; a die of another size stands alone in the pool.
  tether-bypass:
    mark: ruling
    title: Tether-Bypass and Multi Boosts
    source: Relic Walkers
    text: A Multi Boost comes free once. More of it costs Power as usual.
  wild-logic:
    mark: ruling
    title: When Wild Logic's turn comes
    source: Relic Walkers
    text: Straight after the turn in which the Save was passed. Like any turn, it starts with a recharge.
  firebombs:
    mark: ruling
    title: How Firebombs burn
    source: Relic Walkers
    text: The area is a Zone. Anyone who ends a turn there takes the damage, until the game master puts the fire out.
  sunder-boost:
    mark: ruling
    title: Sunder Boost is a system
    source: Relic Walkers
    text: Despite its name, the post lists it as a system, and not as Passive. It takes Load, and costs Power to switch on.
  limb-array:
    mark: ruling
    title: Four fists
    source: Relic Walkers
    text: >-
      Fists at one target share a pool like any other dice, and may be split among targets. A fist that is swapped for a Boost
      does not count for Server Protocol, whose shutdown lasts until the attacker's next turn.
  black-rosary:
    mark: ruling
    title: Whose Walker the Black Rosary harms
    source: Relic Walkers
    text: The hurt Rider's. CHA damage sets it off too. The STR is simply lost, with no Save.
