import {
  about,
  count,
  type Fact,
  inFull,
  joined,
  type Phrase,
  type Sentence,
  say,
  signed,
} from "../../../../engine/facts/index.js";
import type { Duration } from "../../content/spells.js";
import { type Critical, countSuccesses, criticalOf, marginOf, pointsOf, successesOf } from "../../dice/success.js";
import { type FociUsed, sustainingPenalty } from "../caster.js";
import { damageTo, multiplied, multiplierFor } from "../damage.js";
import { type Cost, describeCost, type Track } from "../drain.js";
import type { Someone } from "../opponent.js";
import type { Attribute, Casting, SettledTarget } from "./casting.js";
import type { RestrictionId } from "./force.js";

/** What a spell does to one target. */
export interface TargetResult {
  readonly name: string;
  readonly points: number;
  readonly successes: number;
  readonly damage?: { readonly amount: number; readonly track: Track };
  /** Where players follow the cast, the damage before DR and the cap, which are the target's secrets. */
  readonly rawDamage?: number;
  readonly healed?: number;
  /** A number that the spell moves while it lasts. `attribute` stands for one that was not named. */
  readonly modifier?: { readonly on: Attribute | "attribute" | "reflexes" | "dr"; readonly amount: number };
}

/** `points`, `successes` and `damage` are those of the first target. */
export interface SpellResult extends Cost {
  readonly spell: string;
  /** The Force as chosen, and with restrictions. */
  readonly force: number;
  readonly effectiveForce: number;
  /** The target number of the casting roll. */
  readonly target: number;
  readonly critical: Critical;
  /** Whether any target is left with 1 or more net points. */
  readonly success: boolean;
  readonly outcome: "effect" | "missed" | "made-exactly" | "defended" | "resisted";
  /** The points of the casting roll, and what Spell Defense left of them. */
  readonly castPoints: number;
  readonly pointsPastDefense: number;
  readonly points: number;
  readonly successes: number;
  readonly damage: number;
  readonly targets: readonly [TargetResult, ...TargetResult[]];
  readonly duration: Duration;
  /** In yards, for an area spell. */
  readonly radius?: number;
  readonly restrictions: readonly RestrictionId[];
  readonly foci: FociUsed;
  /** In a campaign, the id of a defender or target for each point of Karma that they spent. */
  readonly opposingKarma?: readonly string[];
  /** Where there are players, the id of each defender who rolled. */
  readonly defendedBy?: readonly string[];
}

/** How the dice fell, drain aside. */
interface SpellRolls {
  readonly cast: number;
  /** The points left after Spell Defense. */
  readonly defended: number;
  /** The net points on each target. */
  readonly nets: readonly number[];
  /** The total of the damage dice, or 0 where they were not rolled. */
  readonly damage: number;
}

export function healedBy({ injury }: SettledTarget, points: number): number {
  return Math.min(points, injury ?? points);
}

function modifierFrom({ spell: { effect }, attribute }: Casting, points: number): TargetResult["modifier"] {
  if (points === 0) return undefined;
  if (effect?.kind === "armor") return { on: "dr", amount: successesOf(points) };
  return effect && "step" in effect ? { on: attribute ?? effect.kind, amount: effect.step } : undefined;
}

function targetResult(casting: Casting, target: SettledTarget, points: number, rolled: number): TargetResult {
  const { attack, spell } = casting;
  const modifier = modifierFrom(casting, points);
  return {
    name: inFull(target.name),
    points,
    successes: successesOf(points),
    ...(attack && { damage: { amount: damageTo(target, attack, rolled, multiplierFor(points)), track: attack.track } }),
    ...(attack && casting.caster.isOpen && { rawDamage: multiplied(attack, rolled, multiplierFor(points)) }),
    ...(spell.effect?.kind === "healing" && { healed: healedBy(target, points) }),
    ...(modifier && { modifier }),
  };
}

function outcomeOf({ test }: Casting, { cast, defended, nets }: SpellRolls): SpellResult["outcome"] {
  if (pointsOf(test, cast) === 0) return marginOf(test, cast) < 0 ? "missed" : "made-exactly";
  if (defended === 0) return "defended";
  return nets.some((points) => points > 0) ? "effect" : "resisted";
}

