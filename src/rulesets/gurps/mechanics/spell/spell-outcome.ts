// What a spell did, in full for the GM, and for players who know only its caster or only its target.

import type { Phrase } from "../../../../dice/phrase.js";
import { joined } from "../../../../dice/phrase.js";
import type { Fact, Sentence } from "../../../../engine/facts/facts.js";
import { about, say } from "../../../../engine/facts/facts.js";
import { count, signed } from "../../../../engine/facts/working.js";
import { sustainingPenalty } from "../caster.js";
import { describeCost } from "../drain.js";
import type { Someone } from "../opponent.js";
import type { Casting } from "./casting.js";
import type { SpellResult, TargetResult } from "./spell-result.js";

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
  const strength = damage || healed !== undefined ? "" : `: ${count(successes, "success", "successes")}`;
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
