tables:
  radzone-radius:
    title: Rad-Zone Radius
    source: p. 88
    dice: 3d6
    notes: [radzone-dice]
    rows: {3-4: Direct contact, 5-7: 3d6 feet, 8-10: 3d6 yards, 11-13: 3d6x10 yards, 14-16: 3d6 miles, 17-18: 3d6x10 miles}
  radzone-intensity:
    title: Rad-Zone Intensity
    source: p. 88
    dice: 3d6
    notes: [radzone-dice]
    rows: {3-4: Intensity 1, 5-7: Intensity 2, 8-10: Intensity 3, 11-13: Intensity 4, 14-16: Intensity 5, 17-18: Intensity 6}
  radzone-type:
    title: Rad-Zone Type
    source: p. 88
    dice: 3d6
    notes: [radzone-dice]
    rows: {3-4: Paranormal, 5-7: Mutagenic, 8-13: Lethal, 14-16: Mutagenic, 17-18: Paranormal}

  nanozone:
    title: Nanozone Type
    source: p. 85
    columns: [Type, Size]
    rows:
      1-3: {text: [Grey Slime, 3d6 square feet], detail: "It eats d6 Lifeblood a turn from whatever it touches."}
      4-5: {text: [Warp Field, 3d6x10 acres], detail: "Roll a d6 on entering and at intervals after. A 1 brings a mutation, as a flaw."}
      6: {text: [Chaos Cloud, d6x10 ft radius], detail: A swarm on the move. It acts as a Grey Slime or as a Warp Field.}

  psychic-ranks:
    title: Psychic Power Ranks
    source: pp. 86, 163
    dice: none
    key: Wyrd rank
    columns: [Strongest effect]
    rows:
      0: {text: Detection only, detail: "A Mind roll senses psychic powers in use, and can follow their trail."}
      1: {text: Cantrip, data: {magnitude: 0}}
      2: {text: First Magnitude, data: {magnitude: 1}}
      3: {text: Second Magnitude, data: {magnitude: 2}}
      4+: {text: Third Magnitude, data: {magnitude: 3}}

catalogs:
  radiation:
    title: Kinds of radiation
    source: pp. 89-90
    layout: cards
    deck: gear
    notes: [radiation-headings]
    fields:
      resist: Resisted with
      damage: Damage
      short: Short term
      long: Long term
    entries:
      - name: Lethal
        resist: Strength
        damage: d6 + Intensity
        short: Roll above the Intensity on a d6. If you fail, your hair falls out over d6 days, and for d6 + Intensity days every roll is at minus the Intensity.
        long: If you fail, you are scarred inside and out. Take half the Intensity, rounded up, off your attributes, combat abilities or careers.
        source: p. 89
        notes: [radiation-gaps]
        data: {dice: d6, adds_intensity: true, hair_days: d6, sick_days: d6, lasting: scarred}
      - name: Mutagenic
        resist: Strength
        damage: Intensity
        short: Roll above the Intensity on a d6. If you fail, you gain a mutation as a flaw. The GM says when it shows, by the next adventure at the latest.
        long: If you fail, give up a Hero Point for good, or become a mindless monster.
        source: p. 89
        notes: [radiation-gaps]
        data: {dice: 0, adds_intensity: true, lasting: devolving}
      - name: Arcane
        text: Paranormal radiation, from stones steeped in ley lines.
        resist: Mind + Sorcerer
        damage: d6
        short: A Sorcerer who escapes the damage gains AP equal to the Intensity. Anyone who takes the damage lets off a spell of the GM's choosing, with a magnitude of half the Intensity, rounded down; 0 is a Cantrip.
        long: If you fail, you gain a mutation as a flaw.
        source: pp. 89-90
        notes: [paranormal-gaps]
        data: {dice: d6, career: Sorcerer, power: AP, lasting: mutated}
      - name: Psychic
        text: Paranormal radiation, from crystals full of the minds of the dead.
        resist: Mind + Wyrd
        damage: d6
        short: A Wyrd who escapes the damage gains PK equal to the Intensity. Anyone who takes the damage also suffers an effect as great as the Intensity, whose nature is lost.
        long: If you fail, you gain the flaw Psychic Trauma.
        source: pp. 89-90
        notes: [paranormal-gaps]
        data: {dice: d6, career: Wyrd, power: PK, lasting: traumatised}

