generators:
  world-tables:
    title: Tables I to VIII
    hidden: true
    steps:
      final-age: {table: final-age, label: Final Age}
      apocalypse: {table: apocalypse, label: Apocalypse}
      time-frame: {table: time-frame, label: Time frame}
      species: {table: sentient-species, label: Species}
      resources: {table: resources, label: Resources}
      technology: {table: technology, label: Technology}
      civilization: {table: civilizations, label: Civilization}
      supernatural: {table: supernatural, label: Supernatural}
  world-ending:
    title: Tables I and II
    hidden: true
    steps: {final-age: final-age, apocalypse: apocalypse}

tables:
  final-age:
    title: I. The Final Age of Man
    about: How far we got before the end. It sets the highest tech level that relics can have.
    source: pp. 14-15
    dice: 2d6
    mark: reconstructed
    notes: [world-ranges, age-tech-level]
    rows:
      2:
        text: Atomic Age
        detail: 1945 to 1965, TL4. Nuclear war is the likeliest end.
        carry: {apocalypse: -2, technology: -1}
        force: {apocalypse-bomb: Nuclear Bomb}
        data: {tech-level: 4}
      3-4:
        text: End of the 20th Century
        detail: 1980 to 1999, TL5. The Cold War, dictators and loose warheads.
        carry: {apocalypse: -1}
        data: {tech-level: 5}
      5-9:
        text: Present Day
        detail: Within ten years of now, TL5. The world outside your window.
        data: {tech-level: 5}
      10-11:
        text: Near Future
        detail: The late 21st century, TL5. Clean power, space elevators, rail guns and engineered soldiers.
        carry: {technology: 1}
        add: {genotypes: [Super-Soldat]}
        data: {tech-level: 5}
      12:
        text: Far Future
        detail: Past the 22nd century, TL6. Science that looks like magic, and colonists among the stars who may yet come home.
        carry: {apocalypse: 1, sentient-species: 3, technology: 4}
        add: {genotypes: [Super-Soldat]}
        data: {tech-level: 6}

  time-frame:
    title: III. The Time Frame
    about: How long ago it happened.
    source: pp. 26-27
    dice: 1d6
    mark: reconstructed
    notes: [world-ranges]
    rows:
      -2:
        text: Contemporaneous
        detail: 3d6 years. Nearly everyone alive saw it happen.
        carry: {sentient-species: -5, technology: 2, civilizations: 1}
        data: {dice: 3d6, years: 1}
      -1:
        text: Not Too Distant Future
        detail: 1d6+1 decades. The old remember the Before-Time, and the young have heard their stories.
        carry: {sentient-species: -3, technology: 1}
        data: {dice: 1d6+1, years: 10}
      0-5:
        text: Centuries
        detail: 2d6 centuries. The old world is legend, and its ruins are full of danger and treasure.
        data: {dice: 2d6, years: 100}
      6:
        text: Millennia
        detail: 2d6 millennia. A few overgrown stones remain, and new minds begin to rival ours.
        carry: {sentient-species: 1}
        add: {genotypes: [Adonai]}
        data: {dice: 2d6, years: 1000}
      7:
        text: Epochs
        detail: 1d6 epochs of ten million years. The continents have moved, and there may have been several apocalypses since.
        carry: {sentient-species: 3}
        add: {genotypes: [Adonai]}
        data: {dice: 1d6, years: 10000000}
      8:
        text: Eons
        detail: 2d6 eons of half a billion years. No trace of us is left, and the sun is swelling. Anything goes.
        carry: {sentient-species: 5}
        add: {genotypes: [Adonai]}
        data: {dice: 2d6, years: 500000000}

  sentient-species:
    title: IV. The Sentient Species
    about: The game master picks each from the genotypes. Any that Fallout brings come on top, even with Humans only.
    source: p. 27
    dice: 2d6
    notes: [species-picks]
    rows:
      7 or less: {text: Humans only, data: {others: 0}}
      8-9: {text: Humans + 1 species, data: {others: 1}}
      10-11: {text: Humans + 2 species, data: {others: 2}}
      12: {text: Humans + 3 species, data: {others: 3}}
      13+: {text: "No humans, `D3` species", data: {others: 1d3, no-humans: true}, notes: [no-humans]}

  resources:
    title: V. The Resources
    about: Food, shelter and tools. This row changes everyone's equipment points.
    source: p. 28
    dice: 1d6
    mark: reconstructed
    notes: [world-ranges, world-ends]
    rows:
      1 or less:
        text: Rocks and Ruin
        detail: Crops fail and tools are precious. People kill over trinkets.
        carry: {technology: -3, civilizations: -2}
        data: {equipment: -6}
      2-3:
        text: It Don't Come Easy
        detail: There is not enough to go round, and fights over it are common.
        carry: {technology: -1, civilizations: -1}
        data: {equipment: -3}
      4-5:
        text: The Basics
        detail: Hard work will keep you fed and dry.
        data: {equipment: 0}
      6+:
        text: Land of Plenty
        detail: The land has bloomed in our absence. Some still hoard, but hunger is not your worst problem.
        carry: {technology: 1, civilizations: 1}
        data: {equipment: 3}

  technology:
    title: VI. The Technology
    about: What the survivors can make for themselves. Many places manage much less.
    source: pp. 28-29
    dice: 2d6
    mark: reconstructed
    notes: [world-ranges, world-ends, tech-past-age]
    rows:
      0 or less:
        text: Stone Age
        detail: >-
          TL0. Hunters and gatherers.
          Stone weapons do 1 less damage, and break on a Calamitous Failure.
          Heroes may still arm themselves with relics.
        carry: {civilizations: -3}
        data: {tech-level: 0}
      1-2:
        text: Bronze Age
        detail: TL1. Farms and soft metal. Bronze weapons break on a Calamitous Failure.
        carry: {civilizations: -1}
        add: {careers: [Miner]}
        data: {tech-level: 1}
      3-5:
        text: Iron Age
        detail: TL2. Whatever Lemuria has, this world has.
        add: {careers: [Juicer, Miner, Professional]}
        data: {tech-level: 2}
      6-8:
        text: Renaissance to Steam
        detail: TL3. Steel, cannon and the harquebus, with steam engines at the very top.
        carry: {civilizations: 1}
        add: {careers: [Gunslinger, Juicer, Mek, Miner, Professional]}
        data: {tech-level: 3}
      9-11:
        text: Early 20th Century
        detail: TL4. Everything short of the transistor.
        carry: {civilizations: 1}
        add: {careers: &motor-age [Air Rider, Gunslinger, Juicer, Mek, Miner, Professional, Road Warrior]}
        data: {tech-level: 4}
      12-15:
        text: Present Day
        detail: TL5. If you could buy it today, someone still makes it.
        carry: {civilizations: 2}
        add: {careers: *motor-age}
        data: {tech-level: 5}
      16+:
        text: Future Tech
        detail: TL6. Any marvel exists somewhere, though one cult or tribe may own it and name its price.
        carry: {civilizations: 3}
        add: {careers: *motor-age}
        data: {tech-level: 6}

  civilizations:
    title: VII. The Civilizations
    about: The largest way in which people live together.
    source: pp. 30-31
    dice: 1d6
    mark: reconstructed
    notes: [world-ranges, world-ends]
    rows:
      0 or less:
        text: Nomads
        detail: Roaming bands of 1d6×10 hunters and gatherers.
        data: {counts: {People in a band: 1d6*10}}
      1-2:
        text: Small Villages
        detail: Settlements of 3d6×10 people, who farm a little as well as hunt.
        data: {counts: {People in a village: 3d6*10}}
      3-4:
        text: Towns
        detail: >-
          Walled towns of 3d6×100 people, each fed by 3d6 villages of 1d6×10. Goods are a step rarer in the villages.
        data: {counts: {People in a town: 3d6*100, Its villages: 3d6, People in a village: 1d6*10}}
      5-6:
        text: City-States
        detail: >-
          Cities of 3d6×1000 people, each with 3d6 towns, 3d6×10 villages of 3d6×10, and an army of 1d3×10 in every hundred.
          The city has the full tech level. Goods are a step rarer in its towns, and rarer still in its villages.
        data:
          counts: {People in a city: 3d6*1000, Its towns: 3d6, Its villages: 3d6*10, People in a village: 3d6*10}
          army: 1d3*10
      7+:
        text: Nations
        detail: >-
          Realms of 3d6 city-states, with a capital of 3d6×10000 people and an army of 1d3×10 in every hundred.
          Goods are a step more common in the capital.
        data:
          counts: {People in the capital: 3d6*10000, City-states: 3d6}
          army: 1d3*10

  supernatural:
    title: VIII. The Supernatural
    about: Where a kind of power exists, so do parasites and beasts that use it or feed on it.
    source: p. 31
    dice: 1d6
    mark: reconstructed
    notes: [world-ranges, world-ends]
    rows:
      1-3:
        text: Hokum and Fairy-Tales
        detail: Whatever looks like magic is old technology. That will not stop a mob from burning you for it.
      4-5:
        text: Super-Science or Supernatural
        detail: >-
          Just one kind is real. Psychic powers bring the Wyrd career, Adonai and Mutants. Supernatural powers bring the Sorcerer career
          and Supernatural Entities.
        data:
          powers:
            Psychic: {genotypes: [Adonai, Mutant], careers: [Wyrd]}
            Supernatural: {genotypes: [Supernatural Entity], careers: [Sorcerer]}
      6+:
        text: A Whole Mess of Weird
        detail: Psychics and sorcerers are both real, and both feared.
        add: {genotypes: [Adonai, Mutant, Supernatural Entity], careers: [Sorcerer, Wyrd]}

  species-relations:
    title: Species Relations
    about: Roll once for each species.
    source: p. 33
    dice: 1d6
    rows:
      1: {text: Localized, detail: They keep to one remote place and may believe that nobody else can think.}
      2-3:
        text: Master and Slave
        detail: They are many, and another species owns them. The masters may be cruel, fatherly, or see them as clever cattle.
        data: {ruled: true}
      4-5: {text: Separate but Equal, detail: "They know of the others but live apart, out of hostility or plain unease."}
      6: {text: Casablanca, detail: "They live and work among the others in mixed settlements, and may even marry them."}

