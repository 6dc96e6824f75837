format: 1
title: Marsh Tales
accent: "#2f7d5b"
dice: highest
featured: [weather]
screen:
  - [weather]