export function spellEffects(casting: Casting, rolls: SpellRolls): Omit<SpellResult, keyof Cost> {
  const { spell, force, test, radius, foci } = casting;
  const resultAt = (target: SettledTarget, index: number): TargetResult =>
    targetResult(casting, target, rolls.nets[index] ?? 0, rolls.damage);
  const [main, ...others] = casting.targets;
  const first = resultAt(main, 0);
  const outcome = outcomeOf(casting, rolls);
  return {
    spell: spell.id,
    force: force.plain,
    effectiveForce: force.effective,
    target: test.target,
    critical: criticalOf(test, rolls.cast),
    success: outcome === "effect",
    outcome,
    castPoints: pointsOf(test, rolls.cast),
    pointsPastDefense: rolls.defended,
    points: first.points,
    successes: first.successes,
    damage: first.damage?.amount ?? 0,
    targets: [first, ...others.map((target, index) => resultAt(target, index + 1))],
    duration: spell.duration,
    ...(radius !== undefined && { radius }),
    restrictions: force.restrictions,
    foci,
  };
}

const outcomes = {
  effect: "takes effect",
  missed: "fails",
  "made-exactly": "makes the roll with no points, and has no effect",
  defended: "is stopped by Spell Defense",
  resisted: "is resisted",
} as const;

/** A spell that is stopped in secret reads the same whether Spell Defense or resistance stopped it. */
function describeOutcome({ spell, targets }: Casting, { outcome, defendedBy = ["gm"] }: SpellResult): Fact {
  const whole = `${spell.name} ${outcomes[outcome]}.`;
  if (outcome === "effect") return about("caster", whole);
  const spared = about(targets.find(({ casterIsSecret }) => casterIsSecret)?.id ?? "gm", "The spell has no effect.");
  if (outcome !== "defended" && outcome !== "resisted") return about("caster", whole, spared);
  const unexplained = about("caster", `${spell.name} has no net points left, and no effect.`, spared);
  if (outcome === "resisted") return about("gm", whole, unexplained);
  return about(["caster", ...defendedBy], whole, about(defendedBy, `The spell ${outcomes.defended}.`, unexplained));
}

/** What befalls a target, with nothing of the caster's numbers. */
function effectOn(name: Phrase, { points, damage, healed, modifier }: TargetResult): Phrase | undefined {
  if (points === 0) return say`${name} resists`;
  if (damage) return say`${name} takes ${damage.amount || "no"} ${damage.track}`;
  if (healed !== undefined) return say`${name} regains ${healed} HT`;
  if (!modifier) return undefined;
  const { on, amount } = modifier;
  const what = on === "attribute" ? "to the attribute" : on === "reflexes" ? "to reflexes" : on.toUpperCase();
  return say`${name} has ${signed(amount)} ${what}`;
}

function withStrength(name: Phrase, result: TargetResult): Phrase {
  const { points, successes, damage, healed } = result;
  const strength = damage || healed !== undefined ? "" : `: ${countSuccesses(successes)}`;
  return joined([effectOn(name, result) ?? name, points > 0 ? `${strength}, from ${count(points, "net point")}` : ""]);
}

/** What befalls a target, with nothing of their own numbers. */
export function describeToCaster(name: Phrase, result: TargetResult): Fact {
  const { points, damage, rawDamage = 0, healed } = result;
  const net = count(points, "net point");
  if (points > 0 && damage)
    return about("caster", say`${name} is hit for ${rawDamage} damage before any DR or cap, from ${net}.`);
  if (points > 0 && healed !== undefined) return about("caster", say`${name} regains up to ${points} HT, from ${net}.`);
  return about("caster", say`${withStrength(name, result)}.`);
}

/** `leaving` tells what a character has left. */
export function describeTarget(result: TargetResult, { id, name }: Someone = result, leaving = ""): Fact {
  const text = say`${withStrength(name, result)}${leaving}.`;
  if (id === undefined) return { text };
  const felt = say`${effectOn(name, result) ?? say`The spell takes hold of ${name}`}${leaving}.`;
  return about(["caster", id], text, about(id, felt, describeToCaster(name, result)));
}

function describeDuration({ duration, restrictions, collapse, drain }: SpellResult): string[] {
  if (duration === "instant") return [];
  if (collapse && drain.track === "fatigue") return ["The caster is in no state to keep it up."];
  const burden = restrictions.includes("exclusive")
    ? "no other spell can be cast"
    : `the caster's magic is at a further ${signed(sustainingPenalty)}`;
  const held =
    duration === "sustained" ? "It lasts while sustained" : "It becomes permanent once held as long as the GM says";
  return [`${held}, and meanwhile ${burden}.`];
}

/** A campaign tells the rest as it books each part, with what that leaves. */
export function describeSpell(casting: Casting, result: SpellResult): Sentence[] {
  const outcome = describeOutcome(casting, result);
  if (casting.caster.isTracked) return [outcome];
  const effects = result.success
    ? [...result.targets.map((one) => describeTarget(one)), ...describeDuration(result)]
    : [];
  const fetish = result.restrictions.includes("expendable-fetish") ? ["One fetish is used up."] : [];
  return [outcome, ...effects, ...describeCost(result, casting.drain), ...fetish];
}
