# In `data`: `change` and `limit` move a number and its ceiling, `rank` moves the genotype's career, `times` is how often
# it can be taken, and `dice` are bonus dice, given `always` on those abilities or else when the player says so.
# `prompts` are our own suggestions for what the player must decide.
catalogs:
  boons:
    title: Boons
    about: One is free, and each flaw pays for another. A racial boon can be taken only at creation.
    source: pp. 42-55
    layout: cards
    deck: characters
    notes: [boon-budget, trait-gaps]
    fields:
      genotypes: {label: Genotype, type: list, filter: true}
      racial: {label: Racial, type: flag}
      cost: {label: Counts as, type: number}
    entries:
      - name: Hyper-Immune System
        genotypes: [Adonai]
        text: A Bonus Die against poison and disease.
        data: {dice: 1}
      - name: Keepers of Knowledge
        mark: reconstructed
        genotypes: [Adonai]
        text: A Bonus Die to identify, use or mend Archeotech.
        data: {dice: 1}
      - name: Pure Strain
        mark: reconstructed
        genotypes: [Adonai]
        text: A Bonus Die to resist mutation.
        data: {dice: 1}
      - name: Rad Resistance
        genotypes: [Adonai]
        text: Radiation is 1 Intensity lower for you, and you resist it with a Bonus Die.
        data: {dice: 1, intensity: -1}
      - name: Strong Mind
        genotypes: [Adonai]
        text: +1 Mind, and +2 PK if you are psychic.
        data: {change: {mind: 1, PK: 2}}

      - name: Alien Mutation
        genotypes: [Alien]
        text: Gain a mutation of your choice. Each time, you must also take the flaw Mutation.
        mark: reconstructed
        data: {times: 3, mutations: 1, paired: mutation, own: true}

      - name: Chemical Attack
        genotypes: [Awakened Animal, Awakened Plant]
        racial: true
        text: >-
          Your body makes a drug or poison, given by touch: Common, Uncommon if you take this twice, or Rare for three times.
          Take it once more to reach 10 feet.
        data: {times: 4, wares: [drugs, poisons]}
      - name: Enhanced Instincts
        genotypes: [Awakened Animal, Awakened Plant]
        racial: true
        text: +1 rank in your species' career, which can now reach 6.
        data: {rank: 1, rank-limit: 6, own: true}
      - name: Man-Beast
        genotypes: [Awakened Animal]
        racial: true
        text: >-
          You stand upright, have hands, and are roughly human in size. Take it again to be more human still.
          Each time, your species' career drops by 1.
        data: {rank: -1, times: 3, own: true}
      - name: Plant-Man
        genotypes: [Awakened Plant]
        racial: true
        text: You stand upright and have something like hands. Each time that you take this, your species' career drops by 1.
        data: {rank: -1, times: 3, own: true}
      - name: Take Root
        genotypes: [Awakened Plant]
        racial: true
        text: Dig in for a turn, and nothing shifts you until you are dug up or dead. Taken twice, it works on stone.
        data: {times: 2}
      - name: Tendrils
        mark: reconstructed
        genotypes: [Awakened Plant]
        racial: true
        text: Roots or fronds with which you can grip things.

      - name: Built-In Equipment
        genotypes: [Bot]
        text: >-
          A Common item is part of you: Uncommon if you take this twice, or Rare for three times.
          You may cancel a hit of 6 damage or less by letting it break that item.
        data: {times: 3, wares: [weapons, gear], built-in: true}
      - name: Cyborg
        genotypes: [Bot]
        text: >-
          Humanoids only. Living flesh lets you pass for another species. Wounds spoil the disguise, by about -1 for every
          5 damage, and it grows back between adventures.
        notes: [bot-gaps]
        data: {kind: humanoid, own: true}
      - name: Enhanced Attribute
        genotypes: [Bot]
        racial: true
        text: +1 to one attribute, which can now reach 6. You may take this more than once.
        notes: [enhanced-ceiling]
        data: {times: 3, enhances: 1, enhanced-limit: 6}
      - name: Enhanced Mobility
        genotypes: [Bot]
        racial: true
        text: +5 feet of move, each time that you take it.
        data: {times: 3, change: {move: 5}}
      - name: Self-Repair
        mark: reconstructed
        genotypes: [Bot]
        racial: true
        text: You heal as the living do, getting back 1d3 LB or SS at a time.

      - name: Adaptable
        genotypes: [Standard Human]
        cost: 2
        house: [cost]
        text: Take one boon that is not racial from another genotype or any Lemurian background, if the game master agrees.
        notes: [adaptable]
        data: {borrows: true, own: true}
      - name: Determined
        genotypes: [Standard Human]
        text: Once an adventure, you may try a failed roll again.
        mark: reconstructed
        notes: [determined]
      - name: Lucky
        genotypes: [Standard Human]
        text: +1 Hero Point.
        data: {change: {hero-points: 1}}
      - name: Passionate
        genotypes: [Standard Human]
        text: Name a person, thing or ideal. Once an adventure, take a Bonus Die on a roll that concerns it.
        data: {dice: 1, prompts: [A lost sibling, The home village, Freedom for slaves, Old books, A battered guitar]}

      - name: Bekämpfenmonster
        id: bekampfenmonster
        genotypes: [Super-Soldat]
        text: A Bonus Die with Melee.
        data: {dice: 1, always: [melee]}
      - name: Super-Bewegliches
        genotypes: [Super-Soldat]
        text: +1 Agility, which can now reach 6.
        data: {change: {agility: 1}, limit: {agility: 6}}
      - name: Super-Starkes
        genotypes: [Super-Soldat]
        text: +1 Strength, which can now reach 6.
        data: {change: {strength: 1}, limit: {strength: 6}}
      - name: Super-Scharfeschütze
        id: super-scharfeschutze
        genotypes: [Super-Soldat]
        text: A Bonus Die with Ranged.
        data: {dice: 1, always: [ranged]}
      - name: Super-Überlebender
        id: super-uberlebender
        genotypes: [Super-Soldat]
        text: +2 Lifeblood.
        data: {change: {lifeblood: 2}}

      - name: Blood-Frenzy
        genotypes: [Wastelander]
        text: >-
          Once an adventure for each Barbarian rank, add 1d3 to Strength and LB for one fight, and stay on your feet at 0 LB.
          Afterwards you lose both. If that leaves you below -5, spend a Hero Point or die.
        notes: [frenzy-uses]
        data: {frenzy: d3}
      - name: Hard to Kill
        genotypes: [Wastelander]
        text: +2 Lifeblood.
        data: {change: {lifeblood: 2}}
      - name: Basher
        genotypes: [Wastelander]
        text: A Bonus Die when you fight with a blunt object.
        mark: reconstructed
        data: {dice: 1}
      - name: Far-Striker
        genotypes: [Wastelander]
        text: A Bonus Die with thrown or primitive missile weapons.
        mark: reconstructed
        data: {dice: 1}
      - name: The Strong Survive
        genotypes: [Wastelander]
        text: +1 Strength, which can now reach 6.
        data: {change: {strength: 1}, limit: {strength: 6}}

      - name: Backstabbing Git
        genotypes: [Mutant]
        text: A Bonus Die to hit, and another on the damage, when you strike an unwary foe from behind.
        data: {dice: 1}
      - name: Bottom Feeding Git
        genotypes: [Mutant]
        text: A Bonus Die when you scavenge.
        data: {dice: 1}
      - name: Sneaky Git
        genotypes: [Mutant]
        text: A Bonus Die on stealth.
        data: {dice: 1}
      - name: Mutation Boon
        genotypes: [Mutant]
        text: +1 rank in the Mutant career, which can now reach 6.
        data: {rank: 1, rank-limit: 6, own: true}

      - name: Supernatural Force
        genotypes: [Supernatural Entity]
        cost: 2
        text: You are a born sorcerer, with Arcane Power, and you cast with a Bonus Die.
        data: {dice: 1, power: AP}
      - name: Supernatural Form
        genotypes: [Supernatural Entity]
        text: >-
          You have a second shape, which is a further career at rank 1. A demon in wolf form does all that a wolf could, at +1.
        data: {career: {form: 1}, own: true, prompts: [Wolf, Bat, Raven, Serpent, Mist, Black cat]}
      - name: Supernatural Lifeforce
        genotypes: [Supernatural Entity]
        cost: 3
        text: >-
          Ordinary harm cannot kill you: from below -5 LB you return to 0. Agree 1d3 banes that can. One destroys or banishes you
          if it wounds you at -5 LB, or if someone spends 10 minutes for each of your ranks on the proper rite.
        data: {undying: true}
      - name: Supernatural Speed
        mark: reconstructed
        genotypes: [Supernatural Entity]
        text: +10 feet of move, or 10 feet of a new way of moving. You may take this more than once.
        data: {times: 3, change: {move: 10}}
      - name: Supernatural Power
        genotypes: [Supernatural Entity]
        text: +1 rank in your creature's career, which can now reach 6.
        data: {rank: 1, rank-limit: 6, own: true}

