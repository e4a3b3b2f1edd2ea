import { type Chance, done } from "../../../dice/index.js";
import { defineAction, type Plan } from "../../../engine/actions/index.js";
import { about, type Line, say } from "../../../engine/facts/index.js";
import { spellFigures, spellMeasures } from "../dice/kernel/spell-odds.js";
import { countSuccesses, pointsOf, successesOf } from "../dice/success.js";
import { casterLine, typedCaster } from "../mechanics/caster.js";
import { damageLines, damageRoll } from "../mechanics/damage.js";
import { rollDrain } from "../mechanics/drain.js";
import { type Karma, type Kept, karmaChoice, rollCast, rollWithKarma } from "../mechanics/karma.js";
import { type Casting, castingFields, readCasting, type SpellParts } from "../mechanics/spell/casting.js";
import { defendersFrom } from "../mechanics/spell/defenders.js";
import { defend, jinx, resist } from "../mechanics/spell/opposition.js";
import { describeSpell, type SpellResult, spellEffects } from "../mechanics/spell/spell-result.js";
import { targetsFrom } from "../mechanics/spell/targets.js";
import { effectRules } from "../reference/rules.js";

function effectLines({ targets, attack, spell }: Casting, nets: readonly number[], rolled: number): Line[] {
  return targets.flatMap((target, index) => {
    const points = nets[index] ?? 0;
    const prefix = targets.length > 1 ? say`${target.name}: ` : "";
    if (points === 0) return [];
    if (attack) return damageLines(prefix, target, attack, rolled, points);
    if (spell.effect?.kind === "healing")
      return [casterLine(effectRules.healing, say`${prefix}Each net point heals 1 HT.`)];
    const successes = casterLine(
      effectRules.successes,
      say`${prefix}${points} net is ${countSuccesses(successesOf(points))}.`,
    );
    if (!spell.effect) return [successes];
    const effect = spell.effect.kind === "armor" ? "Each success gives 1 DR." : "The trait moves by the spell's step.";
    return [successes, casterLine(effectRules.otherEffects, effect)];
  });
}

function takeEffect(casting: Casting, nets: readonly number[], karma: Karma): Chance<Kept> {
  const { attack } = casting;
  const damage =
    attack && nets.some((points) => points > 0) ? rollWithKarma(damageRoll(attack), karma) : done({ rolled: 0, karma });
  return damage.explain(({ rolled }) => effectLines(casting, nets, rolled));
}

/** Spell Defense, resistance, damage and drain. `spent` is by whom Karma has been spent against the spell so far. */
function afterCast(casting: Casting, cast: Kept, spent: readonly string[]): Chance<SpellResult> {
  return defend(casting, pointsOf(casting.test, cast.rolled), spent).step(({ points: defended, rolledBy, spenders }) =>
    resist(casting, defended, spenders).step(({ nets, spenders: opposingKarma }) =>
      takeEffect(casting, nets, cast.karma).step((damage) => {
        const effects = spellEffects(casting, { cast: cast.rolled, defended, nets, damage: damage.rolled });
        return rollDrain(casting.drain, damage.karma).map((cost) => ({
          ...effects,
          ...cost,
          ...(opposingKarma.length > 0 && { opposingKarma }),
          ...((casting.caster.isOpen || casting.defenses.some(({ decider }) => decider)) && { defendedBy: rolledBy }),
        }));
      }),
    ),
  );
}

/** Odds come from the kernel, so nothing here needs to merge. */
function spellChain(casting: Casting): Chance<SpellResult> {
  return rollCast("Casting", casting.test, casting.karma).step(({ rolled: own, karma }) =>
    jinx(casting, own).step(({ rolled, spenders }) => afterCast(casting, { rolled, karma }, spenders)),
  );
}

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
