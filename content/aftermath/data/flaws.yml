# `data` is as for the boons.
catalogs:
  flaws:
    title: Flaws
    about: Each pays for one more boon. A racial flaw can be taken only at creation.
    source: pp. 42-55
    layout: cards
    deck: characters
    notes: [trait-gaps]
    fields:
      genotypes: {label: Genotype, type: list, filter: true}
      racial: {label: Racial, type: flag}
      cost: {label: Counts as, type: number}
    entries:
      - name: Abhor Physical Violence
        genotypes: [Adonai]
        text: A Penalty Die with Melee and Brawl.
        data: {dice: -1, always: [melee, brawl]}
      - name: Air of Superiority
        genotypes: [Adonai]
        text: A Penalty Die in dealings with anyone but Adonai.
        data: {dice: -1}
      - name: Amoral
        genotypes: [Adonai]
        text: Other peoples hardly count. A Penalty Die whenever you put their good before your own.
        data: {dice: -1}
      - name: Honourable
        genotypes: [Adonai]
        text: A Penalty Die when you lie, cheat or do anything else underhand.
        data: {dice: -1}
      - name: Reluctant Fighter
        genotypes: [Adonai]
        text: When a fight starts, you do nothing but defend yourself for 1d3 rounds.
        mark: reconstructed

      - name: Damned, Dirty Animal
        genotypes: [Awakened Animal]
        racial: true
        text: Humans cannot abide your species. A Penalty Die in company with them.
        data: {dice: -1}
      - name: Hive Mind
        genotypes: [Awakened Animal]
        racial: true
        text: Your kind needs a queen. A Penalty Die when you lead, or act without orders.
        data: {dice: -1}
      - name: Instinctive Fear
        genotypes: [Awakened Animal]
        text: A Penalty Die on everything while your ancestors' predator, or just its image, is near.
        data: {dice: -1, prompts: [Great cats, Snakes, Hunting dogs, Eagles, Men with nets]}
      - name: Mutation
        genotypes: [Awakened Animal, Awakened Plant, Standard Human, Wastelander, Mutant]
        text: Roll one mutation, with no Drift dice, and live with it. You may take this more than once.
        data: {times: 3, mutations: 1}
      - name: Natural Enemy
        genotypes: [Awakened Animal]
        text: A Penalty Die in dealings with one hated species. Taken twice, you try to kill them on sight.
        data: {dice: -1, times: 2, prompts: [Cats, Dogs, Rats, Snakes, Crows]}
      - name: Primitive
        genotypes: [Awakened Animal, Awakened Plant]
        racial: true
        text: A Penalty Die with anything past Iron Age technology.
        data: {dice: -1, tech-level: 2}
      - name: Weakness
        genotypes: [Awakened Animal]
        racial: true
        text: One thing in your surroundings hurts you badly. Resist it with a Penalty Die, or else take 1 more damage from it.
        data: {dice: -1, times: 3, prompts: [Cold, Heat, Dry air, Loud noise, Bright light]}

      - name: What the Hell Is That?
        genotypes: [Awakened Plant]
        racial: true
        text: Humans find you appalling. A Penalty Die in company with them.
        data: {dice: -1}
      - name: Limited Mobility (Plant)
        mark: reconstructed
        genotypes: [Awakened Plant]
        racial: true
        text: Your move is halved. Taken twice it is a quarter, and three times you cannot move at all.
        data: {times: 3, halves-move: true, rooted-at: 3}
      - name: Reduced Sense
        genotypes: [Awakened Plant]
        text: You lack one human sense, each time that you take this.
        data: {times: 3, prompts: [Smell, Taste, Hearing, Touch]}
      - name: Tasty
        genotypes: [Awakened Plant]
        text: Other creatures find you delicious, and act on it.
        mark: reconstructed

      - name: Batteries Required
        genotypes: [Bot]
        cost: 2
        text: >-
          Your first Calamitous Failure leaves you low on power, with a Penalty Die on everything.
          The second shuts you down until you get new batteries.
        data: {dice: -1}
      - name: Cold as Steel
        mark: reconstructed
        genotypes: [Bot]
        text: Feelings are beyond you. A Penalty Die in company with the living.
        data: {dice: -1}
      - name: Faulty
        genotypes: [Bot]
        text: Each Calamitous Failure breaks something in you, for -1 to an attribute or a built-in item, until you are mended.
        mark: reconstructed
      - name: Limited Mobility (Bot)
        genotypes: [Bot]
        text: 5 feet less move, each time that you take it.
        data: {times: 3, change: {move: -5}}
      - name: Programmed (Bot)
        genotypes: [Bot]
        text: The game master writes 1d6 Basic Laws for you. A Penalty Die on any roll that breaks one.
        data: {dice: -1}

      - name: Debilitation
        genotypes: [Standard Human]
        text: Take one flaw that is not racial from another genotype or any Lemurian background, if the game master agrees.
        data: {borrows: true, own: true}
      - name: Greedy
        genotypes: [Standard Human]
        text: Riches, relics or knowledge turn your head. A Penalty Die when you act against your greed, unless you spend a Hero Point.
        data: {dice: -1}

      - name: Brain Damaged
        genotypes: [Super-Soldat]
        text: -2 Mind, which can never pass 3.
        data: {change: {mind: -2}, limit: {mind: 3}}
      - name: Chemical Imbalance
        mark: reconstructed
        genotypes: [Super-Soldat]
        text: You depend on an Uncommon drug that the game master names. Without it you lose 1 LB and take -1 on your rolls.
        data: {condition: {Without the drug: {lifeblood: -1, rolls: -1}}}
      - name: Programmed (Soldat)
        genotypes: [Super-Soldat]
        text: >-
          Defy your standing orders, or a Super-Soldat with a higher Soldier rank, and you take a Penalty Die on everything until
          you obey or spend a Hero Point.
        data: {dice: -1}
      - name: Roid Rage
        genotypes: [Super-Soldat]
        text: When a fight ends, roll 1d6. On a 1 you fight on for 1d6 rounds, against bystanders and friends if no foe is left.
      - name: Vicious
        genotypes: [Super-Soldat]
        text: Anyone can see that you are a killer. A Penalty Die in dealings with all but other Super-Soldats.
        data: {dice: -1}

      - name: Berzerk Rage
        genotypes: [Wastelander]
        text: When a fight ends, roll 1d6. On 1 or 2 you fight on for 1d6 rounds, against bystanders and friends if no foe is left.
      - name: Brawn over Brain
        genotypes: [Wastelander]
        text: -1 Mind, which can never pass 4.
        data: {change: {mind: -1}, limit: {mind: 4}}
      - name: Primitive (Wastelander)
        genotypes: [Wastelander]
        text: A Penalty Die with anything past Stone Age technology.
        data: {dice: -1, tech-level: 0}
      - name: Savage
        genotypes: [Wastelander]
        text: A Penalty Die in dealings with all but other Wastelanders.
        data: {dice: -1}

      - name: Cowardly Git
        genotypes: [Mutant]
        text: When danger looms, make a Mind test. Fail, and you take a Penalty Die on everything until it passes or you spend a Hero Point.
        data: {dice: -1}
      - name: Loathsome Git
        genotypes: [Mutant]
        text: A Penalty Die in dealings with all but other Mutants.
        data: {dice: -1}
      - name: Sickly
        genotypes: [Mutant]
        text: A Calamitous Failure means that you have caught something. Take a Penalty Die until the adventure ends.
        data: {dice: -1}

      - name: The Corruption
        genotypes: [Supernatural Entity]
        text: >-
          Your victims make a Hard Mind roll, or rise as your kind at rank 1 with your boons and flaws.
          They may be mindless, or may hate you very much.
      - name: The Curse
        genotypes: [Supernatural Entity]
        text: You have a duty that never ends. Neglect or resist it, and take a Penalty Die unless you spend a Hero Point.
        data: {dice: -1, prompts: [Guard every child you meet, Bury the unburied, Hunt your own kind, Tempt the righteous]}
      - name: The Fear
        genotypes: [Supernatural Entity]
        text: >-
          The living shrink from you. A Penalty Die in dealings with any natural creature,
          though the game master may except your kin, such as a vampire's bats.
        data: {dice: -1}
      - name: The Forbidden
        genotypes: [Supernatural Entity]
        text: There is one thing that you must not do. Doing it costs you 1d6 LB plus your rank. You may take this more than once.
        data: {times: 3, prompts: [Entering uninvited, Crossing running water, Telling a lie, Refusing a wager]}
      - name: The Hunger
        genotypes: [Supernatural Entity]
        cost: 2
        text: >-
          You feed on thinking beings: your rank in LB of blood or the like, or one whole brain or soul, every 1d6 days.
        notes: [hunger]
        data: {prompts: [Blood, Brains, Souls, Warm flesh]}

      - name: Psychic Trauma
        source: p. 87
        genotypes: [Gained in play]
        text: A disorder of the mind that the game master chooses, left by a psychic overload.
        data: {own: true}

notes:
  hunger:
    mark: lost
    title: How often the Hunger strikes
    source: p. 55
    text: The die survives, but neither its unit nor the price of fasting. We read days; the game master sets the price.