notes:
  boon-budget:
    mark: borrowed
    title: How many boons
    source: pp. 42 and 57-61
    text: >-
      The book leaves this to the core rules. Its sample characters show one free boon and one more for each flaw.
      Two of them have four boons, so there is no cap here.
  trait-gaps:
    mark: lost
    title: Gaps in the boons and flaws
    source: pp. 42-55
    text: >-
      Many entries have lost words in our copy. Where the effect itself had to be guessed, the entry is marked as reconstructed.
      Where one can be taken again, the limit of three or four times is ours, as are the suggestions that the builder makes for
      a passion, a curse or a fear.
  enhanced-ceiling:
    mark: ruling
    title: The ceiling of an Enhanced Attribute
    source: p. 49
    text: None is readable. We raise it to 6, as the Super-Soldat's and the Wastelander's boons do.
  frenzy-uses:
    mark: ruling
    title: Blood-Frenzy without the Barbarian career
    source: pp. 52 and 76
    text: Its uses go by Barbarian rank, yet a mutation or a borrowed boon can give it to anyone. They can use it once an adventure.
  adaptable:
    mark: lost
    title: The price of Adaptable
    source: p. 50
    text: The entry ends by counting as some number of boons, and the number is gone. We use two, the borrowed boon included.
  determined:
    mark: lost
    title: What Determined does
    source: p. 50
    text: All that survives is that it works once an adventure. The second try is our guess.
