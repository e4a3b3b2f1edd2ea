import { quote } from "../../../../dice/index.js";
import type { Context } from "../../../../engine/actions/index.js";
import { type Named, reject } from "../../../../engine/basics/index.js";
import { about, type Modifier, modifier, reminder, warning } from "../../../../engine/facts/index.js";
import { amount, forOneRoll, oneOf, optional, type Values, written } from "../../../../engine/fields/index.js";
import type { Spell } from "../../content/spells.js";
import { casterRules, castingRules } from "../../reference/rules.js";
import { switches } from "../../reference/switches.js";
import { partyOf } from "../opponent.js";
import type { Target, Targets } from "./targets.js";

/** Lengths are kept in inches, in which every row of the table is whole. */
export const yard = 36;
export const farthest = 100_000;

const units: Readonly<Record<string, number>> = { y: yard, f: 12, i: 1 };
const decade = [2, 3, 4.5, 7, 10, 15];

/** The rows under 2 yards, from the smallest up. */
export const smallSizes = [6, 12, 18, 24, 36, 54];

export function rowAt(step: number): number {
  return (decade[step % decade.length] as number) * 10 ** Math.floor(step / decade.length) * yard;
}

function stepFor(inches: number): number {
  let step = 0;
  while (rowAt(step) < inches) step++;
  return step;
}

function parseLength(typed: string): number {
  const [, digits, unit = "y"] =
    /^(\d*\.?\d+)\s*(y|yds?|yards?|ft|foot|feet|in|inch|inches)?$/.exec(typed.toLowerCase()) ?? [];
  const inches = Number(digits) * (units[unit.charAt(0)] ?? yard);
  if (inches > 0 && inches <= farthest * yard) return inches;
  return reject(`${quote(typed)} is not a size. Give up to ${farthest} yards, or feet or inches, as in 5, 2ft or 6in.`);
}

export function sizeModifier(inches: number): Modifier {
  const small = smallSizes.findIndex((row) => inches <= row);
  return modifier(castingRules.size, "size", small < 0 ? stepFor(inches) : small - smallSizes.length);
}

export function rangeModifier(range: number, speed: number): Modifier {
  return modifier(castingRules.range, speed > 0 ? "range and speed" : "range", -stepFor((range + speed) * yard));
}

export const objectKinds: readonly (Named & { readonly modifier: number })[] = [
  { id: "natural", modifier: 0 },
  { id: "low-tech", modifier: -2 },
  { id: "high-tech", modifier: -5 },
  { id: "highly-processed", modifier: -8 },
];

export const harmlessEssenceLoss = 4;

export const aimFields = {
  range: forOneRoll(amount({ label: "Range", help: "Yards to the target.", max: farthest })),
  speed: forOneRoll(amount({ label: "Speed", help: "The target's speed, in yards a second.", max: farthest })),
  size: forOneRoll(
    optional(
      written({
        label: "Size",
        help: "The target's length, in yards or as 2ft or 6in. A person is 2 yards.",
        placeholder: "LENGTH",
        examples: ["5", "2ft", "6in"],
        parse: parseLength,
      }),
    ),
  ),
  object: forOneRoll(
    optional(oneOf({ label: "Object", help: "The kind of object that is the target.", options: objectKinds })),
  ),
  hitLocation: forOneRoll(
    amount({
      label: "Hit location",
      help: "The penalty for aiming at a part, such as -5.",
      min: -20,
      max: 0,
    }),
  ),
};

export function aimModifiers(input: Values<typeof aimFields>, spell: Spell, context: Context): Modifier[] {
  const { object, hitLocation } = input;
  const terms: Modifier[] = [];
  if (object) {
    if (spell.type === "mana") {
      const problem = `${spell.name} is a mana spell, and does nothing to a ${object.id} object. Use a physical spell.`;
      context.refuse(castingRules.manaAndObjects, problem);
    }
    terms.push(modifier(castingRules.objects, `${object.id} object`, object.modifier));
  }
  if (hitLocation !== 0) {
    if (spell.type === "mana" || spell.area) {
      const problem = `${spell.name} cannot be aimed at a hit location. Only a physical spell without an area can.`;
      context.refuse(castingRules.aiming, problem);
    }
    context.explain(reminder(castingRules.hitLocation, "The GM plays out what a hit on that location does."));
    terms.push(modifier(castingRules.hitLocation, "hit location", hitLocation));
  }
  return terms;
}

export function lowEssenceModifiers(
  whose: string,
  essenceLoss: number,
  parties: string[],
  context: Context,
): Modifier[] {
  if (essenceLoss <= harmlessEssenceLoss) return [];
  if (context.isOn(switches.essencePenalty)) {
    return [modifier(switches.essencePenalty, `${whose} Essence Loss`, harmlessEssenceLoss - essenceLoss)];
  }
  const caution = `The ${whose} Essence Loss of ${essenceLoss} may hinder magic. No penalty is applied.`;
  context.explain(about(parties, warning(casterRules.lowEssence, caution)));
  return [];
}

/** What the targets' own nature takes off the one casting roll. The worst of them counts. */
export function targetModifiers(targets: Targets, spell: Spell, context: Context): Modifier[] {
  const worst = (stat: "essenceLoss" | "magicResistance"): number =>
    Math.max(...targets.map(({ stats }) => stats[stat]));
  const hindering = (): Target[] => targets.filter(({ stats }) => stats.essenceLoss > harmlessEssenceLoss);
  const terms =
    spell.effect?.kind === "healing"
      ? []
      : lowEssenceModifiers("target's", worst("essenceLoss"), hindering().map(partyOf), context);
  if (!spell.area && !spell.missile && context.isOn(switches.fullMagicResistance)) {
    terms.push(modifier(switches.fullMagicResistance, "Magic Resistance", -worst("magicResistance")));
  }
  return terms;
}