notes:
  world-ranges:
    mark: reconstructed
    title: The ranges of the world tables
    source: pp. 14-31
    text: >-
      The book prints each range as two markers in the margin, and our copy scatters them. We paired them up again.
      For the Final Age, 2, 3-4, 5-9, 10-11 and 12 is the reading that uses every marker.
  world-ends:
    mark: ruling
    title: Fallout past the end of a table
    source: pp. 28-31
    text: >-
      Fallout can push a roll on tables V to VIII beyond the printed rows. Take the end row, as tables II and IV say to.
  no-humans:
    mark: ruling
    title: A world with no humans
    source: pp. 13 and 27
    text: >-
      Every world starts with two human genotypes, yet this row says that none are left. The row wins: Standard Humans,
      Wastelanders and Super-Soldats are all removed.
  species-picks:
    mark: house
    title: Which species table IV adds
    source: p. 27
    text: >-
      The book lets the game master pick any genotype. The tool favours one that the apocalypse suggests, and never picks a
      Supernatural Entity, leaving those to table VIII. You can still choose one under Species to include.
  age-tech-level:
    mark: reconstructed
    title: The tech level of each Final Age
    source: pp. 14-15 and 103
    text: Chapter 1 gives dates alone. We matched them to the dates in the chart of tech levels.
  tech-past-age:
    mark: ruling
    title: Survivors who outdo their ancestors
    source: pp. 29 and 103
    text: >-
      About one world in 700 rolls a higher tech level than its Final Age, which is meant to be the limit on equipment.
      The result stands, with a warning, since the book allows exceptions such as alien and A.I. technology.

terms:
  Fallout: What a row of the world tables hands on. It changes later rolls, or opens genotypes and careers.
  Before-Time: The world as it was until the apocalypse.
