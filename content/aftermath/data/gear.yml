catalogs:
  gear:
    title: Gear
    source: pp. 115-120
    deck: gear
    fields:
      use: {label: Use, filter: true}
      rarity: {label: Rarity, filter: true}
      tl: {label: TL, type: number, filter: true}
      cost: {label: EP, type: number}
    # top_tl: also made at every tech level up to that one. powered: it needs a source of power. helps: its bonus to a roll.
    entries:
      - {name: Augmentek, use: Medicine, rarity: Unique, tl: 6, cost: 8, source: p. 115, text: "A mechanical or vat-grown body part. Fitting it takes a Dok, the time between adventures and 2 Advancement Points."}
      - {name: Batteries, use: Tools, rarity: Uncommon, tl: 4, cost: 2, source: p. 116, text: Spares. Use them up to cancel one power drain., data: {top_tl: 6}}
      - {name: Book, use: Knowledge, rarity: Uncommon, tl: 3, cost: 2, source: p. 116, text: "Name its subject when you buy it. Once an adventure it gives +3 to a roll on that subject.", data: {helps: {"Its subject, once an adventure": 3}}}
      - {name: Chain, use: Tools, rarity: Common, tl: 3, cost: 1, source: p. 116, text: "2d6 feet of it. It binds things, swings as a flail, or wraps round you for 1 AV and -1 Agility."}
      - {name: Chemistry set, use: Knowledge, rarity: Rare, tl: 4, cost: 4, source: p. 116, text: +1 to rolls that involve chemistry., data: {helps: {Chemistry: 1}}}
      - {name: Cloaking device, use: Stealth, rarity: Unique, tl: 6, cost: 8, source: p. 116, text: "Bends light round the wearer: +9 to hide, or +6 with the eyes left bare. Fully covered, you are blind unless you see beyond visible light.", notes: [gear-gaps], data: {powered: true, helps: {"Hiding, fully covered": 9, "Hiding, with the eyes bare": 6}}}
      - {name: Climbing gear, use: Travel, rarity: Uncommon, tl: 4, cost: 2, source: p. 116, text: +1 to climb., data: {helps: {Climbing: 1}}}
      - {name: Fine clothing, use: Social, rarity: Rare, tl: 2, cost: 4, source: p. 116, text: +1 in dealings with those who care how you dress., data: {helps: {Impressing someone: 1}}}
      - {name: Cooking gear, use: Survival, rarity: Common, tl: 3, cost: 1, source: p. 116, text: Pans and seasonings. +1 to cook., data: {top_tl: 6, helps: {Cooking: 1}}}
      - {name: Personal comm-unit, use: Signals, rarity: Uncommon, tl: 4, cost: 2, source: p. 116, text: "A walkie-talkie or an earpiece. It reaches others like it d6 miles off, as the land allows.", notes: [gear-gaps], data: {top_tl: 6, powered: true}}
      - {name: Portable comm-unit, use: Signals, rarity: Rare, tl: 4, cost: 4, source: p. 117, text: A backpack radio that reaches d6x100 miles., notes: [gear-gaps], data: {top_tl: 6, powered: true}}
      - {name: Compass, use: Travel, rarity: Common, tl: 3, cost: 1, source: p. 117, text: +3 to find your way., data: {helps: {Finding the way: 3}}}
      - {name: Fire starter, use: Survival, rarity: Common, tl: 0, cost: 1, source: p. 118, text: "Flint, matches or a laser lighter. A Mind roll gets a fire going; a Calamitous Failure is the end of the starter.", notes: [gear-gaps, gear-tech-levels], house: [tl], data: {top_tl: 6}}
      - {name: Fishing gear, use: Survival, rarity: Common, tl: 1, cost: 1, source: p. 118, text: "Line, hooks and bait. +1 to fish.", data: {helps: {Fishing: 1}}}
      - {name: Fuel, use: Travel, rarity: Rare, tl: 4, cost: 4, source: p. 118, text: Gets a vehicle moving again when the GM says that its tank is dry.}
      - {name: Gas mask, use: Protection, rarity: Common, tl: 4, cost: 1, source: p. 118, text: Stops most poisons in the air.}
      - {name: Biological gas mask, use: Protection, rarity: Uncommon, tl: 5, cost: 2, source: p. 118, text: Stops airborne poisons and germs.}
      - {name: Molecular gas mask, use: Protection, rarity: Rare, tl: 6, cost: 4, source: p. 118, text: Lets through nothing but oxygen., notes: [gear-gaps]}
      - {name: Geiger counter, use: Protection, rarity: Uncommon, tl: 4, cost: 2, source: p. 118, text: Finds a rad-zone and reads its Intensity., data: {powered: true}}
      - {name: Holo projector, use: Stealth, rarity: Rare, tl: 6, cost: 4, source: p. 118, text: "Records a thing of up to SIZE 2 and projects its image. Seeing through it is a Tough Mind roll.", data: {powered: true}}
      - {name: Infiltration gear, use: Stealth, rarity: Uncommon, tl: 3, cost: 2, source: p. 118, text: Soft shoes and a disguise kit. +1 to sneak in., data: {top_tl: 5, helps: {Sneaking in: 1}}}
      - {name: High-tech infiltration gear, use: Stealth, rarity: Rare, tl: 5, cost: 4, source: p. 118, text: "The same kit with electronics added, so that its +1 also serves against high-tech security.", notes: [gear-gaps], data: {powered: true, helps: {Sneaking in: 1}}}
      - {name: Torches, use: Survival, rarity: Common, tl: 0, cost: 1, source: p. 118, text: "A bundle of d6. One goes out if it is dropped, or on any Calamitous Failure.", notes: [gear-gaps, gear-tech-levels], house: [tl]}
      - {name: Flashlight, use: Survival, rarity: Uncommon, tl: 4, cost: 2, source: p. 118, text: A light that runs on batteries., notes: [gear-gaps], data: {top_tl: 5, powered: true}}
      - {name: Everlasting light, use: Survival, rarity: Rare, tl: 6, cost: 4, source: p. 118, text: Shines until someone destroys it., notes: [gear-gaps]}
      - {name: Manacles, use: Tools, rarity: Uncommon, tl: 3, cost: 2, source: p. 118, text: Escaping is harder by 1 for each of their tech levels above 3., notes: [gear-gaps], data: {top_tl: 6}}
      - {name: Medi-pack, use: Medicine, rarity: Uncommon, tl: 4, cost: 2, source: p. 118, text: "Needles, bandages and supplies for d6 uses. +1 to medical rolls, and 1 more Lifeblood healed.", notes: [gear-gaps, gear-tech-levels], house: [tl], data: {top_tl: 6, helps: {Medicine: 1}}}
      - {name: Mirror, use: Signals, rarity: Common, tl: 3, cost: 1, source: p. 118, text: A small hand mirror.}
      - {name: Musical instrument, use: Social, rarity: Uncommon, tl: 2, cost: 2, source: p. 119, text: Any kind. You need one to perform., data: {top_tl: 6}}
      - {name: Fine musical instrument, use: Social, rarity: Rare, tl: 2, cost: 4, source: p. 119, text: +1 to perform with it., data: {top_tl: 6, helps: {Performing: 1}}}
      - {name: Portable distiller, use: Survival, rarity: Rare, tl: 5, cost: 4, source: p. 119, text: Makes a day's clean water for d6 people., data: {powered: true}}
      - {name: Psycho-active talisman, use: Knowledge, rarity: Rare, tl: 4, cost: 4, source: p. 119, text: "A crystal that stores psychic power for a Wyrd to spend. It starts each adventure full.", notes: [talisman-capacity]}
      - {name: Resourceful Pack, use: Tools, rarity: Rare, tl: 4, cost: 4, source: p. 119, text: "Spend a Hero Point and roll, to find that you packed just the thing."}
      - {name: Riding gear, use: Travel, rarity: Uncommon, tl: 3, cost: 2, source: p. 119, text: Saddle and tack. +1 to control a mount., data: {top_tl: 6, helps: {Riding: 1}}}
      - {name: Massive riding gear, use: Travel, rarity: Rare, tl: 3, cost: 4, source: p. 119, text: "Howdah, goads and chains. +1 to control a massive mount.", data: {top_tl: 6, helps: {Riding a massive beast: 1}}}
      - {name: Re-breather, use: Protection, rarity: Rare, tl: 4, cost: 4, source: p. 120, text: "Recycles your breath: a backpack at TL 4, far smaller at TL 6. A double 1 or 2 on any roll leaves d6 minutes of air.", notes: [gear-gaps], data: {top_tl: 6}}
      - {name: Rope, use: Tools, rarity: Common, tl: 2, cost: 1, source: p. 120, text: 30 ft of natural fibre. It snaps on a Calamitous Failure.}
      - {name: Polymer rope, use: Tools, rarity: Rare, tl: 4, cost: 4, source: p. 120, text: 30 ft of man-made fibre that is harder to snap., notes: [gear-tech-levels], house: [tl]}
      - {name: Survival gear, use: Survival, rarity: Common, tl: 1, cost: 1, source: p. 120, text: "Waterskin, dried food, thread and such for one person. +1 to survive in the wild.", data: {helps: {Surviving in the wild: 1}}}
      - {name: Basic tool, use: Tools, rarity: Common, tl: 3, cost: 1, source: p. 120, text: "One hand tool, such as a hammer.", data: {top_tl: 6}}
      - {name: Tool kit, use: Tools, rarity: Rare, tl: 3, cost: 4, source: p. 120, text: Every hand tool that a Mek needs., data: {top_tl: 6}}
      - {name: Power tool, use: Tools, rarity: Rare, tl: 4, cost: 4, source: p. 120, text: "One drill, sander or the like. Roll for what it runs on.", data: {top_tl: 6, powered: true, rolls: power-tool-source}}
      - {name: Trained animal, use: Signals, rarity: Rare, tl: 2, cost: 4, source: p. 120, text: "A pigeon, hawk or monkey that knows d3 tricks, such as carrying word, scouting or fetching.", notes: [gear-gaps], data: {alive: true}}
      - {name: Vehicle, use: Travel, rarity: Unique, tl: 0, cost: 8, source: p. 120, text: "Ask the GM first, then design it in the workshop, where tech level limits what it can have. Save it there, and add it from the sheet's gear.", data: {vehicle: true}}
      - {name: Watch, use: Knowledge, rarity: Uncommon, tl: 4, cost: 2, source: p. 120, text: Tells the time.}
      - {name: Writing gear, use: Knowledge, rarity: Common, tl: 4, cost: 1, source: p. 120, text: "Paper, pens, pencils and ink."}

notes:
  gear-gaps:
    mark: reconstructed
    title: Gear with gaps in its text
    source: pp. 116-120
    text: The numbers on these items are printed, but words around them are lost, such as a unit of distance, the name of a grade, or the case in which a bonus applies. We filled them with the plainest reading.
  gear-tech-levels:
    mark: house
    title: Gear with no tech level
    source: pp. 117-120
    text: No tech level is readable for fire starters, torches, medi-packs, polymer rope, or most drugs and poisons. Ours are house values, so that shops and hoards can place them.
  talisman-capacity:
    mark: lost
    title: What a talisman holds
    source: p. 119
    text: The figure 3 survives beside PK, but not whether it is the capacity or a rate of charging.
