import { defineAction, type Plan } from "../../../engine/actions/action.js";
import { about } from "../../../engine/facts/facts.js";
import { spellFigures, spellMeasures } from "../dice/kernel/spell-odds.js";
import { typedCaster } from "../mechanics/caster.js";
import { karmaChoice } from "../mechanics/karma.js";
import type { Casting, SpellParts } from "../mechanics/spell/casting.js";
import { castingFields, readCasting } from "../mechanics/spell/casting.js";
import { defendersFrom } from "../mechanics/spell/defenders.js";
import { spellChain } from "../mechanics/spell/spell-chain.js";
import { describeSpell } from "../mechanics/spell/spell-outcome.js";
import type { SpellResult } from "../mechanics/spell/spell-result.js";
import { targetsFrom } from "../mechanics/spell/targets.js";

export const spell = defineAction({
  summary: "Cast a spell, through Spell Defense, resistance, damage and drain.",
  fields: castingFields,
  rolls: {
    cast: "The three faces, such as 4,5,5, or their total.",
    defense: "Three faces or their total. Further defenders roll defense-2 and on.",
    resist: "Three faces or their total. Further targets roll resist-2 and on.",
    damage: "The faces or their total, before the constant is added.",
    drain: "Three faces or their total.",
  },
  choices: {
    "reroll-cast": karmaChoice("cast"),
    "reroll-damage": karmaChoice("damage"),
    "reroll-drain": karmaChoice("drain"),
  },
  adjustable: {
    cast: "the casting target",
    defense: "each Spell Defense target",
    resist: "each resistance target",
    damage: "the damage dice, before the multiplier",
    drain: "the drain target",
    magic: "the caster's Magic",
  },
  measures: spellMeasures,
  examples: [
    {
      about: "A Manabolt at a guard with a shaman to defend him",
      input: {
        spell: "manabolt",
        skill: 15,
        force: 5,
        magic: 6,
        will: 14,
        fatigue: 10,
        targetWill: 12,
        targetHt: 10,
        defenderSkill: 14,
      },
    },
    {
      about: "Armor, with a focus against the drain and Karma spent on a poor roll",
      input: { spell: "armor", skill: 13, force: 3, magic: 6, will: 13, focus: 2, focusOn: "drain", karma: 2 },
      dice: { cast: "15" },
      choices: { "reroll-cast": ["karma"] },
    },
    {
      about: "A Powerball on two guards, 10 yards off",
      input: {
        spell: "powerball",
        skill: 14,
        force: 4,
        magic: 6,
        will: 14,
        range: 10,
        targets: ["Guard ht=10 dr=4", "Troll ht=15 dr=6"],
      },
    },
    {
      about: "An unlisted spell, by its numbers",
      input: {
        spellName: "Light",
        type: "physical",
        drainCode: "[(F/2)+2]M",
        duration: "sustained",
        skill: 12,
        force: 2,
        magic: 5,
        will: 12,
      },
    },
  ],
  fromFlags: (flags): SpellParts => ({
    caster: typedCaster,
    aimedAt: targetsFrom(flags),
    opposedBy: defendersFrom(flags),
  }),
  plan(input, context): Plan<SpellResult, typeof spellMeasures, Casting> {
    const casting = readCasting(input, context);
    return {
      title: about("caster", `${casting.spell.name} at Force ${casting.force.plain}`),
      setup: casting,
      chance: spellChain(casting),
      describe: (result) => describeSpell(casting, result),
      kernel: (math) => spellFigures(math, casting),
    };
  },
});
