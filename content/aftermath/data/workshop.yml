tables:
  vehicle-sizes:
    title: Vehicle sizes
    source: p. 91
    dice: none
    key: SIZE
    columns: [Land, Air, Water, Space]
    rows:
      0: [Motorcycle, Jet pack, Kayak, EVA suit]
      1: [Car, Glider, Motorboat, Space pod]
      2: [SUV, Light aircraft, Speedboat, Interceptor]
      3: [18-wheeler or tank, Jet fighter, PT boat, Fighter]
      4: [Super-heavy tank, Gunship, Escort, Gunboat]
      5: [Scout cybertank, Transport, Destroyer, Escort]
      6: [Assault cybertank, Bomber, Frigate, Frigate]

rules:
  workshop:
    # The last SIZE of each class.
    classes: {Small: 0, Standard: 6, Massive: 12}
    pool: 4
    base: {pow: 0, man: 1, spd: 0}
    man-cap: {from: 12, over: 3}
    flying: {modes: [air, space], speed: 2}
    ss: {base: 10, a-size: 3}
    strength-a-pow: 5
    upgrades: {a-size: 3, least: 1}
    armour-a-penalty: 4
    # How a vehicle is rolled. The book has no such rule: these shape the choice, never what is legal.
    random:
      modes: {land: {tl: 0, weight: 12}, water: {tl: 0, weight: 3}, air: {tl: 4, weight: 4}, space: {tl: 5, weight: 1}}
      sizes: [4, 6, 6, 4, 2, 1, 1]
      downgrades: [3, 3, 2]
      mounts: {front: 5, turret: 3, rear: 1, left: 1, right: 1}
      least: {man: 2, spd: 1}
      engines-from: 4
      before-engines:
        land: [Sledge, Chariot, Wagon, Battle wagon, Siege tower, Rolling fort, Rolling citadel]
        water: [Canoe, Rowing boat, Skiff, Longboat, Galley, War galley, Great ship]

figures:
  vehicle-pow-cap: {label: "A vehicle's POW can pass its SIZE by", value: 1, mark: ruling, note: vehicle-pow-cap}
  flying-speed:
    label: The SPD of air and space vehicles
    value: has twice the cap
    choices: [has twice the cap, is doubled, is at least 2]
    mark: house
    note: flying-speed

terms:
  POW: A vehicle's Power. It adds to the damage of vehicle weapons, and half of it to RAM.
  MAN: A vehicle's Maneuver. It takes this many actions a round.
  SPD: A vehicle's Speed. One Maneuver action moves it up to this many bands.
  SS: Superstructure, the Lifeblood of a vehicle.

summaries:
  vehicle-design:
    title: Designing a vehicle
    source: pp. 90-92
    notes: [vehicle-pow-cap, vehicle-rounding, vehicle-caps]
    text: |
      Choose a mode and a SIZE. Spend **{{ rules.workshop.pool }} + SIZE** points on POW, MAN and SPD, one for each +1.

      | | Starts at | At most |
      |---|---|---|
      | POW | {{ rules.workshop.base.pow }} | SIZE + {{ figure("vehicle-pow-cap") }} |
      | MAN | {{ rules.workshop.base.man }} | ({{ rules.workshop["man-cap"]["from"] }} − SIZE) ÷ {{ rules.workshop["man-cap"].over }}, rounded down |
      | SPD | {{ rules.workshop.base.spd }} | POW − half of SIZE, the half rounded down |

      - **RAM** is SIZE + half of POW, rounded up, and at least 1.
      - **SS** is {{ rules.workshop.ss.base }} + {{ rules.workshop.ss["a-size"] }} × SIZE.
      - **Upgrades:** {{ rules.workshop.upgrades["a-size"] }} × SIZE, at least {{ rules.workshop.upgrades.least }}, and one more for each downgrade.

notes:
  vehicle-pow-cap:
    mark: ruling
    title: The cap on POW
    source: p. 91
    text: The book caps POW at SIZE, yet its own worked example and two more stock vehicles have one point more. SIZE + 1 fits all seven.
  vehicle-rounding:
    mark: ruling
    title: Rounding in the workshop
    source: p. 91
    text: No rounding is given. RAM rounds up and the divisions in the caps round down, which gives every printed figure.
  vehicle-caps:
    mark: ruling
    title: When the caps are checked
    source: pp. 91, 132-133
    text: >-
      Check a cap after armour and treads have taken their toll, and before boosters and downgrades. The cap on SPD counts amplified POW.
      The three largest stock vehicles are legal in no other order. The workshop also refuses a MAN below 1, which would leave no actions.
  flying-speed:
    mark: lost
    title: The speed of air and space vehicles
    source: p. 91
    text: >-
      Beside the cap on SPD stands a line for air and space vehicles, of which an M, the word SPD and a 2 are left. We double the cap.
      It could also double the rating, or set a minimum; choose your reading as a figure.
  spacecraft-in-air:
    mark: lost
    title: Spacecraft in an atmosphere
    source: p. 90
    text: The book lets a space vehicle maneuver in air, with a drawback that cannot be read. The GM decides.
  vehicle-strength:
    mark: reconstructed
    title: A vehicle's Strength
    source: p. 91
    text: The formula survives under Power, with only the first letter of what it gives. We read Strength, for towing and lifting.
  massive-vehicles:
    mark: reconstructed
    title: Small and Massive vehicles
    source: pp. 90-91
    text: >-
      The three classes and their sizes survive. That a Massive vehicle treats Standard ones as Small is rebuilt from a few words.
      The cap on MAN would reach 0 at SIZE 10, so we never let it fall below the starting 1.
  random-vehicles:
    mark: house
    title: Rolling a vehicle
    text: >-
      The book has no table for this. The workshop favours smaller land vehicles, keeps aircraft to TL 4 and spacecraft to TL 5 unless you
      ask for one, and has its own names for vehicles below TL 4. All that it rolls is legal by the book.
