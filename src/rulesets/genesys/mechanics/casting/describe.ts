import { about, capitalized, count, type Fact, openly, type Sentence } from "../../../../engine/facts/index.js";
import { type Duration, type Grant, hasTrait, type Sourced, type Subject } from "../../content/index.js";
import { describeRoll } from "../../dice/index.js";
import { describeDuration, describeGrant } from "../describe-grants.js";
import { describeInjury } from "../injury.js";
import { boughtDisable } from "../spending/combat.js";
import { describeSpending } from "../spending/menu.js";
import { countHarm } from "../spending/qualities.js";
import { describeHit, goesAstray } from "./attack.js";
import { describeResistance } from "./hazard.js";
import type { Casting } from "./plan.js";
import type { SpellResult } from "./resolve.js";

function describeHarm(consequences: readonly Sourced[], on: Subject): string {
  const harms = consequences.flatMap((one) => (one.kind === "harm" && one.on === on ? [one] : []));
  return (["wounds", "strain"] as const)
    .map((track) => ({ track, amount: harms.reduce((sum, one) => sum + (one.track === track ? one.amount : 0), 0) }))
    .filter(({ amount }) => amount > 0)
    .map(({ track, amount }) => countHarm(amount, track))
    .join(" and ");
}

function describeGrants(grants: readonly Grant[], duration?: Duration): string[] {
  const told = grants.flatMap((grant) => describeGrant(grant) ?? []).join("; ");
  const sentence = [duration && describeDuration(duration), told].filter(Boolean).join(": ");
  return sentence ? [`${capitalized(sentence)}.`] : [];
}

const forCaster = (sentence: Sentence): Sentence =>
  typeof sentence === "string" ? about("caster", sentence) : sentence;

/** What anyone can see of how a cast went. A hit has a sentence of its own. */
function sightOf({ attack }: Casting, { success }: SpellResult): Fact | undefined {
  if (attack) return success ? undefined : openly("It misses.");
  return openly(success ? "The spell takes hold." : "The spell fails.");
}

function describeSuccess({ spell, attack, apart, inCampaign }: Casting, result: SpellResult): Sentence[] {
  const { damage, healed, targets, range } = result;
  const reach = [
    targets > 1 && `for up to ${targets} ${result.on === "summon" ? "summons" : "targets"}`,
    range && range !== spell.range && `at ${range} range`,
  ];
  const ownClocks = result.consequences.filter(({ source }) => apart.some((one) => one.source === source));
  return [
    ...(spell.achieves ? [spell.achieves] : []),
    ...(attack && damage !== undefined ? [describeHit(attack, "caster", damage)] : []),
    ...(healed && !inCampaign ? [`It heals ${count(healed.wounds, "wound")} and ${healed.strain} strain.`] : []),
    ...(reach.some(Boolean) ? [`It works ${reach.filter(Boolean).join(", ")}.`] : []),
    ...(attack ? [] : describeGrants(result.grants, result.duration)),
    ...ownClocks.flatMap((one) => (one.kind === "lasting" ? describeGrants(one.grants, one.duration) : [])),
  ];
}

function describeWastedHit({ attack }: Casting, result: SpellResult): string[] {
  if (boughtDisable(result)) return [];
  if (goesAstray(attack, result))
    return ["It falls instead on someone engaged with the target, against their own soak."];
  return describeHarm(result.consequences, "target") ? [] : ["Nothing gets past soak."];
}

export function describeCast(casting: Casting, result: SpellResult): Sentence[] {
  const { consequences, critical, resistance } = result;
  const started = consequences.flatMap((one) => (one.kind === "lasting" ? one.grants : []));
  const harmed = (on: Subject, who: string): string[] => {
    const harm = describeHarm(consequences, on);
    return harm && !casting.inCampaign ? [`${who} takes ${harm}.`] : [];
  };
  return [
    about("caster", describeRoll(result), sightOf(casting, result)),
    ...(result.success ? describeSuccess(casting, result).map(forCaster) : []),
    ...(hasTrait(started, "cannot-predict-these-events") && !casting.inCampaign
      ? ["These events cannot be asked about again this session."]
      : []),
    ...(hasTrait(started, "cannot-be-resurrected")
      ? [about("caster", "Nobody can try to resurrect this target again.")]
      : []),
    ...describeSpending(result, "caster"),
    ...(critical ? [describeInjury(critical)] : []),
    ...(resistance ? [describeResistance("The target", resistance)] : []),
    ...(result.damage && !casting.inCampaign ? describeWastedHit(casting, result) : []),
    ...harmed("target", result.targets > 1 ? "Each target" : "The target"),
    ...harmed("area", "Everyone inside"),
    ...harmed("caster", "The caster"),
  ];
}
