# yaml-language-server: $schema=pack.schema.json
format: 1
ruleset: cortex
name: Lodge and Lore
description: Places of power, and spells that do two things at once.
assets:
  Medicine Lodge:
    die: d8
    note: It helps only those who work inside it.
  Quartz Pendant:
    die: d8
    type: focus
    sustains: true
slots:
  Reach:
    gives: { d4: across a room, d6: down the street, d8: across the district, d10: across the city, d12: anywhere }
  Dazzled:
    creates: complication
