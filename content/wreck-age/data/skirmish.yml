rules:
  scavenging: {target: 4, help: 1}
  victory: {success: {over: 20, points: 5}, marginal: {least: 5, points: 2}, peace: 2}

figures:
  salvage-twice:
    label: When the salvage rolled is already taken
    value: take the next one down
    choices: [take the next one down, find nothing, find another]
    mark: ruling
    note: salvage

tables:
  salvage:
    title: Salvage from the Omen
    about: Roll after a passed Scavenge test. Add {{ rules.scavenging.help }} if someone spends their turn helping.
    source: "The scenario: The Omen"
    dice: d6
    notes: [salvage]
    rows:
      1: {text: "Small solar array, 4 RU", data: {worth: 4}}
      2: {text: "Computer parts, 7 RU", data: {worth: 7}}
      3: {text: "Copper, 8 RU", data: {worth: 8}}
      4: {text: "Electronic parts, 15 RU", data: {worth: 15}}
      5: {text: "Scrap metal, 25 RU", data: {worth: 25}}
      6: {text: "Large solar panels, 100 RU", data: {worth: 100}}

summaries:
  victory:
    title: Victory in the skirmish
    source: Victory conditions
    text: |
      | a side that | Victory Points |
      |---|---|
      | claims more than {{ rules.victory.success.over }} RU | {{ rules.victory.success.points }} |
      | or else claims at least {{ rules.victory.marginal.least }} RU | {{ rules.victory.marginal.points }} |
      | makes peace, with no life lost | {{ rules.victory.peace }} more |

notes:
  salvage:
    mark: ruling
    title: Rolling for salvage
    source: "The scenario: The Omen"
    text: >-
      Help can lift the die past 6, which counts as 6. The list is what the satellite holds, so the score sheet hands out each
      find once, and gives the next one down in place of one that has gone.
  map:
    mark: reconstructed
    title: The skirmish map
    source: Set Up
    text: >-
      The map is missing from our copy, but for the names of its two zones. This sketch follows the set-up text; the places
      and sizes are ours. So is giving the plasma caster to Tesla Einstein.
