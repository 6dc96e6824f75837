catalogs:
  characters:
    title: Characters
    source: The Omen
    layout: cards
    deck: characters
    fields:
      band: {label: Band, filter: true}
      grade: {label: Grade, filter: true}
      ap: {label: AP, type: number}
      movement: {label: Movement, type: number}
      power: {label: Power, type: number}
      fighting: {label: Fighting, type: number}
      shooting: {label: Shooting, type: number}
      wits: {label: Wits, type: number}
      nerves: {label: Nerves, type: number}
      armour: Armour
      weapons: {label: Weapons, type: list}
      skills: {label: Skills, type: list}
    entries:
      - {name: Edinson, band: Locusts, grade: Green, source: Characters, data: {spare_armour: medium},
         ap: 2, movement: 2, power: 3, fighting: 2, shooting: 2, wits: 4, nerves: 2,
         armour: Light armour, weapons: [Auto pistol, Medium melee], skills: [Survival],
         text: "The tribe is all that he remembers. He assists its Chron, a historian and seer, and can read and write a
           little. His calm and his ready tongue get him called a coward, as does the medium armour that his player may
           choose instead. He carries binoculars and a data scroll."}
      - {name: Yata, band: Locusts, grade: Trained, source: Characters,
         ap: 2, movement: 2, power: 3, fighting: 3, shooting: 1, wits: 3, nerves: 3,
         armour: No armour, weapons: [Medium melee, Small melee, Small melee, Revolver], skills: [Survival],
         text: "Scarred, and stolen young from wind-farmers. Her partner Magnum was killed soon after their son's birth, and
           the tribe took the boy. She misses him, stays loyal, and lives for training. She talks hotly, fights coldly, and
           trusts a blade over a gun and speed over armour."}
      - {name: Melky, band: Locusts, grade: Trained, source: Characters,
         ap: 2, movement: 2, power: 2, fighting: 3, shooting: 1, wits: 2, nerves: 2,
         armour: Light armour, weapons: [Revolver, Small melee], skills: [Survival],
         text: "Near thirty, the eldest, with many failed ordeals behind him and probably no more to come. Nobody knows his
           ancestry. Equal in law and shunned in practice, he angers quickly and looks after himself first."}
      - {name: Emaly, band: Locusts, grade: Trained, source: Characters,
         ap: 3, movement: 2, power: 2, fighting: 3, shooting: 1, wits: 3, nerves: 3,
         armour: Light armour, weapons: [Hunting rifle, Small melee, Small melee, Small melee], skills: [Survival],
         text: "Born to the tribe, and famous for lone harvest raids that have won her a household of men from other tribes.
           The elders are weighing her as a future chieftain. They have not told her so, but her partners hear things."}
      - {name: Old Timson, band: Trappers, grade: Veteran, source: Trappers, notes: [trappers],
         ap: 2, movement: 3, power: 2, fighting: 3, shooting: 2, wits: 3, nerves: 3,
         armour: No armour, weapons: [Break action rifle, Small melee],
         text: "The cannibals' leader, blank-faced and weathered, who spits his opinions. He cares only to stay alive. He has
           betrayed better friends than these, and eaten some."}
      - {name: Alexis, band: Trappers, grade: Trained, source: Trappers, notes: [trappers],
         ap: 2, movement: 3, power: 2, fighting: 2, shooting: 3, wits: 3, nerves: 3,
         armour: No armour, weapons: [Break action rifle],
         text: "Timson saved her from cold and hunger, and she has been devoted to him ever since. Now and then she frees a
           person from the traps in secret, and feels a traitor for it."}
      - {name: Boy, id: the-boy, band: Trappers, grade: Green, source: Trappers, notes: [trappers],
         ap: 2, movement: 3, power: 2, fighting: 2, shooting: 1, wits: 2, nerves: 2,
         armour: No armour, weapons: [Bow],
         text: "The Boys are three runaways from a caravan, two brothers and a friend, barely twenty. Timson took them on when
           he found their clumsy man-traps. They are also his larder against a bad season."}
      - {name: Mountain Screamer, band: Beasts, grade: Beast, source: Caravan Ploy,
         ap: 4, movement: 8, power: 2, fighting: 3, wits: 3, nerves: 3,
         armour: No armour, weapons: [Unarmed],
         text: "The mountain lion's heir, which hunts in packs and rules these hills. Leather workers prize its pelt."}
      - {name: Narco gun Hunter, band: Stitchmen, grade: Elite, source: Caravan Ploy, data: {mate: true},
         ap: 4, movement: 3, power: 3, fighting: 3, shooting: 3, wits: 3, nerves: 4,
         armour: Light armour, weapons: [Narco gun, Assault carbine],
         text: "One of the Darlings, two Stitchmen stolen as babies and paired by their Overseer. They hunt together, by
           trickery, and even take their surgical upgrades together. If one is killed, the other falls into a frenzy."}
      - {name: Net gun Hunter, band: Stitchmen, grade: Elite, source: Caravan Ploy, data: {mate: true},
         ap: 4, movement: 3, power: 3, fighting: 3, shooting: 3, wits: 3, nerves: 4,
         armour: Light armour, weapons: [Net gun, Assault carbine],
         text: "The other Darling. Both dress their armour as a Caravaneer's and hide their carbines under blankets. In a frenzy,
           a Hunter takes no Nerves tests and fights to the death."}
      - {name: Reclaimer, band: Reclaimers, grade: Green, source: The Omen,
         ap: 2, movement: 3, power: 2, fighting: 1, shooting: 2, wits: 3, nerves: 3,
         armour: Medium armour, weapons: [Laser rifle],
         text: "A robed devotee of old technology, whose rebreather ends each sentence in a hiss and a click."}
      - {name: Plasma Reclaimer, band: Reclaimers, grade: Green, source: The Omen,
         ap: 2, movement: 3, power: 2, fighting: 1, shooting: 2, wits: 3, nerves: 3,
         armour: Medium armour, weapons: [Plasma caster],
         text: "The one Reclaimer in four who carries a plasma caster."}

notes:
  trappers:
    mark: ruling
    title: The trappers
    source: Trappers
    text: >-
      The text counts four trappers, and the cast has five: Timson, Alexis and three Boys. We field five. Two have "basic
      rifles", which we take for break action rifles in the hands of Timson and Alexis. Timson's knife is the blade that he whets. No armour is mentioned.
