rules:
  task:
    target: 9
    difficulties: [easy, moderate, hard, tough, demanding]
  lifeblood: {base: 10, dead-below: -5, rabble: 3}
  hero-points: 5
  power: {base: 10}

figures:
  difficulty-easy: {label: Easy task, value: 1, mark: reconstructed, note: difficulty}
  difficulty-moderate: {label: Moderate task, value: 0, mark: borrowed, note: difficulty}
  difficulty-hard: {label: Hard task, value: -2, mark: reconstructed, note: difficulty}
  difficulty-tough: {label: Tough task, value: -3, mark: house, note: difficulty}
  difficulty-demanding: {label: Demanding task, value: -4, mark: reconstructed, note: difficulty}
  extreme-rolls:
    label: A natural 12 is Mighty, and a natural 2 Calamitous
    value: if the total agrees
    choices: [if the total agrees, always]
    mark: borrowed
    note: degrees
  power-from: {label: Power is 10 plus, value: Mind, choices: [Mind, career rank], mark: ruling, note: power-from}

summaries:
  task:
    title: The task roll
    mark: borrowed
    notes: [task-roll]
    source: p. 166
    text: |
      Roll 2d6 and add an attribute. Add a career's rank if it helps; in a fight, add a combat ability and subtract
      the target's Defence. **{{ rules.task.target }} or more succeeds.**

      A natural 12 always succeeds, and a natural 2 always fails.
  difficulty:
    title: Difficulty
    mark: reconstructed
    notes: [difficulty]
    source: p. 105
    text: |
      | The task is | Add |
      |---|---|
      | Easy | {{ figure("difficulty-easy") }} |
      | Moderate | {{ figure("difficulty-moderate") }} |
      | Hard | {{ figure("difficulty-hard") }} |
      | Tough | {{ figure("difficulty-tough") }} |
      | Demanding | {{ figure("difficulty-demanding") }} |
  extra-dice:
    title: Bonus and penalty dice
    notes: [extra-dice]
    source: p. 9
    text: |
      With a Bonus Die, roll one more die and keep the **best** two. With a Penalty Die, keep the **worst** two.

      They stack, so two Bonus Dice mean four dice, of which you still keep two. One of each kind cancel out.
  degrees:
    title: Mighty, Legendary and Calamitous
    mark: borrowed
    notes: [degrees]
    source: p. 67
    text: |
      - **Mighty Success:** a natural 12 whose total would have succeeded anyway. It goes far better than you hoped.
      - **Legendary Success:** a Mighty Success on which you spend a Hero Point.
      - **Calamitous Failure:** a natural 2 whose total would have failed anyway. Guns jam, stone and bronze break,
        and some flaws strike.
  hero-points:
    title: Hero Points
    mark: borrowed
    notes: [hero-points]
    source: p. 158
    text: |
      You have {{ rules["hero-points"] }}, and they return after each adventure. Spend one to:

      - overrule a flaw that allows it
      - escape death
      - rescue a failed roll
      - make a Mighty Success Legendary, or a blow hurt more.
  lifeblood:
    title: Lifeblood and Rabble
    mark: borrowed
    notes: [lifeblood]
    source: pp. 52 and 158
    text: |
      Lifeblood starts at {{ rules.lifeblood.base }} plus Strength. At **0** you are unconscious.
      Below **{{ rules.lifeblood["dead-below"] }}** you are dead.

      Rabble have {{ rules.lifeblood.rabble }} LB. A Mighty Success in close combat fells as many of them as the damage rolled.

terms:
  Bonus Die: {text: Roll one more die and keep the best two., also: [Bonus Dice]}
  Penalty Die: {text: Roll one more die and keep the worst two., also: [Penalty Dice]}
  Hero Point: {text: "Spent to rescue a roll, overrule a flaw or escape death. They return after each adventure.", also: [Hero Points]}
  LB: Lifeblood, the harm that you can take. At 0 you are unconscious.
  AP: Arcane Power, which a sorcerer spends on spells.
  Rabble: Nameless foes, who fall in heaps.
  Mighty Success: A natural 12 whose total would have succeeded anyway.
  Legendary Success: A Mighty Success on which a Hero Point is spent.
  Calamitous Failure: A natural 2 whose total would have failed anyway.

notes:
  task-roll:
    mark: borrowed
    title: The task roll
    source: p. 166
    text: >-
      This book assumes the task roll and never teaches it. Its vehicle sheet and examples show the dice and the target.
      That a natural 12 always succeeds and a natural 2 always fails comes from public summaries of Barbarians of Lemuria.
  extra-dice:
    mark: lost
    title: Bonus and penalty dice together
    source: p. 9
    text: >-
      Extra dice stack, and two dice are always kept. The words on having both kinds at once are unreadable.
      Here each bonus die cancels one penalty die.
  difficulty:
    mark: reconstructed
    title: Difficulty
    source: p. 105 and the summary sheets
    text: >-
      The book has no list of difficulties. Finding goods is Easy, Hard or Demanding in one place and needs 8, 11 or 13 in
      another, which gives +1, -2 and -4. Tough is named but never valued, so -3 is a house value.
      Summaries of Barbarians of Lemuria give Hard -1 and Tough -2; set those as your own figures if you play that way.
  degrees:
    mark: borrowed
    title: Mighty, Legendary and Calamitous results
    source: p. 67
    text: >-
      This book ties these to a natural 12 and a natural 2, and gives their effects for firearms and vehicles alone.
      The rest follows summaries of the Legendary edition of Barbarians of Lemuria. Other editions differ.
  hero-points:
    mark: borrowed
    title: Hero Points
    source: p. 158
    text: >-
      This book gives five, and spends them to overrule flaws and to escape death. Their other uses, and their return
      after an adventure, come from summaries of Barbarians of Lemuria.
  lifeblood:
    mark: borrowed
    title: Lifeblood and Rabble
    source: pp. 49, 52 and 158
    text: >-
      The formula and both thresholds can be read from this book. How a Mighty blow fells Rabble comes from a summary of the
      Mythic edition of Barbarians of Lemuria. Healing is left to the core book.
  power-from:
    mark: ruling
    title: Arcane Power and PK
    source: pp. 87 and 158
    text: >-
      Page 87 adds the Wyrd rank to 10, as the core game does for sorcerers; the summary sheet adds Mind. We use Mind,
      since the psychic mutation and the Thunderhead's statistics agree with the sheet. The sample characters fit either.
  core-book:
    mark: lost
    title: What needs the core book
    text: >-
      Spell costs, alchemy, priests, advancement, personal initiative, parrying and the base move
      are in Barbarians of Lemuria. This book does not restate them, and we could not confirm them elsewhere.
