catalogs:
  careers:
    title: Careers
    about: Add a career's rank to any task that it would have taught you.
    source: pp. 37-41
    layout: cards
    deck: characters
    notes: [career-gaps]
    fields:
      also: Also called
      needs: {label: Found in, filter: true}
    entries:
      - name: Air Rider
        also: Flyboy, Pilot
        needs: TL4 and up
        text: Flies, services and navigates aircraft. Much in demand as a scout and explorer.
        data: {leans: [agility, ranged]}
      - name: Barbarian
        also: Savage, Ganger
        needs: Every world
        text: Raised in the wastes. Lives rough, and shrugs off heat and cold.
        data: {leans: [strength, melee]}
      - name: Beast Master
        also: Animal Trainer
        needs: Every world
        text: Reads the moods of any animal, wins its trust, and teaches it such simple jobs as the game master allows.
        data: {leans: [appeal, melee]}
      - name: Beast Rider
        also: Cowboy, Cavalry
        needs: Every world
        text: Rides, breaks, trains and tends mounts and pack beasts, be they horses or something odder.
        data: {leans: [agility, melee]}
      - name: Courtesan
        also: Wench, Mistress
        needs: Every world
        text: Turns charm and company into a living, as a free agent, at an inn, or as a chief's consort.
        data: {leans: [appeal, defence]}
      - name: Dok
        also: Healer, Medic
        needs: Every world
        text: Treats wounds, and knows diseases, medicines and healing plants.
        data: {leans: [mind, defence]}
      - name: Gladiator
        needs: Every world
        text: Fights for a paying crowd, often with exotic weapons. The game master may allow the rank on showy moves.
        data: {leans: [strength, melee, brawl]}
      - name: Gunslinger
        needs: TL3 and up
        text: A wandering gun for hire, who keeps firearms working. Add the rank to a quick draw or a trick shot.
        data: {leans: [agility, ranged]}
      - name: Hunter
        needs: Every world
        text: Tracks, stalks and traps, and can live off the wild. A skilled sniper, who may add the rank when sniping.
        data: {leans: [agility, ranged]}
      - name: Juicer
        also: Apothecary, Chemist
        needs: TL2 and up
        text: >-
          Brews drugs, poisons and fire starters, and at higher tech levels fuel and alloys.
          Makes them between adventures with the alchemy rules in chapter 8 of the core book.
        data: {leans: [mind, ranged], speaks: tek}
      - name: Mek
        also: Mechanic, Technician
        needs: TL3 and up
        text: >-
          Builds and mends machines, Bots among them.
          Makes devices between adventures with the alchemy rules in chapter 8 of the core book.
        data: {leans: [mind, ranged], speaks: tek}
      - name: Miner
        needs: TL1 and up
        text: Knows ores and how to dig them. At ease in caves and tight places, and seldom lost there.
        data: {leans: [strength, brawl]}
      - name: Preacher
        also: Shaman, Priest
        needs: Every world
        text: >-
          Keeps hope and faith alive. One whom the game master finds devout enough can work miracles,
          with the rules for priests in chapter 8 of the core book.
        data: {leans: [appeal, defence]}
      - name: Professional
        also: Merchant, Scribe, or another that you name
        needs: TL2 and up
        text: Any other living made with the head. Say which.
        data: {leans: [mind, defence], literate: true}
      - name: Punisher
        also: Torturer, Interrogator
        needs: Every world
        text: Gets confessions and carries out sentences, death included. From rank 3, knows some medicine too.
        data: {leans: [strength, brawl]}
      - name: Road Warrior
        needs: TL4 and up
        text: >-
          Duels in armed cars, or escorts convoys. A stunt driver who can service a vehicle, though real repairs take a Mek.
        data: {leans: [agility, ranged]}
      - name: Rocker
        also: Bard, Minstrel
        needs: Every world
        text: A travelling musician and teller of tales, with a huge memory, who plays for whatever a village can spare.
        data: {leans: [appeal, defence]}
      - name: Scavenger
        also: Thief, Salvager
        needs: Every world
        text: Picks over ruins, talks up the price of junk, and steals or swindles when that is less work.
        data: {leans: [agility, defence]}
      - name: Shade
        also: Assassin, SpecOps
        needs: Every world
        text: >-
          Studies a mark, gets close unseen, and waits. If the game master agrees, add the rank to the damage of
          a blow from hiding.
        data: {leans: [agility, melee]}
      - name: Slave
        also: Dogsbody, Servant
        needs: Every world
        text: >-
          Knows one narrow job, agreed with the game master. Also grovels well, keeps out of sight, filches,
          and overhears every secret in the house.
        data: {leans: [strength, brawl]}
      - name: Soldier
        needs: Every world
        text: A regular or a mercenary. From rank 3, a sergeant with some authority.
        data: {leans: [strength, ranged, melee]}
      - name: Sorcerer
        also: Wizard, Diabolist
        needs: Supernatural worlds
        text: >-
          Feared, a little mad, and learned in stars and demons. Has Arcane Power, and casts with the sorcery rules in
          chapter 8 of the core book. Cannot also be a Wyrd.
        data: {leans: [mind, defence], speaks: magik, literate: true, power: AP}
      - name: Tradesman
        also: Blacksmith, Tailor, or another that you name
        needs: Every world
        text: Any other living made with the hands. Say which.
        data: {leans: [strength, melee]}
      - name: Warlord
        also: Noble, Officer, Warchief
        needs: Every world
        text: Rules by force and strategy, with lesser Warlords for captains. In gentler lands, a noble and a statesman.
        notes: [warchief]
        data: {leans: [appeal, melee]}
      - name: Wave Rider
        also: Sailor, Pirate
        needs: Every world
        text: Handles boats, reads the sea and the sky, knows the safe harbours, and endures long voyages.
        data: {leans: [agility, brawl]}
      - name: Wise One
        also: Scholar, Teacher
        needs: Every world
        text: >-
          Knows history, the Before-Time's included. Speaks, reads and writes one more language for each rank,
          and adds the rank when identifying Archeotech.
        data: {leans: [mind, defence], literate: true, language-a-rank: true, studies: [tek, native, ancient]}
      - name: Wyrd
        also: Swami, Psychic
        needs: Psychic worlds
        text: >-
          Born psychic, so the career can seldom be learned later. Has PK to spend on psychic powers. Cannot also be a Sorcerer.
        data: {leans: [mind, defence], power: PK}

  genotype-careers:
    title: Genotype careers
    about: What you are, ranked like a career. Each is open to one genotype alone.
    source: pp. 43-55
    layout: cards
    deck: characters
    notes: [genotype-rank]
    entries:
      - name: Animal
        text: Named for your species. The rank helps with what that animal does well, and hinders what it does badly.
        data: {named-by: species}
      - name: Plant
        text: Named for your species, which is a tree, a flowering plant or a fungus.
        data: {named-by: species}
      - name: Mutant
        text: Each rank, counting rank 0, brings one roll on the mutation tables and one Drift die to steer the rolls with.
      - name: Supernatural
        text: Named for the creature that you are. The rank measures its gifts and its banes.
        data: {named-by: species}
      - name: Form
        text: A second shape, from the boon Supernatural Form. In it, add the rank to whatever that creature could do.
        data: {named-by: supernatural-form}
      - name: Function
        text: The one job that a Utility Bot was built for.
        mark: reconstructed
        notes: [bot-gaps]
        data: {named-by: species}

notes:
  career-gaps:
    mark: lost
    title: Gaps in the careers
    source: pp. 37-41
    text: >-
      Our copy drops parts of many descriptions. The bonuses of the Gladiator, Gunslinger, Hunter, Punisher, Shade and Wise One
      are read from broken sentences, and may have had limits that we cannot see.
  warchief:
    mark: ruling
    title: Warchief and Warlord
    source: pp. 13 and 41
    text: The list of starting careers has a Warchief, who appears nowhere else. We take it for the Warlord.
  genotype-rank:
    mark: ruling
    title: Paying for a genotype's career
    source: pp. 43, 46, 53 and 54
    text: >-
      Four genotypes start with rank 1 in a career of their own, and the book does not say whether it is free. Here it is one of
      your four careers and costs one of your four points, which fits three of the four sample characters that have one.

figures:
  genotype-rank:
    label: The first rank of a genotype's career
    value: costs a point
    choices: [costs a point, is free]
    mark: ruling
    note: genotype-rank
