import type { Context } from "../../../engine/actions/index.js";
import { reject } from "../../../engine/basics/index.js";
import { about, count, line, type Modifier, modifier } from "../../../engine/facts/index.js";
import {
  amount,
  forOneRoll,
  integer,
  oneOf,
  optional,
  repeatable,
  toggle,
  type Values,
  word,
} from "../../../engine/fields/index.js";
import { type Consequence, consequences, elements, severities, traitsOf } from "../content/spirits.js";
import { hitRules, spiritRules, switches } from "../reference/rules.js";
import { highestForce, highestWeapon, oppositionFields, otherSkill, rollFields, skill } from "./fields.js";
import { armorOf, type Blow, killingHandsBonus, sumBlow, weaknessOf } from "./hits.js";
import { aboutActor, forEither, type WithSides } from "./sides.js";

export const firearm = { id: "firearm", name: "a firearm", aliases: ["gun", "ranged"] } as const;
export const unarmed = { id: "unarmed", name: "bare hands" } as const;
export const meleeWeapon = { id: "melee-weapon", name: "a melee weapon", aliases: ["melee"] } as const;
const meansOfAttack = [{ id: "spell", name: "a spell" }, firearm, meleeWeapon, unarmed] as const;

export const strikeFields = {
  with: oneOf({ label: "Means of attack", help: "What the attack is made with.", options: meansOfAttack }),
  skill: optional(skill("Skill", "The attacker's Shoot or Fight, or Will in close combat with a spirit.")),
  weaponRating: optional(
    integer({
      label: "Weapon rating",
      help: "The shifts that a weapon adds to a hit or a tie.",
      min: 0,
      max: highestWeapon,
    }),
  ),
  sorcery: optional(skill("Sorcery", "The attacker's Sorcery, for a spell.")),
  conjuring: otherSkill("Conjuring"),
  shifts: forOneRoll(
    optional(integer({ label: "Shifts", help: "A hit that is already rolled, in place of dice.", min: 1, max: 100 })),
  ),
  ...oppositionFields,
  force: forOneRoll(
    optional(integer({ label: "Force", help: "The target is a spirit of this Force.", min: 1, max: highestForce })),
  ),
  element: forOneRoll(
    optional(word({ label: "Element", help: "The element of a target that is an elemental.", words: elements })),
  ),
  attackElement: optional(word({ label: "Attack's element", help: "The element of the attack.", words: elements })),
  astral: forOneRoll(toggle({ label: "Astral", help: "The spirit is not Materialized." })),
  stressTaken: forOneRoll(
    amount({ label: "Stress taken", help: "Stress that the spirit has already taken.", max: highestForce }),
  ),
  filledSlots: forOneRoll(
    repeatable(word({ label: "Filled slot", help: "A consequence that the target already has.", words: severities }), {
      flag: "filled",
      max: severities.length,
    }),
  ),
  armor: forOneRoll(
    amount({ label: "Armor", help: "The target's armor, or any other reduction of the stress.", max: 50 }),
  ),
  killingHands: toggle({ label: "Killing Hands", help: "The attacker uses the Killing Hands stunt." }),
  stagedThisScene: forOneRoll(
    toggle({ label: "Staged this scene", help: "Killing Hands has already staged up in this scene." }),
  ),
  spiritHunter: toggle({ label: "Spirit Hunter", help: "The attacker has a stunt that allows Fight against spirits." }),
  ...rollFields,
};

export type StrikeInput = Values<typeof strikeFields> & WithSides & { readonly weaponName?: string };

export interface Attack extends Blow {
  /** The skill that a mundane attack rolls. */
  readonly skill: "Shoot" | "Fight" | "Will";
  /** The weapon's rating, if it has one. */
  readonly weapon?: number;
}

export type Means = (typeof meansOfAttack)[number]["id"];

function isClose(means: Means): boolean {
  return means === "melee-weapon" || means === "unarmed";
}

