import type { Measures } from "../../../engine/actions/index.js";
import { d12, nameOf, noDie, type Rank, type RankName, rankNames } from "../dice/ranks.js";
import type { Layout } from "./assigning/assignments.js";
import { type Roller, strongest } from "./assigning/policies.js";
import { drainOf, finalEffect, type NamedDrain, type Verdict } from "./effect.js";

/** Who takes part in a roll. */
export interface Participants {
  /** The id of the character who rolls, or else a role. */
  readonly roller: string;
  /** The ids of the defenders who are characters, in the order of their pools. */
  readonly defenders: readonly string[];
  /** All that the roller has left to spend. */
  readonly plotPoints: number;
  /** Whether a player has a part in the roll, so that it may pass between people. */
  readonly isShared: boolean;
  /** Whether a campaign applies and tells what follows, so that the roll need not remind anyone of it. */
  readonly inCampaign: boolean;
}

export interface Caster extends Roller {
  readonly participants: Participants;
  /** Whether heroic steps raise Drain along with the effect. */
  readonly heroicDrain: boolean;
}

/** A difficulty is rolled before the caster's pool, and defenders after it, one for each target. */
export type Opposition =
  | { readonly kind: "fixed"; readonly difficulty: number }
  | { readonly kind: "dice"; readonly pool: readonly Rank[] }
  | { readonly kind: "defenders"; readonly pools: readonly (readonly Rank[])[] };

/** What an assignment comes to. With several targets, `success` and `effect` are the first one's. */
export interface Outcome {
  readonly success: boolean;
  /** As assigned. */
  readonly primary: RankName;
  readonly effect: RankName;
  /** The tasks that a conjured spirit owes. */
  readonly services: number;
  /** The die in the extra slot, for a spell that took one on. */
  readonly slot?: RankName;
  readonly drain: NamedDrain;
  /** All that the caster spends. */
  readonly plotPoints: number;
}

export interface Hitches {
  readonly hitches: number;
  readonly botch: boolean;
}

export function stepsOnDrain(caster: Pick<Caster, "heroicDrain">, verdict: Verdict): number {
  return caster.heroicDrain ? verdict.heroicSteps : 0;
}

export function plotPointsForTargets(targets: number): number {
  return targets - 1;
}

export function outcomeOf(caster: Caster, layout: Layout, verdict: Verdict): Outcome {
  const { rank, track } = drainOf(layout, caster.magic, stepsOnDrain(caster, verdict));
  const further = verdict.success ? layout.servicesDie : noDie;
  return {
    success: verdict.success,
    primary: nameOf(layout.primary),
    effect: nameOf(finalEffect(layout.primary, verdict)),
    services: caster.task.extra ? 0 : further,
    ...(caster.task.extra && { slot: nameOf(further) }),
    drain: { die: nameOf(rank), track },
    plotPoints: layout.plotPoints + plotPointsForTargets(caster.task.targets),
  };
}

export function hitchesOf({ pool }: Roller, hitches: number): Hitches {
  return { hitches, botch: hitches === pool.length };
}

/** Without magic, a roller takes the highest total, and then the largest effect die. */
export function plainRoller(pool: readonly Rank[]): Roller {
  return { pool, task: { targets: 1, services: false, drain: false }, magic: d12, policy: strongest, plotPoints: 0 };
}

const upToD12 = rankNames.slice(noDie, d12 + 1);

export const effectMeasures = {
  success: { kind: "chance", label: "Success", of: ({ success }) => success },
  effect: { kind: "word", label: "Final effect", words: rankNames, of: ({ effect }) => effect },
} as const satisfies Measures<Pick<Outcome, "success" | "effect">>;

export const outcomeMeasures = {
  success: effectMeasures.success,
  trauma: {
    kind: "chance",
    label: "Trauma",
    of: ({ drain }) => drain.track === "trauma" && drain.die !== "none",
  },
  primary: {
    kind: "word",
    label: "Primary effect die",
    words: upToD12,
    of: ({ success, primary }) => (success ? primary : "none"),
  },
  effect: effectMeasures.effect,
  drain: { kind: "word", label: "Drain", words: upToD12, of: ({ drain }) => drain.die },
  plotPoints: { kind: "number", label: "Plot points spent", of: ({ plotPoints }) => plotPoints },
} as const satisfies Measures<Outcome>;

export const slotMeasures = {
  ...outcomeMeasures,
  slot: { kind: "word", label: "Extra slot", words: upToD12, of: ({ slot }) => slot },
} as const satisfies Measures<Outcome>;

export const hitchMeasures = {
  botch: { kind: "chance", label: "Botch", of: ({ botch }) => botch },
  hitches: { kind: "number", label: "Hitches", of: ({ hitches }) => hitches },
} as const satisfies Measures<Hitches>;
