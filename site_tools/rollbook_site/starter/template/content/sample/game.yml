# yaml-language-server: $schema=../../rollbook.schema.json
format: 1
title: Marsh Tales
about: A sample game, to copy or to delete.
accent: "#2f7d5b"
featured: [journey, weather]
