import { type Chance, done } from "../../../../dice/index.js";
import { about, line } from "../../../../engine/facts/index.js";
import {
  type Consequence,
  type Duration,
  type Grant,
  harm,
  type RangeBand,
  type Scope,
  type Sourced,
  type Subject,
  scopeOf,
  sourced,
  type Track,
  textOf,
} from "../../content/index.js";
import { buildCheck, formidable, plainRoller, type Rolled, rollCheck } from "../../dice/index.js";
import { rules } from "../../reference/index.js";
import { type CriticalInjury, injuryBonus, rollInjury } from "../injury.js";
import type { Cart, SpendOption } from "../spending/cart.js";
import { disableSpend, helpfulSpends, hostileSpends, recoverStrain } from "../spending/combat.js";
import { consequencesOf, mishap, type Spending, spend, spendingOf } from "../spending/menu.js";
import { magicMishaps, misaimings } from "../spending/mishaps.js";
import { countHarm, criticalSpend, harmOf, hitOnAnother, mayWound, strikeSpends } from "../spending/qualities.js";
import { merge, settle, settleAmount } from "./amounts.js";
import { type Attack, goesAstray, leftForGm, strikeOf, strikeOnOffer } from "./attack.js";
import { againstHazard, type Hazard, type Resistance, remindOf, resist } from "./hazard.js";
import { type BoundSpend, type Casting, furthestBand } from "./plan.js";
import { explainCast, harmsAtOnce, type Yields, yieldsOf } from "./yields.js";

export interface SpellResult extends Rolled, Spending, Omit<Yields, "woundsHealed"> {
  readonly spell: string;
  /** The id of each effect, once for each purchase. */
  readonly effects: readonly string[];
  /** The cost of casting, apart from any mishap, and the track that it goes to. */
  readonly strain: number;
  readonly strainTrack: Track;
  readonly healed?: Readonly<Record<Track, number>>;
  readonly on: Subject;
  readonly range?: RangeBand;
  /** How many it can affect, spends included. 0 on a failure. */
  readonly targets: number;
  /** All that the spell does to each of them, with its numbers worked out. Empty on a failure. */
  readonly grants: readonly Grant[];
  /** How long `grants` last. Absent if the spell failed or is over at once. */
  readonly duration?: Duration;
  readonly critical?: CriticalInjury;
  readonly resistance?: Resistance;
}

interface Answers extends Pick<SpellResult, "critical" | "resistance"> {
  readonly rolled: Rolled;
  readonly player: Cart;
}

export const castingCost = 2;

const ceilings: Readonly<Partial<Record<Scope, number>>> = { area: furthestBand, "detection-difficulty": formidable };

/** How often a spend can raise its number before that reaches its ceiling. */
function roomFor(adds: readonly Grant[], grants: readonly Grant[]): number | undefined {
  const [raised] = adds;
  if (raised?.kind !== "scope") return undefined;
  const ceiling = ceilings[raised.scope];
  return ceiling === undefined ? undefined : ceiling - scopeOf(grants, raised.scope);
}

function effectSpend(spend: BoundSpend, grants: readonly Grant[], rolled: Rolled, named: number): SpendOption {
  const { id, label, price, gives, pick } = spend;
  const { success, successes } = rolled;
  const adds = settle(spend.adds, successes);
  const [unreached, reach] = [named - 1 - scopeOf(grants, "targets"), scopeOf(adds, "targets")];
  return {
    id,
    label,
    price: { ...price, triumph: 1 },
    rule: pick.rule,
    triumphRule: price.triumph ? undefined : rules.triumphForEffects,
    limit: spend.once ? 1 : roomFor(adds, grants),
    barred: success ? undefined : "the spell failed",
    ofSpell: true,
    ...(id === "target" && { wanted: reach > 0 ? Math.ceil(unreached / reach) : 0 }),
    gives,
    adds,
  };
}

/** The spell's own options come first, and the general ones after. */
export function spendsFor(casting: Casting, rolled: Rolled): SpendOption[] {
  const { spell, attack, spends, grants, strainTrack, check } = casting;
  const settled = settle(grants, rolled.successes);
  const strike = attack && strikeOnOffer(attack, rolled);
  return [
    ...(strike ? strikeSpends(strike) : []),
    ...spends.map((spend) => effectSpend(spend, settled, rolled, check.roller.needs.named)),
    strainTrack === "strain" ? recoverStrain : { ...recoverStrain, barred: "a rival has no strain to recover" },
    ...helpfulSpends,
    ...(spell.hostile ? hostileSpends(strike !== undefined && mayWound(strike)) : []),
  ];
}

function disables({ purchases }: Cart): boolean {
  return purchases.some(({ offer }) => offer.id === disableSpend);
}

function injure({ attack, inCampaign }: Casting, player: Cart): Chance<CriticalInjury | undefined> {
  const bought = player.purchases.filter(({ offer }) => offer.id === criticalSpend).length;
  if (!attack || inCampaign || bought === 0 || disables(player)) return done(undefined);
  return rollInjury([
    ...injuryBonus(attack.unhealed, attack.qualities.vicious ?? 0, bought),
    ...attack.injuryAdjustments,
  ]);
}

