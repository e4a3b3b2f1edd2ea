# yaml-language-server: $schema=pack.schema.json
format: 1
ruleset: genesys
name: Barrens Grimoire
description: Street magic from where the rain burns.
spells:
  Gutter Luck:
    says: Small things go the target's way.
    difficulty: 2
    skills: [primal]
    gives: { boost: 1 }
effects:
  Acid:
    spells: [attack]
    cost: 1
    says: Sunder, and Pierce rated at Knowledge.
    qualities: { sunder: yes, pierce: knowledge }
  Poisonous:
    cost: 1
powers:
  Stone Skin:
    cost: 2
    says: Soak rises by 2, and Agility falls by 1.
    gives: { soak: 2, agility: -1 }
implements:
  Rebar Rod:
    says: Impact is free.
    damage: 2
    frees: impact
