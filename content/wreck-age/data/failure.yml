rules:
  failure: {dice: 2, extra_one: -1, blast: -1, reload: 1}

tables:
  weapon-failure:
    title: Weapon failure
    about: Roll once when the dice to hit show any natural 1, with {{ rules.failure.extra_one }} for each further 1.
    source: Weapon's Failure Chart
    dice: 2d6kh1
    modified: true
    rows:
      0 or less:
        text: The weapon blows up, or breaks on its wielder
        detail: The wielder takes a hit at its Power {{ rules.failure.blast }}. It can never be mended.
        notes: [blast]
        data: {fault: destroyed}
      1:
        text: The weapon breaks
        detail: The wielder is unhurt.
        data: {fault: broken}
      2:
        text: Jammed or stuck
        detail: >-
          Freeing it takes the whole of a later turn. A stuck hand weapon is left behind if its owner moves first; after the
          battle it turns up on a 5 or 6.
        data: {fault: jammed}
      3-5:
        text: Out of ammunition
        detail: Reloading costs {{ rules.failure.reload }} AP, and cannot be done in close combat. A hand weapon is unaffected.
        data: {fault: empty}
      6+:
        text: No effect
        data: {fault: working}

summaries:
  failure:
    title: Weapon failure
    source: Weapon malfunctions
    text: |
      Any natural 1 among the dice to hit means one roll on the chart: the highest of {{ rules.failure.dice }} dice, with
      {{ rules.failure.extra_one }} for each further 1. The attack still lands, and the Rule of Six does not apply.

      Maintained is {{ rules.traits.maintained.failure_dice | signed }} die, and Neglected {{ rules.traits.neglected.failure_dice | signed }}.
      On the result, Reliable is {{ rules.traits.reliable.failure | signed }}, Sturdy {{ rules.traits.sturdy.failure | signed }},
      Unreliable {{ rules.traits.unreliable.failure | signed }} and automatic fire {{ rules.burst.failure | signed }}.

notes:
  blast:
    mark: ruling
    title: A weapon that blows up
    source: Weapon's Failure Chart
    text: The book gives the wielder an automatic "wound" with a Power. We read that as an automatic hit, rolled against their defence.
