# An attack has `dice`, and may have: blast, uses, when (a condition that it needs), inflicts (a condition, on STR
# loss), pierces (ignores Armour), says (a reminder).
catalogs:
  monsters:
    title: Monsters
    source: Monster Flashback
    layout: cards
    deck: foes
    fields:
      str: {label: STR, type: number}
      dex: {label: DEX, type: number}
      cha: {label: CHA, type: number}
      hp: {label: HP, type: number}
      armour: {label: Armour, type: number}
      moves: {label: Moves, type: list}
    entries:
      - name: Blood Servant
        str: 5
        dex: 5
        cha: 5
        hp: 5
        text: Swollen little drudges, once called Bloodlings.
        moves:
          - Toddle from one gruesome bodily errand to the next for their Blood Master.
          - Squabble over which is the Master's favourite. He detests every one.
          - Burst at STR 0, spraying blood that burns. The Master's STR is restored.
        notes: [blood-master]
        data:
          restores: blood master
          attacks:
            - {name: Needle-Sword, dice: d6}
            - {name: Burning blood, dice: d6, blast: true, when: dead, uses: 1, says: "once, at STR 0"}
      - name: Floating Sentry
        mark: reconstructed
        notes: [nameless-monster]
        str: 8
        hp: 0
        text: It has no HP, yet never fails a Save against Critical Damage. Only STR 0 stops it.
        moves:
          - Drift round a fixed beat without a sound.
          - Nudge up against trespassers. It does no harm, but it is revolting and hard to ignore.
          - Thrash wildly when the Dark Wizard who raised it is near.
        data:
          steadfast: true
          attacks:
            - {name: Claws, dice: d8, says: only near its Dark Wizard}
      - name: Spider Dragon
        str: 18
        hp: 15
        armour: 2
        text: Its Armour is pale chitin.
        moves:
          - Hunt without rest for fat cattle, and haul them home to its web.
          - Spit clinging acid. A victim who loses STR is webbed, and somebody else must cut them out.
          - Shrink in terror from any bird, however tiny.
        data:
          attacks:
            - {name: Bristling Multi-Jaws, dice: 2d8}
            - {name: Thrashing Limbs, dice: d6, blast: true}
            - {name: Web-acid, dice: d10, blast: true, uses: 1, inflicts: webbed, says: once a day}

notes:
  nameless-monster:
    mark: reconstructed
    title: The second monster's name
    source: Monster Flashback
    text: Our copy of the post has this creature's scores and moves, but not its heading. "Floating Sentry" is our label for it.
  blood-master:
    mark: ruling
    title: The Blood Master
    source: Monster Flashback
    text: >-
      The post gives no scores for the Master, nor says how much STR comes back; we restore it all. In a fight, add him
      as a character on the monsters' side, and tick "blood master" under Edit.
