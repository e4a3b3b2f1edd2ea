import { modifier } from "../../../../engine/working.js";
import type { SkillId } from "../../content/skills.js";
import type { Change, PoolModifier } from "../../dice/pool.js";
import type { CheckTag, Circumstance } from "../../vocabulary.js";
import { causeOf, covers, type GrantOf, type Held, held, isFog, seesThrough, sourceOf, termOf } from "../holdings.js";
import { projectionOf, sideOf } from "../roles.js";
import { campaignRules } from "../rules.js";
import type { Character, View } from "../shapes.js";
import { concealmentOf } from "../stats.js";

/** A check as active effects see it. */
export interface Trial {
  readonly roller: Character;
  readonly tags: readonly CheckTag[];
  readonly targets?: readonly Character[];
  readonly circumstances?: readonly Circumstance[];
  readonly signature?: string;
  /** The skills that are pitted against each other, in a check that the first target opposes. */
  readonly contest?: { readonly skill: SkillId; readonly against: SkillId };
  /** The attack is a missile slow enough to catch. */
  readonly slowMissile?: boolean;
}

type DiceGrant = Held<GrantOf<"dice">>;

/** Every dice grant that covers the check: the roller's own, and those that its targets hold against it. */
export function diceGrantsOn(view: View, { roller, targets = [], tags: given }: Trial): DiceGrant[] {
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

function holds(view: View, { effect, grant: { only } }: DiceGrant, trial: Trial): boolean {
  const { roller, targets = [], circumstances = [], signature } = trial;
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
      return circumstances.includes(only) || trial.contest?.against === "coercion";
    default:
      return circumstances.includes(only);
  }
}

export function appliedTo(view: View, trial: Trial): DiceGrant[] {
  return diceGrantsOn(view, trial).filter((one) => holds(view, one, trial));
}

const opposites: Readonly<Partial<Record<Change, Change>>> = {
  setback: "boost",
  "upgrade-difficulty": "upgrade-ability",
  "upgrade-ability": "upgrade-difficulty",
};

/** Powers that are written for a roll by the opponent, turned around because the opponent makes none. */
function turnedAround(view: View, trial: Trial): PoolModifier[] {
  const { roller, contest, targets: [opponent] = [] } = trial;
  if (!contest || !opponent) return [];
  const stealth = held(view, roller, "dice").filter(
    (one) => one.grant.against && one.grant.checks.includes("perception") && holds(view, one, trial),
  );
  const resolve = held(view, opponent, "dice").filter(({ grant }) => grant.only === "against-fear-or-intimidation");
  return [
    ...(contest.against === "perception" ? stealth : []),
    ...(contest.skill === "coercion" ? resolve : []),
  ].flatMap(({ effect, grant }): PoolModifier[] => {
    const change = opposites[grant.change];
    return change ? [[change, modifier(campaignRules.opposedPowers, effect.name, grant.amount)]] : [];
  });
}

/** All that active effects do to the pool. An attack gets its target's concealment with their other defenses. */
export function modifiersFor(view: View, trial: Trial): PoolModifier[] {
  const { roller, tags, targets: [target] = [] } = trial;
  const daze = causeOf(view, roller, "disoriented");
  const isLooking = tags.includes("perception") || tags.includes("vigilance");
  const sought = target && isLooking && !tags.includes("assensing") ? concealmentOf(view, target, roller) : [];
  const hidden = tags.includes("stealth") ? concealmentOf(view, roller) : [];
  return [
    ...appliedTo(view, trial).map((one): PoolModifier => [one.grant.change, termOf(one)]),
    ...turnedAround(view, trial),
    ...(daze ? [["setback", modifier(campaignRules.conditions, daze.name, 1)] as const] : []),
    ...sought.map(({ source, amount }): PoolModifier => ["setback", modifier(campaignRules.hiding, source, amount)]),
    ...hidden.map(({ source, amount }): PoolModifier => ["boost", modifier(campaignRules.hiding, source, amount)]),
  ];
}
