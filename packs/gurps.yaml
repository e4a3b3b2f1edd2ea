# yaml-language-server: $schema=pack.schema.json
format: 1
ruleset: gurps
name: Dockside Magic
description: What the harbor shamans teach.
switches: [one-fetish]
spells:
  Stunbolt:
    type: mana
    drainCode: "[(F/2)-1]S"
    damageLevel: serious
    stun: true
  Sea Fog:
    type: physical
    drainCode: (F/2)M
    duration: sustained
    area: true
    notes: Nobody sees more than two yards into it.
  Fireball:
    drainCode: "[(F/2)+2]D"
totems:
  Otter:
    spells: { illusion: 2, combat: -1 }
    domains: [river, sea]
    picksOne: true
    drawback: cannot resist a prank
    points: -5