function endanger(
  { spell, attack, grants, targetPool, duration, inCampaign }: Casting,
  { rolled, player }: Answers,
): Chance<Resistance | undefined> {
  const hazard = settle(grants, rolled.successes).find((grant): grant is Hazard => grant.kind === "hazard");
  const exposed = attack
    ? !disables(player) && !goesAstray(attack, rolled) && harmOf(strikeOf(attack, rolled.successes)) > 0
    : rolled.success;
  if (!hazard || !exposed || inCampaign) return done(undefined);
  if (!targetPool) return done(undefined, () => [remindOf(textOf(spell), hazard)]);
  return resist(hazard, buildCheck(againstHazard(targetPool), [], plainRoller("target")).check, duration);
}

function hitOf(attack: Attack, { rolled, player }: Answers): Consequence[] {
  if (disables(player)) return [];
  const strike = strikeOf(attack, rolled.successes);
  return [goesAstray(attack, rolled) ? hitOnAnother(strike) : harm("target", strike.track, harmOf(strike))];
}

/** What the spell itself does at once, or starts on a clock of its own. */
function ownConsequences(
  casting: Casting,
  answers: Answers,
  grants: readonly Grant[],
  healed?: SpellResult["healed"],
): Sourced[] {
  const { spell, picks, attack, on } = casting;
  const { success, successes } = answers.rolled;
  const always = sourced(spell.id, spell.always ?? []);
  if (!success) return [...always, ...picks.flatMap(({ effect }) => sourced(effect.id, effect.onFailure ?? []))];
  const atOnce: Consequence[] = [
    ...(attack ? hitOf(attack, answers) : []),
    ...grants.filter(harmsAtOnce).map(({ track, amount }) => harm(on, track, amount)),
    ...(["wounds", "strain"] as const).map(
      (track): Consequence => ({ kind: "recovery", on, track, amount: healed?.[track] ?? 0 }),
    ),
  ];
  const apart = casting.apart.map(
    ({ grants: timed, duration, ...rest }): Sourced => ({
      ...rest,
      kind: "lasting",
      grants: settle(timed, successes),
      duration: "amount" in duration ? { ...duration, amount: settleAmount(duration.amount, successes) } : duration,
    }),
  );
  const felt = atOnce.filter((one) => !("amount" in one) || one.amount > 0);
  return [...sourced(spell.id, felt), ...apart, ...always];
}

function resultOf(casting: Casting, { rolled, player, critical, resistance }: Answers, gm: Cart): SpellResult {
  const { spell, picks, on, range, duration, strainTrack } = casting;
  const { success, successes } = rolled;
  const bought = player.purchases.flatMap(({ offer }) => offer.adds ?? []);
  const grants = success ? merge([...settle(casting.grants, successes), ...bought]) : [];
  const { woundsHealed, ...yields } = yieldsOf(casting, rolled, disables(player));
  const healed =
    woundsHealed === undefined
      ? undefined
      : { wounds: woundsHealed, strain: success ? (player.left.advantage ?? 0) : 0 };
  return {
    spell: spell.id,
    effects: picks.flatMap(({ effect, copies }) => new Array<string>(copies).fill(effect.id)),
    ...rolled,
    strain: castingCost,
    strainTrack,
    ...yields,

    ...(healed && { healed }),
    on,
    ...(range && { range }),
    targets: success ? 1 + scopeOf(grants, "targets") : 0,
    grants: grants.filter((grant) => !harmsAtOnce(grant)),
    ...(success && duration && { duration }),
    ...(critical && { critical }),
    ...(resistance && { resistance }),
    ...spendingOf(player, gm),
    consequences: [
      ...ownConsequences(casting, { rolled, player }, grants, healed),
      ...consequencesOf(player),
      ...(critical?.consequences ?? []),
      ...(resistance?.consequences ?? []),
      ...consequencesOf(gm),
      ...sourced("casting", [harm("caster", strainTrack, castingCost)]),
    ],
  };
}

function mishapsFor({ strainTrack, hasImplement, inCampaign, on }: Casting): SpendOption[] {
  const offers = magicMishaps(strainTrack, hasImplement);
  if (!inCampaign || on === "target" || on === "area") return offers;
  return offers.map((one) => (misaimings.includes(one.id) ? { ...one, barred: "this spell is aimed at nobody" } : one));
}

export function resolveCasting(casting: Casting): Chance<SpellResult> {
  return rollCheck(casting.check, { id: "check", label: casting.spell.name })
    .explain((rolled) => explainCast(casting, rolled))
    .step((rolled) =>
      spend(casting.check.roller, rolled, spendsFor(casting, rolled)).map((player) => ({ rolled, player })),
    )
    .step((sofar) => injure(casting, sofar.player).map((critical) => ({ ...sofar, critical })))
    .step((sofar) => endanger(casting, sofar).map((resistance) => ({ ...sofar, resistance })))
    .step((sofar) =>
      mishap(leftForGm(casting.attack, sofar.rolled), mishapsFor(casting)).map((gm) => resultOf(casting, sofar, gm)),
    )
    .explain(({ strain, strainTrack }) => [
      about("caster", line(rules.strainCost, `Casting costs ${countHarm(strain, strainTrack)}, pass or fail.`)),
    ]);
}
