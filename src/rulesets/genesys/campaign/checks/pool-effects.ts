import type { Party } from "../../../../engine/facts/facts.js";
import { mention } from "../../../../engine/facts/facts.js";
import { type Modifier, modifier } from "../../../../engine/facts/working.js";
import type { SkillId } from "../../content/skills.js";
import type { CheckTag, Circumstance } from "../../content/vocabulary.js";
import type { Change, PoolModifier } from "../../dice/pool.js";
import { campaignRules } from "../../reference/campaign-rules.js";
import { rules } from "../../reference/rules.js";
import { knowing } from "../control.js";
import {
  causeOf,
  covers,
  type GrantOf,
  type Held,
  held,
  isFog,
  seesThrough,
  sourceOf,
  termOf,
} from "../effects/holdings.js";
import { projectionOf, sideOf } from "../roles.js";
import type { Character, View } from "../shapes.js";
import { concealmentOf } from "../stats.js";

/** A check as active effects see it. */
export interface DeclaredCheck {
  readonly roller: Character;
  readonly tags: readonly CheckTag[];
  readonly targets?: readonly Character[];
  readonly circumstances?: readonly Circumstance[];
  readonly signature?: string;
  /** The skills that are pitted against each other, in a check that the first target opposes. */
  readonly contest?: { readonly skill: SkillId; readonly against: SkillId };
  /** The attack is a missile slow enough to catch. */
  readonly slowMissile?: boolean;
  /** The attack is a Counterstrike. */
  readonly isReply?: boolean;
  /** What the move does to the pool, where its action has no field for it. */
  readonly modifiers?: readonly PoolModifier[];
}

/** What one effect does to a pool. */
export interface PoolEffect {
  readonly change: Change;
  readonly term: Modifier;
  /** The effect is on a target, rather than on the roller. */
  readonly isTargets?: boolean;
}

type DiceGrant = Held<GrantOf<"dice">>;

/** Every dice grant that covers the check: the roller's own, and those that its targets hold against it. */
export function diceGrantsOn(view: View, { roller, targets = [], tags: given }: DeclaredCheck): DiceGrant[] {
  const tags: readonly CheckTag[] = projectionOf(view, roller) ? [...given, "astral"] : given;
  const own = held(view, roller, "dice").filter(({ grant }) => !grant.against);
  const opposing = targets.flatMap((target) =>
    held(view, target, "dice").filter(
      ({ grant }) => grant.against && (target !== roller || grant.checks.includes("healing")),
    ),
  );
  // One spell on two of the targets counts once.
  return [...new Map([...own, ...opposing].map((one) => [one.grant, one])).values()].filter(({ grant }) =>
    covers(grant.checks, tags),
  );
}

function holds(view: View, { effect, grant: { only } }: DiceGrant, declared: DeclaredCheck): boolean {
  const { roller, targets = [], circumstances = [], signature } = declared;
  if (isFog(effect)) return !seesThrough(effect, roller) && !sourceOf(view, roller, "ignores-environment");
  switch (only) {
    case undefined:
      return true;
    case "for-this-signature":
      return effect.data?.kind === "mark" && effect.data.about === signature;
    case "with-the-caster":
      return effect.owner === roller.id;
    case "by-enemy-casters":
      return targets.some((target) => effect.on.includes(target.id) && sideOf(target) !== sideOf(roller));
    case "against-fear-or-intimidation":
      return circumstances.includes(only) || declared.contest?.against === "coercion";
    default:
      return circumstances.includes(only);
  }
}

export function appliedTo(view: View, declared: DeclaredCheck): DiceGrant[] {
  return diceGrantsOn(view, declared).filter((one) => holds(view, one, declared));
}

const opposites: Readonly<Partial<Record<Change, Change>>> = {
  setback: "boost",
  "upgrade-difficulty": "upgrade-ability",
  "upgrade-ability": "upgrade-difficulty",
};

/** Powers that are written for a roll by the opponent, turned around because the opponent makes none. */
function turnedAround(view: View, declared: DeclaredCheck): PoolEffect[] {
  const { roller, contest, targets: [opponent] = [] } = declared;
  if (!contest || !opponent) return [];
  const stealth = held(view, roller, "dice").filter(
    (one) => one.grant.against && one.grant.checks.includes("perception") && holds(view, one, declared),
  );
  const resolve = held(view, opponent, "dice").filter(({ grant }) => grant.only === "against-fear-or-intimidation");
  return [
    ...(contest.against === "perception" ? stealth : []),
    ...(contest.skill === "coercion" ? resolve : []),
  ].flatMap(({ effect, grant }): PoolEffect[] => {
    const change = opposites[grant.change];
    const term = modifier(campaignRules.opposedPowers, mention(effect), grant.amount);
    return change ? [{ change, term, isTargets: !effect.on.includes(roller.id) }] : [];
  });
}

/** All that active effects do to the pool. An attack gets its target's concealment with their other defenses. */
export function poolEffectsOn(view: View, declared: DeclaredCheck): PoolEffect[] {
  const { roller, tags, targets: [target] = [] } = declared;
  const daze = causeOf(view, roller, "disoriented");
  const isLooking = tags.includes("perception") || tags.includes("vigilance");
  const sought = target && isLooking && !tags.includes("assensing") ? concealmentOf(view, target, roller) : [];
  const hidden = tags.includes("stealth") ? concealmentOf(view, roller) : [];
  const hiding = ({ source, amount }: Modifier): Modifier => modifier(campaignRules.hiding, source, amount);
  return [
    ...appliedTo(view, declared).map((one) => ({
      change: one.grant.change,
      term: termOf(one),
      isTargets: one.grant.against,
    })),
    ...turnedAround(view, declared),
    ...(declared.modifiers ?? []).map(([change, term]) => ({ change, term })),
    ...(daze ? [{ change: "setback", term: modifier(campaignRules.conditions, mention(daze), 1) } as const] : []),
    ...sought.map((term): PoolEffect => ({ change: "setback", term: hiding(term), isTargets: true })),
    ...hidden.map((term): PoolEffect => ({ change: "boost", term: hiding(term) })),
  ];
}

/** For each term of a pool, the parties besides the roller whose secret its source is. */
export function keepersIn(
  view: View,
  { roller, targets = [] }: DeclaredCheck,
  poolEffects: readonly PoolEffect[],
): (term: Modifier) => readonly Party[] {
  const counterspell = sourceOf(view, roller, "counterspelled");
  const byRule: Readonly<Record<string, readonly Party[]>> = {
    [rules.backgroundDice.id]: ["gm"],
    [rules.counterspell.id]: counterspell ? [knowing(counterspell)] : [],
    [rules.defense.id]: targets,
    [rules.concealment.id]: targets,
    [rules.adversary.id]: targets,
  };
  return (term) =>
    poolEffects.some((one) => one.term === term && one.isTargets) ? targets : (byRule[term.rule] ?? []);
}
