import type { Context } from "../../../../engine/actions/action.js";
import { LeylineError, need } from "../../../../engine/basics/errors.js";
import { about } from "../../../../engine/facts/facts.js";
import { line, modifier, sumLine, total } from "../../../../engine/facts/working.js";
import {
  amount,
  forOneRoll,
  integer,
  optional,
  repeatable,
  toggle,
  type Values,
  written,
} from "../../../../engine/fields/fields.js";
import type { Spell } from "../../content/spells.js";
import { type Test, willTest } from "../../dice/success.js";
import { castingRules, defenseRules } from "../../reference/rules.js";
import { switches } from "../../reference/switches.js";
import type { Body } from "../damage.js";
import { partyOf, type StagedContext, type StagedTarget } from "../stage.js";
import { statLineParser } from "./stat-line.js";

const stats = {
  will: optional(
    integer({ label: "Target's Will", help: "The target's Will, against a mana spell.", min: 1, max: 50 }),
  ),
  ht: optional(
    integer({ label: "Target's HT", help: "The target's full HT. Without it, damage has no cap.", min: 1, max: 1000 }),
  ),
  dr: amount({ label: "Target's DR", help: "The target's DR, against a physical spell.", max: 1000 }),
  magicResistance: amount({ label: "Magic Resistance", help: "The target's Magic Resistance.", max: 30 }),
  essenceLoss: amount({ label: "Target's Essence Loss", help: "The target's Essence Loss.", max: 6 }),
  injury: optional(integer({ label: "Target's injury", help: "The HT that a patient has lost.", min: 1, max: 1000 })),
};

export const targetFields = {
  targetWill: forOneRoll(stats.will),
  targetHt: forOneRoll(stats.ht),
  targetDr: forOneRoll(stats.dr),
  targetMagicResistance: forOneRoll(stats.magicResistance),
  targetEssenceLoss: forOneRoll(stats.essenceLoss),
  targetInjury: forOneRoll(stats.injury),
  targets: forOneRoll(
    repeatable(
      written({
        label: "Target",
        help: 'One target of an area spell, such as "Guard will=12 ht=10 dr=2". It also takes magic-resistance, essence-loss and injury.',
        placeholder: "TARGET",
        examples: ["Guard will=12 ht=10 dr=2", "will=16 magic-resistance=2", "Troll will=9 ht=15 dr=6 essence-loss=5"],
        parse: statLineParser(stats),
      }),
      { flag: "target", max: 40 },
    ),
  ),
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

/** A target as it was given. Its numbers are fetched one by one, so that those which cannot matter count as unused. */
export interface Subject {
  readonly name: string;
  readonly opponent?: StagedTarget;
  get<Key extends keyof Stats>(stat: Key): Stats[Key];
  /** Looks at a number without counting it as used, for one that matters only at some values. */
  peek<Key extends keyof Stats>(stat: Key): Stats[Key];
  need(stat: "will" | "ht", why: string): number;
}

export interface Target extends Body {
  readonly name: string;
  readonly resistance?: Test;
  readonly injury?: number;
}

function flagged(input: Input, name: string): Subject {
  return {
    name,
    get: <Key extends keyof Stats>(stat: Key): Stats[Key] => input[flagOf[stat]] as Stats[Key],
    peek: (stat) => Object.getOwnPropertyDescriptor(input, flagOf[stat])?.value,
    need: (stat, why) => need(input, flagOf[stat], why),
  };
}

function listed(given: Stats, name: string): Subject {
  return {
    name,
    get: (stat) => given[stat],
    peek: (stat) => given[stat],
    need(stat, why): number {
      const value = given[stat];
      if (value !== undefined) return value;
      throw new LeylineError("missing-value", `${name} needs ${stat}=NUMBER, because ${why}.`, { field: "targets" });
    },
  };
}

/** The numbers of a campaign's first target come through the single flags, so that one which is typed takes over. */
function staged(input: Input, target: StagedTarget, index: number): Subject {
  const { get, peek } = index === 0 ? flagged(input, target.name) : listed(target, target.name);
  return { name: target.name, opponent: target, get, peek, need: (stat, why) => get(stat) ?? target.lacks(stat, why) };
}

/** A campaign's targets, or else that of the single flags if they describe one or there is no other. Then those listed. */
export function readSubjects(input: Input, spell: Spell, context: StagedContext): [Subject, ...Subject[]] {
  const { targets } = input;
  const present = context.stage?.targets?.map((target, index) => staged(input, target, index)) ?? [];
  const hasFlags = targets.length > 0 && Object.values(flagOf).some((flag) => input[flag]);
  const leading = present.length || Number(hasFlags);
  const size = leading + targets.length;
  const nameAt = (index: number): string => (size > 1 ? `Target ${index + 1}` : "The target");
  if (size > 1 && !spell.area) {
    context.refuse(castingRules.area, `${spell.name} has ${size} targets. Only an area spell takes more than 1.`);
  }
  const others = targets.map((given, index) => listed(given, given.name ?? nameAt(leading + index)));
  const single = flagged(input, nameAt(0));
  const [first = single, ...rest] = [...(present.length === 0 && hasFlags ? [single] : present), ...others];
  return [first, ...rest];
}

export function isOnSelf(subjects: readonly Subject[]): boolean {
  return subjects.every(({ opponent }) => opponent?.isCaster);
}

export function isResisted(input: Input, spell: Spell, context: Context): boolean {
  if (spell.type !== "mana") return false;
  if (!input.unresisted) return true;
  context.explain(about("caster", line(defenseRules.unresisted, "No creature is the target, so nobody resists.")));
  return false;
}

export function readResistance(subject: Subject, label: string, spell: Spell, force: number, context: Context): Test {
  const magicResistance = subject.get("magicResistance");
  const doubled = magicResistance > 0 && spell.area && context.isOn(switches.fullMagicResistance);
  const terms = [
    modifier(defenseRules.resistance, "Will", subject.need("will", "a mana spell is resisted with Will")),
    modifier(defenseRules.resistance, "Force", -force),
    doubled
      ? modifier(switches.fullMagicResistance, "Magic Resistance, doubled", 2 * magicResistance)
      : modifier(defenseRules.magicResistance, "Magic Resistance", magicResistance),
    modifier(
      defenseRules.healingResistance,
      "Essence Loss",
      spell.effect?.kind === "healing" ? subject.get("essenceLoss") : 0,
    ),
    ...(subject.opponent?.modifiers ?? []),
    ...context.adjustments("resist"),
  ];
  context.explain(about(partyOf(subject), sumLine(defenseRules.resistance, label, terms)));
  return willTest(total(terms), context);
}
