tables:
  weather:
    title: Weather
    dice: 2d6
    rows:
      2: Fog
      3-9: Drizzle
      10-11: Clear
      12: Storm
  season:
    title: Season
    dice: d2
    rows:
      1: Summer
      2: {text: Winter, carry: {water: 10}}
  water:
    title: Water
    dice: d6
    rows:
      1-3: Low
      4-6: High
      7-13: Thin ice
      14+: Thick ice
generators:
  journey:
    title: Journey
    steps:
      season: season
      water: water
      miles: d1000000
    text: "{season}, {water}, {miles} miles"
catalogs:
  boats:
    title: Boats
    fields:
      cost: {label: Cost, type: number}
    entries:
      - {name: Punt, cost: 4, house: [cost]}
      - {name: Coracle, cost: 2}
figures:
  target: {label: Wading target, value: 9, mark: house}
  tide: {label: The tide turns, value: hourly, choices: [hourly, daily], mark: ruling}
summaries:
  sinking: {title: Sinking, text: "Who stands still sinks d4 inches. See {{ link('weather') }}."}
terms:
  Bog Sense: A second roll to find firm ground.
