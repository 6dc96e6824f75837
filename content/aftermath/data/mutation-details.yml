tables:
  body-part:
    title: 1d. Body Part
    source: pp. 72-73
    rows:
      1: {text: Head, then: body-part-head}
      2: {text: Arms, then: body-part-arms}
      3: {text: Upper Body, then: body-part-upper-body}
      4: {text: Abdomen, then: body-part-abdomen}
      5: {text: Back, then: body-part-back}
      6: {text: Lower Body, then: body-part-lower-body}
  body-part-head:
    title: Head
    source: p. 72
    dice: 3d6
    rows: {3-4: Crest, 5-6: Ears, 7-8: Forehead, 9-10: Eyes, 11-12: Mouth, 13-14: Tongue, 15-16: Nose, 17-18: {text: Tentacle, data: {phrase: head tentacle}}}
  body-part-arms:
    title: Arms
    source: p. 72
    rows: [Shoulder, Upper Arm, Hands, Fingers, Forearm, {text: Tentacle, data: {phrase: arm tentacle}}]
  body-part-upper-body:
    title: Upper Body
    source: p. 72
    rows: {1-2: Nipple, 3-4: Pectoral, 5-6: {text: Tentacle, data: {phrase: chest tentacle}}}
  body-part-abdomen:
    title: Abdomen
    source: p. 72
    rows: {1-2: Navel, 3-4: Abdomen, 5-6: {text: Tentacle, data: {phrase: belly tentacle}}}
  body-part-back:
    title: Back
    source: p. 73
    rows: [{text: Tentacle, data: {phrase: back tentacle}}, Fin, Shoulder, Lower Back, Buttocks, Tail]
  body-part-lower-body:
    title: Lower Body
    source: p. 73
    rows: [Groin, Thigh, Knee, Calf, Foot, {text: Tentacle, data: {phrase: leg tentacle}}]

  inhuman-sense:
    title: Inhuman sense
    mark: house
    notes: [mutation-prompts]
    rows: [Body heat, Echoes, Magnetic fields, Radio waves, Radioactivity, Tremors in the ground]
  grotesque-feature:
    title: Grotesque feature
    mark: house
    notes: [mutation-prompts]
    rows: [Purple skin, Feathers for hair, See-through flesh, A coat of warts, Mossy fur, A faint green glow]
  physical-task:
    title: Physical task
    mark: house
    notes: [mutation-prompts]
    rows: [Climbing, Jumping, Swimming, Lifting, Sneaking, Balancing]
  mental-disturbance:
    title: Mental disturbance
    mark: house
    notes: [mutation-prompts]
    rows: [Paranoia, Compulsive rituals, Hearing voices, Delusions of grandeur, Terror of the dark, Blackouts]
  psychic-talent:
    title: Psychic talent
    mark: house
    notes: [mutation-prompts]
    rows: [Telepathy, Telekinesis, Fire-starting, Far sight, Illusion, Healing]
  mutation-element:
    title: Substance or energy
    mark: house
    notes: [mutation-prompts]
    rows: [Heat, Cold, Electricity, Radiation, Poison, Acid, Sunlight, Iron]
  mutation-craving:
    title: Unusual need
    mark: house
    notes: [mutation-prompts]
    rows: [Salt water, Smoke, Petrol fumes, Fresh blood, Rust, Electric current]
  bodily-need:
    title: Bodily need
    mark: house
    notes: [mutation-prompts]
    rows: [Food, Water, Sleep, Air]

notes:
  mutation-prompts:
    mark: house
    title: Prompts that finish a mutation
    source: pp. 74-84
    text: The book has the player or the GM invent these details, and most of its examples are lost. These short lists are ours, so that one tap gives a whole mutation. Any other idea is as good.
