tables:
  tech-levels:
    title: Tech Levels
    source: p. 103
    dice: none
    key: TL
    columns: [Age]
    rows:
      0: Stone Age
      1: Bronze Age
      2: Iron Age
      3: Renaissance
      4: Early 20th century, from the late 1800s to 1965
      5: Present day and near future
      6: Far future, from the 22nd century
  market-places:
    title: Rarity by Settlement
    source: pp. 30-31
    dice: none
    key: Market
    columns: [Rarity]
    notes: [settlement-rarity]
    rows:
      Main settlement: {text: As listed, data: {shift: 0}}
      Village of a town: {text: One step rarer, data: {shift: 1}}
      Town of a city-state: {text: One step rarer, data: {shift: 1}}
      Village of a city-state: {text: Two steps rarer, mark: reconstructed, data: {shift: 2}}
      Capital of a nation: {text: "One step commoner, down to Common", data: {shift: -1}}
  power-tool-source:
    title: Power Tool Source
    source: p. 120
    rows:
      1: Mains cord
      2-3: Gas
      4-6: {text: Batteries, mark: reconstructed, notes: [gear-gaps]}
  augmentek-upgrades:
    title: Augmentek Upgrades
    source: p. 115
    dice: none
    key: Function
    columns: [Gives, Mek rank, More Advancement Points]
    notes: [augmentek-gaps]
    rows:
      Enhanced: ["+1 or 10% to one function, or a Common item built in", "1", "2"]
      Superior: ["A bonus die or 30% to one function, or an Uncommon item built in", "2", "4"]
      Unique: ["An ability from the mutation tables, or a Rare or Unique item built in", "3", "6"]

catalogs:
  customisations:
    title: Customisations
    source: pp. 104, 170
    fields:
      cost: {label: EP, type: number}
    # `needs` is a figure that the item must have. The other keys are added to its figures.
    entries:
      - {name: Ornament, cost: 1, text: "For show, though the GM may let it impress someone."}
      - {name: +1 to rolls, id: accuracy, cost: 2, text: "A laser sight, say, or a better grip.", data: {to_hit: 1}}
      - {name: +1 damage, id: damage, cost: 2, text: One way to better a function by 1., data: {needs: damage, bonus: 1}}
      - {name: +10% range, id: range, cost: 2, text: One way to better a function by a tenth., data: {needs: range, range_percent: 10}}
      - {name: Better function, cost: 2, text: +1 or 10% to any other thing that the item does.}
      - {name: Minor function, cost: 2, text: "Something new and small, such as an infrared sight."}
      - {name: Hardened, cost: 2, text: "+1 against one kind of wear or damage, such as a tough casing or a bulletproof windshield."}

rules:
  equipment:
    cost: {Free: 0, Common: 1, Uncommon: 2, Rare: 4, Unique: 8}
    find: {Common: Easy, Uncommon: Hard, Rare: Demanding}
    haggle_step: 3
    pack: {Common: 6, Uncommon: 9, Rare: 12, Unique: 15}
    makers: [mek, juicer]
  # House lists for equipping a character in one tap: what each career reaches for, best first.
  kits:
    anyone: [survival-gear, fire-starter, rope, medi-pack, torches, compass, gas-mask, fishing-gear, personal-comm-unit, geiger-counter, flashlight, cooking-gear, riding-beast, mirror, healing-drug, watch, draught-animal, harmful-poison, hallucinogen, knockout-poison, resourceful-pack]
    air-rider: [compass, personal-comm-unit]
    barbarian: [survival-gear]
    beast-master: [trained-animal, rope]
    beast-rider: [riding-beast, riding-gear]
    courtesan: [fine-clothing, mirror]
    dok: [medi-pack, healing-drug]
    gladiator: [small-shield]
    gunslinger: [reload]
    hunter: [survival-gear, rope]
    juicer: [chemistry-set, knock-out-drug]
    mek: [tool-kit, basic-tool]
    miner: [torches, basic-tool]
    preacher: [book]
    professional: [writing-gear, book]
    punisher: [manacles, chain]
    road-warrior: [basic-tool, fuel]
    rocker: [musical-instrument]
    scavenger: [climbing-gear, geiger-counter]
    shade: [infiltration-gear, harmful-poison]
    soldier: [frag-grenade, gas-mask]
    sorcerer: [book]
    tradesman: [basic-tool]
    warlord: [fine-clothing, personal-comm-unit]
    wave-rider: [fishing-gear, compass]
    wise-one: [book, writing-gear]
    wyrd: [psycho-active-talisman]

terms:
  EP: Equipment points. They buy gear, and are rolled afresh for each adventure.
  TL: Tech level, from 0 for the Stone Age to 6 for the far future.

summaries:
  trading:
    title: Buying and selling
    source: pp. 104-105, 170
    text: |
      Roll Mind or Appeal, with a career if the GM agrees.

      | Rarity | EP | To find |
      |---|---|---|
      | Common | {{ rules.equipment.cost.Common }} | {{ rules.equipment.find.Common }} |
      | Uncommon | {{ rules.equipment.cost.Uncommon }} | {{ rules.equipment.find.Uncommon }} |
      | Rare | {{ rules.equipment.cost.Rare }} | {{ rules.equipment.find.Rare }} |
      | Unique | {{ rules.equipment.cost.Unique }} | Only if the GM placed it |

      - **Haggle:** 1 EP off for each full {{ rules.equipment.haggle_step }} points above the target, down to half price.
      - **Sell:** full value on a success, half on a failure.

notes:
  one-tap-kits: {mark: house, title: Gear that is chosen for you, source: p. 104, text: "The book has players choose their own gear. When a tool spends points for you, it follows our own list for each career, puts at most a third of the points into one weapon or piece of armour, and keeps to what the world can make today and what your flaws let you use. Choosing for yourself, you may buy anything up to the Final Age's tech level."}
  hirelings: {mark: ruling, title: How long a specialist stays, source: pp. 122 and 125, text: "No term is readable. A sheet keeps a specialist until the adventure ends, and a Slave for as long as the points are paid."}
  settlement-rarity: {mark: reconstructed, title: Rarity in small and great settlements, source: pp. 30-31, text: "The step for a city-state's villages is lost; we take two. An item that is shifted is both found and priced at its new rarity, and one pushed past Unique is not to be had."}
  half-prices: {mark: ruling, title: Half of an odd price, source: "pp. 105, 170", text: "The book does not say how to round. A haggled price rounds up, so that it never falls below half, and a failed sale rounds down."}
  augmentek-gaps: {mark: reconstructed, title: Augmentek's upgrades, source: p. 115, text: "Each grade shows a figure beside the word Mek, which we read as the rank needed. Limits on the Unique grade, and on how many upgrades a part can take, are lost."}
  making-items: {mark: lost, title: Making items, source: p. 105, text: "Items are made with the Alchemy rules of Barbarians of Lemuria, which you need for the rolls and the time. An item's rarity is its grade there. The upkeep tool records what a Mek or Juicer has made."}
