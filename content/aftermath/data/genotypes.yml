# In `data`, an amount is `rank` or `half` of it, or either with a minus. `edges` add one to a roll when the player says that they
# apply, `damage` adds one to blows, and `states` add one to Lifeblood. `moves` are `times-rank` the base move, or feet for each rank.
catalogs:
  genotypes:
    title: Genotypes
    about: What you were born, built or bred as.
    source: pp. 42-55
    layout: cards
    deck: characters
    fields:
      needs: {label: Found in}
      human: {label: Human, type: flag}
    entries:
      - name: Adonai
        source: p. 42
        needs: Psychic worlds, and a thousand years or more after the end
        text: >-
          Humanity's next step: clever, flawless, and proof against sickness and radiation. The price is a distaste for
          violence and a self-regard that others find hard to bear.
        data: {tongue: ancient, literate: true, names: [biblical], leans: [mind]}
      - name: Alien
        source: p. 43
        needs: Worlds where table IV adds them
        text: >-
          An overlord, a castaway, or the Earth-born child of either. Build your kind from any genotype's boons and flaws,
          with the game master's consent.
        data: {tongue: native, any-trait: true, names: [drift, honorific]}
      - name: Awakened Animal
        source: pp. 43-45
        needs: Worlds where table IV adds them
        text: >-
          A beast that thinks. Choose one species, and take it as a career at rank 1. The game master applies the rank as
          the animal suggests: to keen senses, to movement, half of it to the damage of teeth and claws, and for or against
          you in company. Without the boon Man-Beast you have the body that nature gave you.
        notes: [half-ranks]
        data:
          tongue: native
          career: animal
          favours: man-beast
          names: [tribal, drift]
          edges: {Your species is good at this: rank, Your species is bad at this: -rank}
          damage: {tooth and claw: half}
      - name: Awakened Plant
        source: pp. 46-47
        needs: Worlds where table IV adds them
        text: >-
          A tree, flowering plant or fungus that walks and talks. Take your species as a career at rank 1. You move at half
          speed, have 1d6 senses, and cannot grasp anything unless a boon lets you.
        notes: [plant-senses]
        data:
          tongue: native
          career: plant
          on-sheet: true
          needs-kind: true
          favours: plant-man
          names: [tribal]
          edges: {Your species is good at this: rank}
          halves-move: true
      - name: Bot
        source: pp. 48-49
        needs: Worlds after an A.I. Revolt, or where table IV adds them
        text: >-
          A robot, android or thinking tank: Humanoid, Utility or Vehicle. You shut down at 0 LB until mended, and are scrap
          at -6. An electromagnetic pulse does 3d6 to you.


          You do not heal. Once a day a Mek may roll to restore LB equal to the Mek rank, or to mend one built-in item.
          Between adventures you are fully repaired.
        notes: [bot-gaps]
        data: {tongue: trinary, on-sheet: true, needs-kind: true, names: [honorific, serial], at-zero: Shut down, past-saving: Destroyed}
      - name: Standard Human
        source: p. 50
        needs: Every world
        human: true
        text: People like us, whether they live in caves or have just landed from the colonies.
        data: {names: [biblical, drift, honorific]}
      - name: Super-Soldat
        source: p. 51
        needs: Worlds that ended in the Near or Far Future
        human: true
        text: >-
          A soldier engineered to be a whole army, and perhaps just thawed out in some forgotten base. No more are being made,
          so they should be few. You must have Soldier at rank 3 or more.
        data: {tongue: ancient, requires: {soldier: 3}, names: [drift, honorific]}
      - name: Wastelander
        source: p. 52
        needs: Every world
        human: true
        text: The hardest of humans, bred by the worst of the land. You must have Barbarian at rank 1 or more.
        data: {tongue: native, requires: {barbarian: 1}, names: [tribal, honorific]}
      - name: Mutant
        source: p. 53
        needs: Psychic worlds, and after many apocalypses
        text: >-
          Twisted by radiation, germs or nanites, and like no other. Take the Mutant career at rank 1, and roll a mutation
          for each rank, counting rank 0.
        data: {career: mutant, names: [honorific, drift]}
      - name: Supernatural Entity
        source: pp. 54-55
        needs: Supernatural worlds
        text: >-
          An angel, demon, faerie, vampire or anything else out of a nightmare that the game master allows.
          Take that creature as a career at rank 1, and agree what the rank gives and costs you.
        data:
          tongue: magik
          career: supernatural
          names: [biblical, honorific]
          edges: {Your kind is good at this: rank, Your kind is bad at this: -rank}

  kinds:
    title: Kinds
    about: The forms within a genotype. The animals and entities are examples; invent more.
    source: pp. 44-54
    layout: cards
    deck: characters
    fields:
      genotype: {label: Genotype, filter: true}
    entries:
      - name: Ape
        genotype: Awakened Animal
        text: >-
          Add half your rank to feats of strength, and to Brawl and Melee damage. Climb or swing 10 feet for each rank.
          When angered, pass a Mind test less your rank or go berserk.
        notes: [kind-gaps, half-ranks]
        data:
          edges: {A feat of strength: half, Keeping your temper: -rank}
          damage: {brawl: half, melee: half}
          moves: {Climb: 10}
      - name: Hawk
        genotype: Awakened Animal
        text: >-
          Fly at base move times your rank, and add the rank to sight. Walk at base move divided by your rank, unless you have
          Man-Beast. Your hands are on your wings until you take that boon twice.
        data: {edges: {Sight: rank}, moves: {Fly: times-rank}, walks: over-rank, walks-with: man-beast}
      - name: Shark
        genotype: Awakened Animal
        text: >-
          Add your rank to the damage of your bite, and swim at base move times your rank.
          You need Man-Beast once to walk, and twice to breathe air.
        data: {favoured-times: 2, damage: {bite: rank}, moves: {Swim: times-rank}, walks: never, walks-with: man-beast}
      - name: Turtle
        genotype: Awakened Animal
        text: >-
          Your shell is armour equal to your rank; the game master says whether more can go over it.
          Hold your breath for an hour a rank. Walk at base move divided by your rank.
        data: {armour-a-rank: true, walks: over-rank}
      - name: Vole
        genotype: Awakened Animal
        text: Dig through ordinary soil at 2 feet for each rank. Add your rank to smell and touch, and take it from sight.
        notes: [kind-gaps]
        data: {edges: {Smell or touch: rank, Sight: -rank}, moves: {Dig: 2}}
      - name: Tree
        genotype: Awakened Plant
        text: >-
          Your bark is armour equal to your rank. Add half the rank to feats of strength, and take half from tests of agility
          or bending. Add it in full to whatever your species excels at: an apple tree might feed the party for a day a rank.
        notes: [half-ranks]
        data:
          armour-a-rank: true
          species: [Oak, Willow, Apple Tree, Pine]
          edges: {A feat of strength: half, Agility or bending: -half}
      - name: Flowering Plant
        genotype: Awakened Plant
        text: >-
          Grasses, weeds, vines and roots. In direct sun, add your rank to LB; after 1d6 hours with no daylight, take it away.
          Add the rank to whatever your species excels at.
        data: {species: [Ivy, Rose, Thistle, Cactus], states: {In direct sun: rank, Starved of light: -rank}}
      - name: Fungus
        genotype: Awakened Plant
        text: >-
          Mushrooms, moulds and slimes. In damp darkness, add your rank to LB; after 1d6 hours of exposure, take it away.
          Add the rank to whatever your species excels at: spores might block sight for a round a rank, once an adventure.
        notes: [fungus-rank]
        data: {species: [Mushroom, Puffball, Slime Mould], states: {In damp darkness: rank, Dried out: -rank}}
      - name: Humanoid
        genotype: Bot
        text: Built to a human plan, and made like any other character.
        data: {weight: 4}
      - name: Utility
        genotype: Bot
        text: >-
          Shaped for one job, as the game master approves. You have that function at rank 5, and its tools are part of you.
        mark: reconstructed
        notes: [bot-gaps]
        data: {career: {function: 5}, species: [Cook-bot, Cleaner-bot, Loader-bot, Farm-bot, Welder-bot]}
      - name: Vehicle
        genotype: Bot
        text: >-
          Your body is a vehicle, stock or designed with no upgrades; buy those with your equipment points. You have no Strength
          or Melee, SS in place of LB, the usual Hero Points, and AP or PK only from equipment. You will not fit indoors,
          so consider a second character or a remote drone.
        notes: [bot-gaps]
        data: {weight: 1, lacks: [strength, melee], vehicle: true}
      - name: Angel
        genotype: Supernatural Entity
        text: >-
          Fly at base move times your rank, and add the rank to feats of Strength. Work one small miracle a day for each rank.
          The game master sets your duties and bans.
        notes: [kind-gaps]
        data: {edges: {A feat of strength: rank}, moves: {Fly: times-rank}}
      - name: Elfar
        genotype: Supernatural Entity
        text: >-
          Add your rank to stealth, gain that much AP, and grow or shrink by a factor of your rank.
          Cold iron does double damage to you.
        notes: [kind-gaps]
        data: {power-a-rank: true, edges: {Stealth: rank}}
      - name: Vampyre
        genotype: Supernatural Entity
        text: >-
          Add your rank to feats of Strength. Each pint of blood that you drink gives 1 LB, up to your rank.
          Take a Penalty Die near holy symbols, garlic or sunlight.
        notes: [kind-gaps]
        data:
          edges: {A feat of strength: rank}
          penalty-die: Near a holy symbol, garlic or sunlight
          states: {Gorged on blood: rank}

