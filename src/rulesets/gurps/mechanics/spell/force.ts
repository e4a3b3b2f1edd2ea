import type { Context } from "../../../../engine/actions/index.js";
import type { Named } from "../../../../engine/basics/index.js";
import { type Modifier, modifier, total } from "../../../../engine/facts/index.js";
import { amount, integer, oneOf, optional, repeatable, type Values } from "../../../../engine/fields/index.js";
import { casterRules, castingRules } from "../../reference/rules.js";
import { switches } from "../../reference/switches.js";
import { casterSum } from "../caster.js";

export type RestrictionId = "exclusive" | "expendable-fetish" | "reusable-fetish";

export interface Restriction extends Named<RestrictionId> {
  readonly name: string;
  readonly force: number;
  readonly fetish: boolean;
}

export const restrictions: readonly Restriction[] = [
  { id: "exclusive", name: "exclusive", force: 2, fetish: false },
  { id: "expendable-fetish", name: "expendable fetish", force: 2, fetish: true },
  { id: "reusable-fetish", name: "reusable fetish", force: 1, fetish: true },
];

export const mostEssenceLoss = 6;

export const forceFields = {
  force: integer({ label: "Force", help: "The Force to cast at.", min: 0, max: 50 }),
  magic: integer({ label: "Magic", help: "The caster's Magic Rating, before Essence Loss and foci.", min: 0, max: 50 }),
  essenceLoss: amount({ label: "Essence Loss", help: "The caster's Essence Loss.", max: 20 }),
  learnedForce: optional(
    integer({ label: "Learned Force", help: "The Force that the spell is known at.", min: 0, max: 50 }),
  ),
  restrictions: repeatable(
    oneOf({ label: "Restriction", help: "A restriction that the spell was learned with.", options: restrictions }),
    { flag: "restriction", max: 6 },
  ),
};

type Input = Values<typeof forceFields> & { readonly sustaining: number; readonly powerFocus: number };

export interface Force {
  /** As chosen, which is what drain goes by. */
  readonly plain: number;
  /** With restrictions, which is what every other roll goes by. */
  readonly effective: number;
  readonly terms: readonly Modifier[];
  readonly restrictions: readonly RestrictionId[];
}

export function readForce(input: Input, context: Context): Force {
  const { force, learnedForce, sustaining } = input;
  if (force < 1) context.refuse(castingRules.leastForce, `Force ${force} casts nothing. Use 1 or more.`);
  if (learnedForce !== undefined && force > learnedForce) {
    context.refuse(
      castingRules.learnedForce,
      `Force ${force} is above the ${learnedForce} that the spell is known at.`,
    );
  }
  const taken = [...new Set(input.restrictions)];
  const ids = taken.map(({ id }) => id);
  if (sustaining > 0 && ids.includes("exclusive")) {
    const problem = `An exclusive spell cannot be cast while sustaining ${sustaining}. Drop every other spell first.`;
    context.refuse(casterRules.exclusive, problem);
  }
  if (taken.filter(({ fetish }) => fetish).length > 1 && context.isOn(switches.oneFetish)) {
    context.refuse(switches.oneFetish, "The spell has an expendable and a reusable fetish. This table allows one.");
  }
  const terms = [
    modifier(castingRules.casting, "Force", force),
    ...taken.map((restriction) => modifier(casterRules.restrictions, restriction.name, restriction.force)),
  ];
  return { plain: force, effective: total(terms), terms, restrictions: ids };
}

export function magicTerms(input: Pick<Input, "magic" | "essenceLoss" | "powerFocus">): Modifier[] {
  return [
    modifier(casterRules.magic, "Magic Rating", input.magic),
    modifier(casterRules.magic, "Essence Loss", -input.essenceLoss),
    modifier(casterRules.magic, "power focus", input.powerFocus),
  ];
}

export function readMagic(input: Input, context: Context): number {
  const { essenceLoss } = input;
  if (essenceLoss > mostEssenceLoss) {
    context.refuse(
      casterRules.essenceLimit,
      `Essence Loss of ${essenceLoss} is fatal. The most is ${mostEssenceLoss}.`,
    );
  }
  const terms = [...magicTerms(input), ...context.adjustments("magic")];
  if (terms.some(({ amount }, index) => index > 0 && amount !== 0))
    context.explain(casterSum(casterRules.magic, "Magic", terms, "magic"));
  const magic = Math.max(0, total(terms));
  if (magic === 0) context.refuse(casterRules.noMagic, "The caster's Magic comes to 0. Casting takes 1 or more.");
  return magic;
}
