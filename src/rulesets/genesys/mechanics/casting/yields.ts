import { about, type Line, line, modifier, reminder, sumLine, total } from "../../../../engine/facts/index.js";
import { amountOf, type Grant, hasScope, rulingOn, scopeOf, statOf, textOf } from "../../content/index.js";
import { type Rolled, succeeds, type Tally } from "../../dice/index.js";
import { rules } from "../../reference/index.js";
import { settle } from "./amounts.js";
import { type Dealt, dealtBy, explainStrike } from "./attack.js";
import type { BoughtEffect } from "./design.js";
import type { Casting } from "./plan.js";

/** The numbers that follow from the roll alone. Each is there for the spells that have it, and 0 on a failure. */
export interface Yields extends Dealt {
  readonly reduction?: number;
  readonly woundsHealed?: number;
}

export function harmsAtOnce(grant: Grant): grant is Extract<Grant, { kind: "harm" }> {
  return grant.kind === "harm" && grant.at === "casting";
}

export function yieldsOf(
  { attack, grants: pending, healingBonus }: Casting,
  rolled: Pick<Tally, "successes" | "despair">,
  disables = false,
): Yields {
  if (attack) return dealtBy(attack, rolled, disables);
  const { successes } = rolled;
  const grants = settle(pending, successes);
  const onSuccess = (amount: number): number => (succeeds(successes) ? amount : 0);
  const reduces = grants.some((grant) => grant.kind === "stat" && grant.stat === "damage-reduction");
  const heals = hasScope(grants, "wounds-healed");
  return {
    ...(grants.some(harmsAtOnce) && { strainDealt: onSuccess(amountOf(grants, harmsAtOnce)) }),
    ...(reduces && { reduction: onSuccess(statOf(grants, "damage-reduction")) }),
    ...(heals && { woundsHealed: onSuccess(scopeOf(grants, "wounds-healed") + total(healingBonus)) }),
  };
}

/** Numbers are in the outcome. What has none is the table's to play out. */
function remindersOf({ effect, rule, rulings }: BoughtEffect): Line[] {
  const grants = [...(effect.grants ?? []), ...(effect.apart?.grants ?? [])];
  const playedOut = grants.some(({ kind }) => kind === "trait" || kind === "reaction" || kind === "weapon");
  return [
    ...(playedOut ? [reminder(rule, `${effect.name}: ${effect.says}`)] : []),
    ...rulings.map((one) => line(one, one.says)),
  ];
}

function explainHealing({ spell, grants, healingBonus }: Casting, successes: number): Line[] {
  const wounds = scopeOf(settle(grants, successes), "wounds-healed");
  const rule = textOf(spell);
  return wounds > 0 ? [sumLine(rule, "Wounds healed", [modifier(rule, "for successes", wounds), ...healingBonus])] : [];
}

export function explainCast(casting: Casting, rolled: Rolled): Line[] {
  const { success, successes, advantage, despair } = rolled;
  const { spell, picks, attack, adept } = casting;
  const strike = attack ? explainStrike(textOf(spell), attack, "caster", rolled) : [];
  if (!success) return strike;
  const readings = adept
    ? [line(rules.adeptEffects, "The adept gets Augment's die too, and this replaces any earlier Augment.")]
    : rulingOn(spell).map((rule) => line(rule, rule.says));
  const shown = { advantage: advantage > 0, threat: advantage < 0 || despair > 0 };
  const color = spell.colors && shown[spell.colors.by] ? [reminder(textOf(spell), spell.colors.says)] : [];
  const own = [...explainHealing(casting, successes), ...readings, ...picks.flatMap(remindersOf), ...color];
  return [...strike, ...own.map((one) => about("caster", one))];
}
