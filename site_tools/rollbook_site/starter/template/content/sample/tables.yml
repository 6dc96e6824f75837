# yaml-language-server: $schema=../../rollbook.schema.json
format: 1
tables:
  encounters:
    dice: d6
    rows:
      1-3: d4+1 eel fishers
      4-5: "A pedlar who sells: [[finds]]"
      6: {text: The bog witch, detail: She trades in names., then: omens}
  omens:
    rows: [A heron that follows you, A bell under the water, Lights in a ring, Your own footprints ahead]
generators:
  journey:
    title: A day's journey
    steps: {weather: weather, miles: 2d6+4, met: encounters}
    text: "{miles} miles. {weather}. You meet: {met}."
