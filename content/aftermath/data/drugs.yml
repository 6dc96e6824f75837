# A row with a `tl` is also for sale. `several` rows roll on their own table again, reading 12 as 11.
tables:
  drug-effect:
    title: Drug
    source: p. 117
    dice: 2d6
    columns: [Drug, Rarity]
    mark: reconstructed
    notes: [drug-names, gear-tech-levels]
    rows:
      2: {text: [Wonder Drug, Unique], detail: "Cures any disease, heals Lifeblood and gives a protection whose terms are lost.", data: {tl: 6}}
      3: {text: [Attribute Enhancer, Rare], detail: +1 to one attribute for d6 hours., data: {tl: 5}}
      4: {text: [Hallucinogen, Uncommon], detail: "Visions for d6 hours, of the GM's devising.", data: {tl: 0}}
      5: {text: [Knock-Out Drug, Uncommon], detail: Each dose brings d6 hours of unconsciousness., data: {tl: 3}}
      6: {text: [Anti-Radiation Drug, Rare], detail: +3 to resist radiation for a day., data: {tl: 4}}
      7: {text: [Common Remedy, Common], detail: "A laxative or some such. A dose lasts d6 hours.", data: {tl: 1}}
      8: {text: [Antibiotic, Rare], detail: +3 to resist disease for a day., data: {tl: 4}}
      9: {text: [Healing Drug, Rare], detail: Restores d6 Lifeblood., data: {tl: 5}}
      10: {text: [Blood Clotting Agent, Uncommon], detail: +2 Lifeblood for a day., mark: house, data: {tl: 4}}
      11: {text: [Custom Drug, Varies], detail: "Whatever the GM dreams up, such as a balm for breathing under water."}
      12: {text: [Multi-Purpose Drug, Unique], detail: "Has d3 of the effects above. Read any further 12 as 11.", data: {several: d3}}
  drug-delivery:
    title: Drug Delivery
    source: p. 117
    dice: 2d6
    rows:
      2-3: Topical
      4-7: Oral
      8-11: {text: Injected, mark: reconstructed, notes: [drug-names]}
      12: Suppository
  poison:
    title: Poison
    source: p. 119
    dice: 2d6
    columns: [Poison, Rarity]
    mark: reconstructed
    notes: [poison-names, gear-tech-levels]
    rows:
      2: {text: [Paralytic Poison, Rare], detail: "Drains d6 Strength, and paralyses at 0. After d6 hours it comes back a point at a time.", data: {tl: 0, drains: d6, hours: d6}}
      3: {text: [Blinding Poison, Rare], detail: Blind for d6 hours., data: {tl: 0, state: blind, hours: d6}}
      4-5: {text: [Knockout Poison, Uncommon], detail: "Pass a Tough Strength roll, or lie senseless for d6 hours.", data: {tl: 0, test: Tough, state: unconscious, hours: d6}}
      6-7: {text: [Anti-Toxin, Uncommon], detail: Counters a poison., data: {tl: 2, state: cured}}
      8-9: {text: [Harmful Poison, Common], detail: Costs d6 Lifeblood., data: {tl: 0, damage: d6}}
      10: {text: [Deadly Poison, Uncommon], detail: Costs 2d6 Lifeblood., data: {tl: 0, damage: 2d6}}
      11: {text: [Fatal Poison, Rare], detail: "Pass a Tough Strength roll, or die. A survivor loses 2d6 Lifeblood.", data: {tl: 0, test: Tough, state: dead, damage: 2d6}}
      12: {text: [Potent Poison, Varies], detail: "Roll again, reading 12 as 11. The GM says how it is stronger.", mark: lost, data: {several: 1}}

rules:
  drugs: {doses: d6}

notes:
  drug-names: {mark: reconstructed, title: The names of drugs, source: p. 117, text: "Nearly all are rebuilt from their initials and effects. The clotting agent's rarity is lost, and Uncommon is a house value."}
  poison-names: {mark: reconstructed, title: The poison table, source: p. 119, text: "The dice are inferred from the rows, and the names from their initials and effects. What makes a potent poison stronger is lost. So are the units of a paralytic's duration, which we take as hours, and of the recovery from it."}