rules:
  nanozones: {slime_damage: d6, slime_regrows: 2, warp_mutates: 1, warp_interval: 10}
  psychics: {healing_die: 6}

figures:
  radiation-test: {label: The hourly roll against radiation, value: Strength less Intensity, choices: [Strength less Intensity, Strength alone], mark: house, note: radiation-test}
  warp-interval: {label: Unit of a Warp Field's interval, value: minutes, choices: [turns, minutes, hours, yards], mark: house, note: warp-field-gaps}

terms:
  PK: Psychic power, which a Wyrd spends as a Sorcerer spends Arcane Power.
  Psychic Trauma: "A flaw: a disorder of the mind, chosen by the GM, from a psychic overload."

summaries:
  radiation:
    title: Radiation
    mark: reconstructed
    notes: [radiation-test, radiation-gaps]
    source: pp. 88-90
    text: |
      **Each hour,** roll to resist, less the Intensity, or take damage. Armour is no help.

      | Kind | Resist with | Damage |
      |---|---|---|
      | Lethal | Strength | d6 + Intensity |
      | Mutagenic | Strength | Intensity |
      | Paranormal | Mind + Sorcerer or Wyrd | d6 |

      **Short term:** after lethal or mutagenic damage, roll *above* the Intensity on a d6.

      **Long term:** when the adventure ends, *equal or beat* the strongest Intensity met, on a d6.
  psychic-powers:
    title: Psychic powers
    notes: [trauma-roll]
    source: pp. 86-87, 163
    text: |
      - They work as sorcery does, paid for with PK.
      - Rank 0 only detects. Ranks 1 to 4 reach Cantrips, then the First, Second and Third Magnitudes.
      - Casting requirements never lower the cost.
      - **Healing** restores 1d6 Lifeblood for each magnitude.
      - Taken **below 0 Lifeblood** by psychic damage? Roll Mind, less the points below 0, or gain Psychic Trauma.

notes:
  radzone-dice: {mark: ruling, title: Dice for rad-zones, source: "pp. 88, 163", text: "The chapter and the reference sheet both say two dice, but the rows run from 3 to 18. We roll three, once for each column."}
  radiation-test: {mark: lost, title: The hourly roll against radiation, source: p. 88, text: "A roll for each hour survives, with the initials of Strength and Intensity. We subtract the Intensity, as the paranormal roll does, and use the Mind roll in its place in paranormal zones. We read the remark on armour as saying that it does not help."}
  radiation-gaps: {mark: reconstructed, title: Radiation's lasting effects, source: p. 89, text: "The dice are printed. The size of the sickness penalty, the rounding of lost points and the timing of a mutation are our readings. The tool makes one short-term roll for an exposure, and only if it did damage."}
  paranormal-gaps: {mark: reconstructed, title: Paranormal radiation, source: pp. 89-90, text: "We read the power gained as 1 point for each level of Intensity, up to the usual total. An arcane zone's wild spell seems to strike others as well as Sorcerers, as the psychic rule's broken sentence has the same shape. What a psychic zone does to those who fail is lost. The advice for worlds with no supernatural powers is pieced together from initials."}
  radiation-headings: {mark: ruling, title: Paranormal effects on the reference sheet, source: p. 163, text: "The sheet lists arcane short-term and psychic long-term effects twice each. The chapter has all four pairings, and we follow it."}
  slime-gaps: {mark: lost, title: Grey Slime, source: p. 85, text: "What restores the Lifeblood that it eats, how fast it gets through bone and metal, and which attacks can hurt it are unreadable."}
  warp-field-gaps: {mark: lost, title: Time in a Warp Field, source: p. 86, text: "The roll is repeated every 10 of some unit, and the result of 2 to 6 is lost. We count minutes, and let 2 to 6 do nothing."}
  trauma-roll: {mark: reconstructed, title: The roll against Psychic Trauma, source: "pp. 87, 163", text: "The Mind roll is certain. Of its modifier only a comparison with 0 survives, which we read as a penalty equal to the Lifeblood below 0."}
  psychic-costs: {mark: borrowed, title: Using a psychic power, source: pp. 86-87, text: "The book sends you to chapter 8 of Barbarians of Lemuria for the cost and difficulty of each magnitude, and for how power returns. Enter those yourself. The roll of Mind + rank comes from that game, and the tool takes the cost whether or not it succeeds."}
