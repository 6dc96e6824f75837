tables:
  apocalypse:
    title: II. The Apocalypse
    about: What ended the world. All but one of these have a table of their own.
    source: pp. 16 and 25
    dice: 1d6
    rows:
      1 or less: {text: The Bomb, then: apocalypse-bomb}
      2: {text: Cosmic Destruction, then: apocalypse-cosmic}
      3: {text: Supernatural Apocalypse, then: apocalypse-supernatural}
      4: {text: Technological Nightmare, then: apocalypse-technological}
      5:
        text: WWIII
        detail: >-
          Ordinary war, on a scale that broke every government. Fortified enclaves squabble over supplies, while what remains
          of the army and police holds off the gangs outside. Think of Red Dawn, Mad Max, Twilight 2000 or OGRE.
        carry: {time-frame: -3, sentient-species: -5, resources: -1, technology: 1, civilizations: 1}
      6+: {text: Things Fall Apart, then: apocalypse-things-fall-apart}

  apocalypse-bomb:
    title: The Bomb
    about: Terrorists, a mad ruler or a schemer set it off.
    source: pp. 16-17
    dice: 1d6
    mark: reconstructed
    notes: [world-ranges]
    rows:
      1-2:
        text: Biological Bomb
        detail: >-
          One germ warhead emptied the planet. The immune and the lucky outlasted it, and some of them came through changed.
          Think of I Am Legend or The Omega Man.
        carry: {sentient-species: 1, technology: 1, civilizations: -2}
        add: {genotypes: [Mutant]}
      3-4:
        text: Nuclear Bomb
        detail: >-
          Hydrogen bombs flattened the cities and poisoned the land around them.
          Think of The Day After, Beyond Thunderdome, A Boy and His Dog, OGRE or Gamma World.
        carry: {resources: -2, technology: -1, civilizations: -2}
        add: {genotypes: [Mutant]}
      5-6:
        text: Neutron Bomb
        detail: >-
          Radiation killed the people and spared their things. Many who felt well died weeks later; the rest know
          a hot spot when they see one.
        carry: {sentient-species: -1, resources: 1, technology: 1, civilizations: 1}
        add: {genotypes: [Mutant]}

  apocalypse-cosmic:
    title: Cosmic Destruction
    about: The blow came from space.
    source: pp. 18-19
    dice: 1d6
    mark: reconstructed
    notes: [world-ranges, swapped-fallout]
    rows:
      1-2:
        text: Alien Invasion
        detail: >-
          Invaders came for Earth's riches. They may since have sickened, left, or been ruined by their own war.
          Think of Independence Day, Battlefield Earth or War of the Worlds.
        carry: {time-frame: -3, sentient-species: 2, technology: 1}
        data: {suggests: [alien], outside-tech: true}
      3-4:
        text: Cosmic Radiation
        detail: >-
          A burst from space stripped the ozone. Green things came back within decades, stranger and more dangerous than before.
          Think of Inconstant Moon or Night of the Comet.
        carry: {time-frame: -3, sentient-species: 1, resources: -1, technology: 2}
        add: {genotypes: [Mutant]}
      5-6:
        text: Deep Impact
        detail: >-
          A rock from the sky brought quakes, eruptions and a long twilight. First the world froze, then it baked.
          Think of Lucifer's Hammer or The Hermit Thrush Sings.
        carry: {time-frame: 1, sentient-species: -1, resources: -1, technology: -3, civilizations: -2}

  apocalypse-supernatural:
    title: Supernatural Apocalypse
    about: Powers holy or unholy, or something that passes for them.
    source: pp. 20-21
    dice: 1d6
    mark: reconstructed
    notes: [world-ranges, swapped-fallout]
    rows:
      1-2:
        text: Return of the Old Ones
        detail: >-
          Elder gods broke loose and ruled, until a revolt locked them away again. They may not stay there.
          Think of H. P. Lovecraft.
        carry: {time-frame: 2, resources: -1, technology: -3, supernatural: 3}
        add: {genotypes: [Mutant]}
      3-4:
        text: Biblical Apocalypse
        detail: >-
          Judgement came, and the undecided were left a ruined Earth for a thousand years. Play at the start of that
          sentence, in its weary middle, or at its end when Satan is freed. Think of Left Behind or The Stand.
        carry: {time-frame: -3, sentient-species: -3, civilizations: 1, supernatural: 3}
      5-6:
        text: Zombie Apocalypse
        detail: >-
          The dead got up hungry. The living raid from walled towns or keep moving, and a few of the dead may be growing clever.
          Think of Dawn of the Dead, The Omega Man or Shaun of the Dead.
        carry: {time-frame: -3, resources: -1, civilizations: -1, supernatural: 1}

  apocalypse-technological:
    title: Technological Nightmare
    about: An invention got away from its makers.
    source: pp. 22-23
    dice: 1d6
    mark: reconstructed
    notes: [world-ranges]
    rows:
      1-2:
        text: A.I. Revolt
        detail: >-
          Thinking machines judged us obsolete. They may be outlawed now, or still roaming on errands of their own.
          Think of Terminator, The Matrix or Demon Seed.
        carry: {time-frame: -2, sentient-species: -3, technology: 3}
        add: {genotypes: [Bot]}
        data: {outside-tech: true}
      3-4:
        text: Grey Goo
        detail: >-
          Runaway nanites ate the world until pulse weapons and neutron bombs checked them. Tamer swarms linger in nanozones,
          and whoever can command one passes for a wizard. Think of Plague Year.
        carry: {time-frame: -3, sentient-species: 1, resources: -1}
        add: {genotypes: [Mutant]}
      5-6:
        text: Man-Made Biological Menace
        detail: >-
          A weapon, or a cure, escaped the laboratory. Few outlived it, and not all of those stayed human.
          Think of I Am Legend, The Omega Man or The Stand.
        carry: {time-frame: -3, sentient-species: 1, technology: 1, civilizations: -2}
        add: {genotypes: [Mutant]}

  apocalypse-things-fall-apart:
    title: Things Fall Apart
    about: The planet itself shrugged us off.
    source: pp. 24-25
    dice: 1d6
    mark: reconstructed
    notes: [world-ranges]
    rows:
      1-2:
        text: Biological Shift
        detail: >-
          Other living things caught up with us, and then took charge. Think of Planet of the Apes or The Seeds of Doom.
        carry: {sentient-species: 2, resources: 1}
        data: {suggests: [awakened-animal, awakened-plant]}
      3-4:
        text: Climate Shift
        detail: >-
          An age of ice, of fire or of both has come, or has only just gone.
          Think of The World in Winter, The Drowned World or The Day After Tomorrow.
        carry: {time-frame: -1}
      5-6:
        text: Geological Shift
        detail: >-
          The axis tipped. Floods and quakes redrew every map and buried nearly all that we had built, so any relic is priceless.
          Think of A Wrinkle in the Skin or Iceberg.
        carry: {time-frame: 1, sentient-species: -3, resources: -1, technology: -1, civilizations: -2}

notes:
  swapped-fallout:
    mark: ruling
    title: Whose Fallout is whose
    source: pp. 19 and 21
    text: >-
      On each of these pages two columns run together in our copy. We give the first Fallout block to Deep Impact and to
      the Zombie Apocalypse, since their lists of example settings also come first.