export function attackSkill(means: Means, mayFight: boolean): Attack["skill"] {
  if (!isClose(means)) return "Shoot";
  return mayFight ? "Fight" : "Will";
}

function readResistance(input: StrikeInput, context: Context, force: number): Modifier[] {
  if (input.with.id === "spell") return [];
  if (input.astral) {
    context.refuse(
      spiritRules.startsAstral,
      `An astral spirit cannot be hit with ${input.with.name}, only with a spell.`,
    );
  }
  if (input.with.id === "unarmed") {
    context.explain(aboutActor(line(hitRules.bareHands, "The spirit does not resist this unarmed attack.")));
    return [];
  }
  // Were the switch cited only where it matters, it would tell of a low Force.
  if (input.sides.secret) context.isOn(switches.strictResistance);
  const [mild] = consequences;
  const resistance = modifier(hitRules.resistance, "resistance", -2);
  if (!traitsOf(force).consequences.includes(mild.id) && context.isOn(switches.strictResistance)) return [resistance];
  return [resistance, modifier(hitRules.ignoredConsequence, "ignored mild consequence", -mild.absorbs)];
}

function readWeakness(input: StrikeInput, context: Context): Modifier[] {
  if (!input.element || !input.attackElement) return [];
  const weakness = weaknessOf(input.element, input.attackElement);
  const verb = weakness.length > 0 ? "opposes" : "does not oppose";
  const opposed = line(hitRules.opposedElements, `The attack's ${input.attackElement} ${verb} ${input.element}.`);
  context.explain(forEither(input.sides, opposed));
  return weakness;
}

function readWeapon(input: StrikeInput, context: Context): number | undefined {
  const rating = input.with.id === "spell" ? undefined : input.weaponRating;
  if (rating) {
    const adds = `${input.weaponName ?? "The weapon"} adds ${count(rating, "shift")} to a hit or a tie.`;
    context.explain(aboutActor(line(hitRules.weaponRating, adds)));
  }
  return rating;
}

export function readAttack(input: StrikeInput, context: Context): Attack {
  const { force } = input;
  const skill = attackSkill(input.with.id, force === undefined || input.spiritHunter);
  const hasKillingHands = isClose(input.with.id) && input.killingHands;
  const killingHands = hasKillingHands && skill === "Fight";
  if (hasKillingHands && !killingHands) {
    context.explain(aboutActor(line(hitRules.killingHandsLimits, "Killing Hands adds nothing to a roll of Will.")));
  }
  const modifiers = [
    ...(killingHands ? [killingHandsBonus] : []),
    ...(force === undefined ? [] : [...readWeakness(input, context), ...readResistance(input, context, force)]),
    ...context.adjustments("stress"),
    armorOf(input.armor),
  ];
  const weapon = readWeapon(input, context);
  if (input.shifts === undefined)
    context.explain(
      ...sumBlow({ killingHands, modifiers }, "target", "Added to a hit").map((sum) => ({ ...sum, on: "stress" })),
    );
  return { killingHands, modifiers, skill, weapon };
}

export function readFreeSlots(input: StrikeInput): Consequence[] {
  const held = input.force === undefined ? severities : traitsOf(input.force).consequences;
  return held.filter((slot) => !input.filledSlots.includes(slot));
}

/** The largest hit that the target survives, if it is a spirit. */
export function readEndurance(input: StrikeInput, context: Context): number | undefined {
  if (input.force === undefined) return undefined;
  const { stress } = traitsOf(input.force);
  if (input.stressTaken > stress) {
    reject(
      `A Force ${input.force} spirit cannot have taken ${input.stressTaken} stress. The most is ${stress}.`,
      "stressTaken",
    );
  }
  const free = consequences.filter(({ id }) => readFreeSlots(input).includes(id));
  const most = free.reduce((sum, { absorbs }) => sum + absorbs, stress - input.stressTaken);
  context.explain(
    about("target", line(hitRules.spiritStress, `The spirit's stress and consequences can absorb ${most}.`)),
  );
  return most;
}
