rules:
  ranges:
    point_blank: {label: Point blank, target: 3, inches: 2}
    short: {label: Short range, target: 4}
    long: {label: Long range, target: 5}
    extreme: {label: Extreme range, target: 7, times: 2}
  pace: {fast: 1, slow: -1, stationary: -3, fast_from: 4, slow_to: 1}
  close: {target: 4, charge_dice: 1, cover: 1, small: 1, firearm: 2}

figures:
  partial-cover: {label: "Partial cover, on the target to hit", value: 1, mark: house, note: cover}
  full-cover: {label: "Full cover, on the target to hit", value: 3, mark: reconstructed, note: cover}

terms:
  Fast moving: "Movement {{ rules.pace.fast_from }} or more, or no armour: {{ rules.pace.fast | signed }} on the target to hit."
  Slow moving: "Wounded, or Movement {{ rules.pace.slow_to }} or less: {{ rules.pace.slow }} on the target to hit."

summaries:
  shooting:
    title: Shooting
    source: Shooting
    text: |
      Roll Shooting. Every success is a hit.

      | range or target | to hit |
      |---|---|
      | Point blank, up to {{ rules.ranges.point_blank.inches }}″ | {{ rules.ranges.point_blank.target }}+ |
      | Short | {{ rules.ranges.short.target }}+ |
      | Long | {{ rules.ranges.long.target }}+ |
      | Extreme, up to {{ rules.ranges.extreme.times }} × long | {{ rules.ranges.extreme.target }}+ |
      | Partial cover (house value) | +{{ figure("partial-cover") }} |
      | Full cover, instead | +{{ figure("full-cover") }} |
      | Movement {{ rules.pace.fast_from }} or more, or no armour | +{{ rules.pace.fast }} |
      | Wounded, or Movement {{ rules.pace.slow_to }} or less | {{ rules.pace.slow }} |
  close-combat:
    title: Close combat
    source: Close Combat
    text: |
      Roll Fighting at **{{ rules.close.target }}+**. Trade blows, out of sequence, until one falls or runs. A runner takes a free swing.

      | when | effect |
      |---|---|
      | Charging, first round only | +{{ rules.close.charge_dice }} die |
      | Attacking through cover | target +{{ rules.close.cover }} |
      | Foe is under a metre | target +{{ rules.close.small }} |
      | Foe is fast moving | target +{{ rules.pace.fast }} |
      | Foe is slow moving | target {{ rules.pace.slow }} |
      | Foe is stationary | target {{ rules.pace.stationary }} |
      | With a pistol, at its own Power | target +{{ rules.close.firearm }} |

notes:
  cover:
    mark: house
    title: Cover
    source: Shooting
    text: >-
      Both cover modifiers are unreadable in our copy. An example puts hard cover at +3, which we take for full cover.
      Partial cover is a house value.
  pace:
    mark: ruling
    title: Fast and slow at once
    source: Shooting; Close Combat
    text: >-
      A wounded character is slow and no longer fast, whatever they wear. Only close combat has a modifier for a stationary
      target, so we shoot at one as if it were slow.
  blows:
    mark: ruling
    title: Who strikes when
    source: Close Combat
    text: >-
      The book does not order the blows. We let the one who starts the fight strike first, then alternate. Cover hinders that
      first blow alone. Someone whose weapon fails fights on with bare hands.
  outnumbered:
    mark: lost
    title: Fighting several at once
    source: Close Combat
    text: >-
      A character with higher Fighting than every opponent is spared the penalty for facing several, but the penalty is never
      given. We apply none. The tools take any modifier that you choose.
