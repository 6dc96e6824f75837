rules:
  test: {target: 4}
  ratings: {low: 1, high: 6}

figures:
  skill-dice: {label: Dice added for having a skill, value: 1, mark: ruling, note: skills}

catalogs:
  grades:
    title: Grades
    source: Stat Lines
    fields:
      nerves: {label: Nerves target, type: number}
    entries:
      - {name: Green, nerves: 6, text: A recruit who has seen little training and less fighting., data: {like: the-boy}}
      - {name: Trained, nerves: 5, text: "Drilled and confident, but not much tried.", data: {like: alexis}}
      - {name: Veteran, nerves: 4, text: Well taught and long in the field., data: {like: old-timson}}
      - name: Elite
        nerves: 3
        text: The best that there are.
        house: [nerves]
        notes: [elite-nerves]
        data: {like: narco-gun-hunter}
      - name: Beast
        nerves: 4
        text: An animal.
        house: [nerves]
        notes: [elite-nerves]
        data: {like: mountain-screamer}

terms:
  Rule of Six: Every natural six after the first adds 1 to each die of the roll. Three sixes are three 8s.
  Action Point: {text: What one simple action costs. A character gets them all back each turn., also: [Action Points]}
  Resource Unit: {text: The measure of what salvage and supplies are worth., also: [Resource Units, RU]}

summaries:
  tests:
    title: Tests
    source: Tests / Target Numbers
    text: |
      Roll as many six-sided dice as the characteristic. Each die that reaches the target number is a success, and one
      success passes. The usual target is **{{ rules.test.target }}+**.

      **Rule of Six.** Every natural six after the first adds 1 to all the dice, which is how a target of 7 or more is reached.

notes:
  rule-of-six:
    mark: ruling
    title: Which sixes count
    source: The rule of Six; Shooting
    text: >-
      The rule counts the sixes after the first, but one example lifts four sixes by 4. We follow the rule, so four sixes are
      9s. It applies to tests, initiative and the hit, attack and defence rolls, and never to weapon failure.
  skills:
    mark: ruling
    title: Skills without ratings
    source: The Omen
    text: >-
      Survival, Biology, Scavenge and Barter are tested, but nobody has a rating in them. Roll Wits, with an extra die for
      a character who has the skill, as the adventure does for Survival. All four Locusts have Survival.
  elite-nerves:
    mark: house
    title: Nerves of elites and beasts
    source: Stat Lines
    text: The entry for Elite repeats the one for Veteran, with its 4+, and Beast has none. Both targets here are house values.
  stat-lines:
    mark: lost
    title: Basic stat lines
    source: Stat Lines
    text: >-
      The book announces three kinds of human, then tabulates four: Green, Trained, Veteran and Elite. Every number in that
      table is unreadable in our copy. The crew sheet offers a printed character of each grade as a template instead.
