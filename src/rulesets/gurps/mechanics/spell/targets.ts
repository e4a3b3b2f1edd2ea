import { type Context, renamedFlags } from "../../../../engine/actions/index.js";
import { LeylineError } from "../../../../engine/basics/index.js";
import { about, modifier, type Phrase, sumLine, total } from "../../../../engine/facts/index.js";
import { amount, forOneRoll, optional, toggle, type Values } from "../../../../engine/fields/index.js";
import type { Spell } from "../../content/spells.js";
import { type Test, willTest } from "../../dice/success.js";
import { defenseRules } from "../../reference/rules.js";
import { switches } from "../../reference/switches.js";
import { casterLine, score } from "../caster.js";
import { type Opponent, partyOf, typedOpponent } from "../opponent.js";
import { statLines } from "./stat-line.js";

const stats = {
  will: optional(score("Target's Will", "The target's Will, against a mana spell.")),
  ht: optional(score("Target's HT", "The target's full HT. Without it, damage has no cap.", 1000)),
  dr: amount({ label: "Target's DR", help: "The target's DR, against a physical spell.", max: 1000 }),
  magicResistance: amount({ label: "Magic Resistance", help: "The target's Magic Resistance.", max: 30 }),
  essenceLoss: amount({ label: "Target's Essence Loss", help: "The target's Essence Loss.", max: 6 }),
  injury: optional(score("Target's injury", "The HT that a patient has lost.", 1000)),
};

export const targetFields = {
  targetWill: forOneRoll(stats.will),
  targetHt: forOneRoll(stats.ht),
  targetDr: forOneRoll(stats.dr),
  targetMagicResistance: forOneRoll(stats.magicResistance),
  targetEssenceLoss: forOneRoll(stats.essenceLoss),
  targetInjury: forOneRoll(stats.injury),
  targets: statLines("target", 40, stats, {
    help: 'One target of an area spell, such as "Guard will=12 ht=10 dr=2". It also takes magic-resistance, essence-loss and injury.',
    examples: ["Guard will=12 ht=10 dr=2", "will=16 magic-resistance=2", "Troll will=9 ht=15 dr=6 essence-loss=5"],
  }),
  unresisted: forOneRoll(toggle({ label: "Unresisted", help: "A mana spell has no creature as its target." })),
};

type Input = Values<typeof targetFields>;
type Stats = Values<typeof stats>;

const flagOf = {
  will: "targetWill",
  ht: "targetHt",
  dr: "targetDr",
  magicResistance: "targetMagicResistance",
  essenceLoss: "targetEssenceLoss",
  injury: "targetInjury",
} as const;

export function flagsFor(given: Stats): Partial<Input> {
  return Object.fromEntries(Object.entries(flagOf).map(([stat, flag]) => [flag, given[stat as keyof Stats]]));
}

export interface Target extends Opponent {
  /** Read only what can matter, so that a flag behind any other counts as unused. */
  readonly stats: Stats;
  readonly isCaster?: boolean;
  /** Refuses for want of a number, and says how to give it. */
  lacks(stat: "will" | "ht", why: string): never;
}

export type Targets = readonly [Target, ...Target[]];

function typedTarget(name: string, given: Stats, isListed: boolean): Target {
  function lacks(stat: "will" | "ht", why: string): never {
    const [problem, field] = isListed ? [`${name} needs ${stat}=NUMBER`, "targets"] : ["This is needed", flagOf[stat]];
    throw new LeylineError("missing-value", `${problem}, because ${why}.`, { field });
  }
  return Object.assign(typedOpponent(name), { stats: given, lacks });
}

/**
 * The characters who are aimed at, and then the targets that are listed. The single flags hold the numbers of the first
 * character. Without one they are a target of their own, unless they say nothing and others are listed.
 */
export function targetsFrom(flags: Input, [character, ...others]: readonly Target[] = []): Targets {
  const { targets } = flags;
  const single = renamedFlags(flags, flagOf);
  const isSingle = character !== undefined || targets.length === 0 || Object.values(flagOf).some((flag) => flags[flag]);
  const leading = Number(isSingle) + others.length;
  const nameAt = (index: number): string => (leading + targets.length > 1 ? `Target ${index + 1}` : "The target");
  const listed = targets.map((given, index) => typedTarget(given.name ?? nameAt(leading + index), given, true));
  const main = character ? { ...character, stats: single } : typedTarget(nameAt(0), single, false);
  const [first = main, ...rest] = isSingle ? [main, ...others, ...listed] : listed;
  return [first, ...rest];
}

export function isResisted(input: Input, spell: Spell, context: Context): boolean {
  if (spell.type !== "mana") return false;
  if (!input.unresisted) return true;
  context.explain(casterLine(defenseRules.unresisted, "No creature is the target, so nobody resists."));
  return false;
}

export function readResistance(target: Target, label: Phrase, spell: Spell, force: number, context: Context): Test {
  const { magicResistance } = target.stats;
  const doubled = magicResistance > 0 && spell.area && context.isOn(switches.fullMagicResistance);
  const will = target.stats.will ?? target.lacks("will", "a mana spell is resisted with Will");
  const essenceLoss = spell.effect?.kind === "healing" ? target.stats.essenceLoss : 0;
  const terms = [
    modifier(defenseRules.resistance, "Will", will),
    modifier(defenseRules.resistance, "Force", -force),
    doubled
      ? modifier(switches.fullMagicResistance, "Magic Resistance, doubled", 2 * magicResistance)
      : modifier(defenseRules.magicResistance, "Magic Resistance", magicResistance),
    modifier(defenseRules.healingResistance, "Essence Loss", essenceLoss),
    ...target.modifiers,
    ...context.adjustments("resist"),
  ];
  context.explain(about(partyOf(target), sumLine(defenseRules.resistance, label, terms, "resist")));
  return willTest(total(terms), context);
}
