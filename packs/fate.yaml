# yaml-language-server: $schema=pack.schema.json
format: 1
ruleset: fate
name: City Spirits
description: What answers when the call goes out downtown.
stunts:
  Sure Hands:
    skill: Sorcery
    intent: overcome
    bonus: 1
  Old Friends:
    skill: Conjuring
    bonus: 2
    when: calling a spirit met before
spirits:
  Subway Spirit:
    kind: nature
    skill: Tunnels
    aspects: [Always on Schedule]
    services: 2
    bonus: 1
  Watcher:
    skill: Investigate