figures:
  base-move: {label: "A human's move in a turn, in feet", value: 25, mark: house, note: base-move}

notes:
  base-move:
    mark: house
    title: The base move
    source: pp. 44-55
    text: >-
      Many rules multiply or divide a base move that only the core book gives. Sheets use 25 feet until you set your own.
      They round to the nearest foot, and at rank 0 they multiply and divide by 1.
  half-ranks:
    mark: ruling
    title: Half a rank
    source: pp. 43-46
    text: The book does not say how to round. Sheets round up, so that rank 1 counts for something, for good and for ill.
  plant-senses:
    mark: lost
    title: A plant's senses
    source: p. 47
    text: Only the die and a 5 survive of this sentence. It seems to give 1d6 senses, the usual five first. Agree them with the game master.
  fungus-rank:
    mark: ruling
    title: A fungus in the sun
    source: p. 46
    text: The book takes the Flowering Plant rank from a fungus's LB, which is a slip of copying. Use the Fungus rank.
  bot-gaps:
    mark: lost
    title: Gaps in the Bot
    source: pp. 48-49
    text: >-
      Of the Vehicle Bot's budget only a 6 is left, which may be its points in all. Here it spends the usual points on the
      abilities that it has. Of the Utility Bot's
      rule only rank 5 and some examples survive; we give it that rank in its function, outside its four careers.
      Most of the Cyborg boon is gone too.
  kind-gaps:
    mark: lost
    title: Gaps in the example creatures
    source: pp. 44 and 54
    text: >-
      Our copy drops words from several of these. The ape's climbing, the vole's second sense, the Angel's flight and last rule,
      the Elfar's AP and size, and the Vampyre's limit are our best reading of what is left.
