rules:
  creation:
    attributes: 4
    combat: 4
    career-points: 4
    careers: 4
    free-boons: 1
    languages: 2
    # With no world to limit it.
    tech-level: 6
    lowest: -1
    ceiling: 5
  equipment-points: {dice: 3d6, plus: 3}
  # For groups that would rather not roll.
  averages: {1d6: 3 or 4, 2d6: 7, 3d6: 11, each-further: 3}

figures:
  starting-maximum: {label: Most points in one ability at creation, value: 3, choices: [2, 3, 4], mark: borrowed, note: creation-limits}

catalogs:
  languages:
    title: Languages
    about: Speaking is not reading. Only a fitting career makes you literate.
    source: p. 56
    layout: cards
    deck: characters
    notes: [language-count]
    entries:
      - name: Ancient
        text: >-
          The tongue of the Before-Time. If it survives at all, it belongs to the Adonai and to Wise Ones of rank 3 or more,
          though four of the book's own samples have it without being either.
      - name: Magik
        text: The speech of sorcerers and things from beyond. Ordinary folk feel ill at the sound.
      - name: Native
        text: Each tribe and awakened species has its own, of words, grunts, signs or scents. Each is a separate language.
      - name: Tek
        text: The jargon of Meks and Juicers, whose holy words sound like spells to anyone else.
      - name: The Speak
        text: The trade tongue. Everyone who can make the sounds knows it.
      - name: Trinary
        text: The code of Bots. To yes and no it adds a third value, which lets a machine think somewhat as we do.

notes:
  creation-limits:
    mark: borrowed
    title: Limits on a new character
    source: p. 158
    text: >-
      This book gives the budgets, and a ceiling of 5. The starting maximum of 3, and the one attribute and one combat ability
      that may drop to -1 for an extra point, come from a summary of Barbarians of Lemuria.
  one-tap-characters:
    mark: house
    title: What one tap chooses
    source: p. 158
    text: >-
      The book has no random characters. The builder keeps to its rules, but the odds are ours: up to two flaws, points that lean
      towards the careers, Bots that are mostly humanoid, and Vehicle Bots of SIZE 3 or less.
  language-count:
    mark: reconstructed
    title: How many languages
    source: pp. 41 and 56-61
    text: >-
      The book gives no number. We allow The Speak, one tongue of your own, and one more for each point of Mind and each rank
      of Wise One. All nine sample characters keep within that.

summaries:
  creation:
    title: Making a character
    notes: [creation-limits, boon-budget, genotype-rank, power-from]
    source: p. 158
    text: |
      1. Share {{ rules.creation.attributes }} points among Strength, Agility, Mind and Appeal.
      2. Share {{ rules.creation.combat }} points among Brawl, Melee, Ranged and Defence.
      3. Choose a genotype.
      4. Take {{ rules.creation["free-boons"] }} of its boons, and one more for each of its flaws that you take.
      5. Choose {{ rules.creation.careers }} careers, and share {{ rules.creation["career-points"] }} points among them. Rank 0 counts.
      6. Lifeblood is {{ rules.lifeblood.base }} plus Strength, and Hero Points are {{ rules["hero-points"] }}.
         A Sorcerer's AP or a Wyrd's PK is {{ rules.power.base }} plus {{ figure("power-from") }}.
      7. Choose languages.
      8. Roll equipment points, and spend them.
      9. Give your character a name and a look.
