tables:
  vehicle-ranges:
    title: Range bands
    source: p. 94
    dice: none
    key: Range
    columns: [Band, About, What it is like]
    rows:
      0: [CQB, 10 ft, Close enough to ram or jump aboard]
      1: [Short, 100 ft, Small arms are at their deadliest]
      2: [Small arms, 300 ft, "Most gunfights: aim and cover count"]
      3: [Sniper, 600 ft, Snipers and heavy guns]
      4: [Visual, As far as you see, Guided weapons and the very best rifles]
      5: [Sensor, Out of sight, Instruments and missiles]
  terrain:
    title: Terrain types
    source: p. 101
    dice: 2d6
    columns: [Terrain, Visibility, Crash]
    rows:
      2-3: {text: ["Forest, jungle", "0", "1"], data: {stops_treads: true}}
      4-5: [Buildings, "2", "3"]
      6-7: [Rolling plains, "4", "3"]
      8-9: [Hills, "3", "3"]
      10: {text: [Swamp, "3", "2"], data: {stops_treads: true}}
      11-12: {text: ["Roll again, with a modifier", "–", "–"], then: [terrain, terrain-modifier]}
  terrain-modifier:
    title: Terrain modifiers
    source: p. 101
    dice: d6
    columns: [Modifier, Visibility, Crash]
    notes: [terrain-gaps]
    rows:
      1-2: {text: [Cluttered terrain, "–", "-1"], mark: reconstructed}
      3-4: [Road, "–", "+1"]
      5-6: {text: [Fog or low cloud, d3-1, "–"], mark: reconstructed}
  vehicle-casualties:
    title: Crew casualties
    source: p. 100
    dice: none
    key: Crew lost
    columns: [State, Effect]
    notes: [crew-casualties]
    rows:
      25%: {text: [Crew disrupted, All the vehicle's rolls are at -1], data: {lost: 25, modifier: -1}}
      50%: {text: [Heavy casualties, All its rolls have a Penalty Die], data: {lost: 50, bonus: -1}}
      75%: {text: [Skeleton crew, "As above, and POW and MAN are halved"], data: {lost: 75, halved: [pow, man]}}

catalogs:
  vehicle-actions:
    title: Vehicle actions
    source: pp. 98-99 and 167
    layout: cards
    deck: vehicles
    fields:
      limit: Limit
    entries:
      - {name: Attack, limit: Each weapon once a round, notes: [vehicle-attack-roll], text: "Fire one weapon, and one more for each ARGOS."}
      - {name: Brace for Impact, id: brace, limit: Once a round, text: "For the rest of the round, halve damage to the crew and casualties among them, rounding down."}
      - {name: Damage Control, limit: Each kind once a round, notes: [small-repairs], text: "The crew of a vehicle of SIZE 5 or more mends d6 SS, or brings back 2d6% of its number, or restores 1 point of a rating, or repairs one system. On a smaller vehicle the characters must do it, with a fitting roll."}
      - {name: Escape, limit: At Sensor range, text: "If no enemy is nearer than the CQB band, pass a Vehicle Test to leave the fight. If one is nearer, move it away from you by as many bands as your SPD."}
      - {name: Evasive Maneuvers, id: evade, text: Pass a Vehicle Test for +1 Defence until your next turn begins.}
      - {name: Intercept, limit: An ally in your band or the next, text: "Pass a Vehicle Test to come between the ally and one enemy, who must engage you until the end of your next turn. If it goes for the ally anyway, you interrupt with one free action."}
      - {name: Lock On, limit: One target a round, text: Gain +1 to hit that target until your next turn.}
      - {name: Maneuver, limit: Once a round, text: Move up to SPD bands along the track. Only an Escape takes you off its end.}
      - {name: Narrative Action, id: stunt, text: "Anything else: a radio call, a leap to another car, a trick turn. The GM says whether it can be done, and with what roll."}
      - name: Pursue
        limit: Within 2 bands
        notes: [pursuit-ends]
        text: >-
          Pass a Vehicle Test, less the quarry's attribute and vehicle career. You are on its tail until you give up or it shakes you.
          You have +1 to attack or ram it, and a free Maneuver straight after each of its own. It can fire on you only with weapons that face the rear.
          In the same band you may shadow it on one side instead, and then only weapons on that side bear.
      - {name: Ram, limit: In the same band, notes: [ramming], text: "Both vehicles make Vehicle Tests. If yours is the higher, you collide."}
      - {name: Shake Pursuit, id: shake, text: "Pass a Vehicle Test, less the pursuer's attribute and vehicle career, to end the pursuit."}

rules:
  vehicle-combat:
    last-band: 5
    careers: {land: road-warrior, air: air-rider, space: air-rider, water: wave-rider}
    critical-dice: {mighty: 1, legendary: 2}
    evade: 1
    lock-on: 1
    intercept-within: 1
    pursuit: {within: 2, bonus: 1}
    crewed-from: 5
    repair: {ss: d6, crew: 2d6}
    crew: {hurt-from: 5, people: d6-3, percent: 2d6}
    ram: {rammed-people: 2d6-3, rammer-people: d6, small-divides: 4}
    crash: {size: d3, feet-a-size: 50}
    squadron-damage: 2

figures:
  vehicle-wrecked-at: {label: A hero's vehicle is past repair at this SS, value: -6, mark: house, note: vehicle-wrecked}
  armour-stops-rams: {label: Armour counts in a collision, value: false, mark: ruling, note: ramming}
  ram-adds-pow: {label: POW adds to the damage of a ram, value: false, mark: ruling, note: ram-pow}

terms:
  CQB: Close Quarters Battle. The middle band of the range track, or any two vehicles in the same band.
  Vehicle Test: {text: "A task roll with an attribute, usually Agility, and the career that suits the vehicle.", also: [Vehicle Tests]}
  System Strike: {text: "An attack on one part of a vehicle in the same band, made with a Penalty Die.", also: [System Strikes]}

summaries:
  vehicle-round:
    title: A round of vehicle combat
    source: pp. 95-96 and 166
    notes: [vehicle-range]
    text: |
      1. Vehicles act from the CQB band outwards. In a tie the higher SPD goes first, then the more skilled driver, then the higher d6.
      2. Each takes up to **MAN** actions, and is then done for the round.
      3. When all are done, a new round begins.

      **Range** is the number of bands between two vehicles, up to {{ rules["vehicle-combat"]["last-band"] }}. A **Vehicle Test** is 2d6 + an attribute + the vehicle career, and needs {{ rules.task.target }}.
  vehicle-actions:
    title: Vehicle actions in brief
    source: p. 167
    text: |
      - **Attack:** each weapon once a round.
      - **Brace:** halve harm to the crew.
      - **Damage Control:** mend SS, crew, a rating or a system.
      - **Escape:** from Sensor range; test to leave, or push an enemy back.
      - **Evade:** test for +{{ rules["vehicle-combat"].evade }} Defence.
      - **Intercept:** test to draw an enemy off an ally.
      - **Lock On:** +{{ rules["vehicle-combat"]["lock-on"] }} to hit one target.
      - **Maneuver:** up to SPD bands, once a round.
      - **Narrative:** anything else.
      - **Pursue, Shake:** test, less the other's attribute and career.
      - **Ram:** same band; the higher test wins.
  vehicle-attack:
    title: Attacking with a vehicle
    source: pp. 98 and 166
    notes: [vehicle-attack-roll]
    text: |
      Roll 2d6 + Agility or Mind + the vehicle career + the weapon's modifier for the range − the target's Defence. **{{ rules.task.target }} or more hits.**

      Damage is the weapon's + POW, less any armour that its PEN leaves.

      - **Mighty:** destroy, disable or drive off {{ rules["vehicle-combat"]["critical-dice"].mighty }}d6 vehicles of half your SIZE or less in one band; or do that much more damage to a larger one.
      - **Legendary:** the same, with {{ rules["vehicle-combat"]["critical-dice"].legendary }}d6.
  ramming:
    title: Ramming and crashing
    source: pp. 96, 99 and 167
    notes: [ramming, ram-pow, falling-vehicles]
    text: |
      | | SS, and crew % | Each person |
      |---|---|---|
      | Rammed | a d6 for each point of RAM above its SIZE | {{ rules["vehicle-combat"].ram["rammed-people"] }} |
      | Rammer | a d6 for every 2 of the target's SIZE | {{ rules["vehicle-combat"].ram["rammer-people"] }} |

      A Small vehicle does a quarter of its damage to a Standard one.

      A **crash** is a ram against something of SIZE {{ rules["vehicle-combat"].crash.size }} + your SPD, plus 1 for every {{ rules["vehicle-combat"].crash["feet-a-size"] }} ft fallen.
  vehicle-damage:
    title: A vehicle at 0 SS
    source: p. 96
    notes: [vehicle-wrecked]
    text: |
      An enemy's vehicle is destroyed, and the GM says what can be salvaged: plenty after a duel of cars, little after a cybertank.

      A hero's vehicle is disabled, but for its emergency systems. At {{ figure("vehicle-wrecked-at") }} SS it is past repair, and all inside are in mortal danger.
  vehicle-crew:
    title: Crew damage
    source: p. 100
    text: |
      Each hit that does {{ rules["vehicle-combat"].crew["hurt-from"] }} damage or more throws the crew about. Every character aboard loses {{ rules["vehicle-combat"].crew.people }} LB.

      A vehicle of SIZE {{ rules["vehicle-combat"]["crewed-from"] }} or more also loses {{ rules["vehicle-combat"].crew.percent }}% of its crew.
  vehicle-terrain:
    title: Terrain and visibility
    source: pp. 100-101
    notes: [terrain-gaps]
    text: |
      - **Visibility:** a target further off than this counts as at range {{ rules["vehicle-combat"]["last-band"] }}.
      - **Crash:** for each band that you move beyond this, pass a Vehicle Test or crash.
      - Air and space vehicles heed only fog and low cloud.
      - Boats need a swamp or a waterway, and always count as on a road.
  squadrons:
    title: Squadrons
    source: p. 101
    text: |
      Treat a group of like vehicles as one.

      - **Tests:** the leader rolls for all.
      - **SS:** each time it runs out, one vehicle is lost, and so is any damage left over. A Mighty hit removes whole vehicles.
      - **Attacks:** roll once, and add {{ rules["vehicle-combat"]["squadron-damage"] }} damage for each vehicle still in the squadron.

notes:
  vehicle-range:
    mark: ruling
    title: Range across the track
    source: pp. 95-96 and 166
    text: The summary sheet subtracts the bands the wrong way round, and forgets that the track has two sides. Count the bands between the vehicles, up to 5. We number one side with a minus.
  vehicle-attack-roll:
    mark: ruling
    title: The roll for a vehicle's attack
    source: pp. 98 and 166
    text: >-
      The chapter adds Ranged, and the summary sheet Agility or Mind. We follow the sheet, as the combat example does. The tracker uses the
      driver's Defence, and one attribute for both driving and shooting. A Calamitous Failure jams a big gun as it would a firearm, until Damage Control clears it.
  ramming:
    mark: ruling
    title: Ramming
    source: pp. 99 and 167
    text: >-
      The book does not say what a tie or a lost roll does, or whether armour helps. Here nothing happens unless the rammer rolls higher, and
      the dice go straight to SS. Halves and quarters round down. A crash counts as a ram for a ram plate.
  ram-pow:
    mark: ruling
    title: POW in a ram
    source: pp. 91, 99 and 167
    text: >-
      Page 91 makes POW a bonus to damage for rams as well as guns. Neither account of ramming adds it, and half of POW is already
      in RAM, so we leave it out. Change the figure to add it to the SS that the target loses.
  falling-vehicles:
    mark: lost
    title: Falling
    source: p. 96
    text: A 1 for each 50 feet of a fall survives, but not what it is added to. We add it to the SIZE of the ground.
  vehicle-wrecked:
    mark: lost
    title: Below 0 SS
    source: p. 96
    text: Each point below 0 does something to Vehicle Tests, and at some depth the vehicle is destroyed. Neither can be read. Our -6 is the point at which a Bot is scrap.
  small-repairs:
    mark: ruling
    title: Damage Control on a small vehicle
    source: p. 98
    text: The test is left to the GM. The tracker rolls a Vehicle Test, which you can modify for the Mek who does the work.
  pursuit-ends:
    mark: reconstructed
    title: The end of a pursuit
    source: p. 99
    text: The first of three ways for a pursuit to end is lost. The tracker ends one when the pursuer finishes a turn more than 2 bands behind.
  crew-casualties:
    mark: ruling
    title: Casualties add up
    source: p. 100
    text: The last row says "as above", so we let each row keep the effects of those before it. A halved MAN is at least 1.
  system-strikes:
    mark: reconstructed
    title: System Strikes
    source: p. 100
    text: The Penalty Die, the same band, and a 1 beside the words for a rating and an upgrade survive. We read a hit as taking 1 from a rating or knocking out one upgrade, in place of damage.
  terrain-gaps:
    mark: reconstructed
    title: Gaps in the terrain rules
    source: pp. 100-101
    text: Cluttered terrain and fog are named from their initials. That flying vehicles heed only fog is rebuilt from a fragment. The tracker never lets fog improve visibility.
