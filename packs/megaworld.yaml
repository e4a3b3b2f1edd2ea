# yaml-language-server: $schema=pack.schema.json
format: 1
ruleset: megaworld
name: Storm Primer
description: First lessons in weather.
spells:
  Thunderclap:
    sphere: energy
    quotient: 2
    damaging: true
    buys: [range, area]
    about: Splits the air over an area.
  Tailwind:
    sphere: flow
    quotient: 1
    about: Hurries its targets along.
  Flame Jet:
    quotient: 2
