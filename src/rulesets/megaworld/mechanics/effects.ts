import { AnswerError, type Chance, choose, done, type Option } from "../../../dice/index.js";
import { lookUp } from "../../../engine/basics/index.js";
import type { Line, Modifier } from "../../../engine/facts/index.js";
import { about, count, line, modifier, reminder, sumLine, total } from "../../../engine/facts/index.js";
import { type Dimension, type Row, scales } from "../content/scales.js";
import { type Purchase, purchases, type Yield } from "../content/spells.js";
import { type Damage, damageAgainst, type Scored } from "../dice/odds.js";
import { outcomeOf } from "../dice/pool.js";
import { nameOutcome, nameSuccesses } from "../dice/successes.js";
import { effectRules, switches, timeRules } from "../reference/rules.js";

/** A spell as declared: all that turns its successes into an effect. */
export interface DeclaredSpell {
  readonly rows: Readonly<Record<Dimension, Row>>;
  readonly buys: readonly Purchase[];
  /** How many targets there are to buy beyond the first, if the caster has said. */
  readonly wantedTargets?: number;
  readonly yields?: Yield;
  /** What the GM judges by its potency. */
  readonly judged?: string;
  /** Damage before potency. */
  readonly damage: readonly Modifier[];
  readonly damageResistance?: number;
  /** In character points. */
  readonly attributeCost: number;
}

interface Yielded extends Damage {
  readonly characterPoints?: number;
  /** The points added to an attribute, or an animated object's Intellect. */
  readonly attributePoints?: number;
  readonly charges?: number;
  /** The item can now take spells. */
  readonly prepared?: boolean;
}

interface Distance {
  readonly name: string;
  readonly step: number;
  /** Nothing for the rows that go by name. */
  readonly meters: number | null;
}

export interface Effect extends Yielded, Scored {
  readonly extras: number;
  /** The extras that were not spent. */
  readonly potency: number;
  readonly extraTargets: number;
  readonly range: Distance;
  readonly area: Distance;
  /** `turns` is nothing for a permanent spell. */
  readonly duration: { readonly name: string; readonly step: number; readonly turns: number | null };
}

export const attributeCosts = { usual: 2, costly: 10 } as const;

function extrasOf(successes: number): number {
  return Math.max(0, successes - 1);
}

/** The Power of the strongest spirit that Dispel Spirit drives off. */
export function banishes(potency: number): number {
  return potency + 1;
}

/** Whether a spell comes to nothing unless it is given a duration or kept up. */
export function needsTime(yields: Yield | undefined): boolean {
  return yields === "enhancement" || yields === "intellect";
}

export function yieldOf(declared: DeclaredSpell, successes: number, potency = extrasOf(successes)): Yielded {
  switch (declared.yields) {
    case "damage":
      return damageAgainst(successes && Math.max(0, total(declared.damage)) + potency, declared.damageResistance);
    case "enhancement":
    case "intellect":
      return { characterPoints: successes, attributePoints: Math.floor(successes / declared.attributeCost) };
    case "charges":
      return { charges: successes };
    case "vessel":
      return { prepared: successes > 0 };
    case "banishment":
    case undefined:
      return {};
  }
}

function explainYield(declared: DeclaredSpell, { potency, extras, successes }: Effect): Line[] {
  const { attributeCost: cost, judged = "how much stronger it is" } = declared;
  switch (declared.yields) {
    case "damage": {
      const floor = modifier(effectRules.damage, "to reach 0", Math.max(0, -total(declared.damage)));
      const terms = [...declared.damage, floor, modifier(effectRules.extras, "potency", potency)];
      return [sumLine(effectRules.damage, "Damage", terms, "damage")];
    }
    case "enhancement":
    case "intellect":
      return [
        line(effectRules.characterPoints, `Each success is a character point, at ${cost} to an attribute point.`),
      ];
    case "charges":
      return [line(effectRules.charges, "Each success stores a charge.")];
    case "vessel":
      return [reminder(effectRules.enchanting, "Cast its spells into the item next, then Charge Object.")];
    case "banishment":
      return [line(effectRules.banishment, `It drives off a spirit of Power ${banishes(potency)} or less.`)];
    case undefined:
      return [
        ...(extras > 0 ? [line(effectRules.extras, `${nameSuccesses(successes)}, of which ${extras} extra.`)] : []),
        ...(potency > 0 ? [reminder(effectRules.judgedPotency, `At potency ${potency}, the GM says ${judged}.`)] : []),
      ];
  }
}

export const areaReminder = reminder(effectRules.everyoneInArea, "Everyone in the area is affected, friends too.");

function* explainEffect(declared: DeclaredSpell, effect: Effect): Generator<Line> {
  if (effect.successes === 0) return;
  const { name, turns } = effect.duration;
  yield* explainYield(declared, effect);
  if (effect.area.step > 0) yield areaReminder;
  if (turns) yield reminder(timeRules.paidDuration, `Keeping it up past ${name} adds 1 to other task numbers.`);
}

/** How far a spell goes, and the extra successes that are still its potency. */
interface Reach extends Readonly<Record<Dimension, Row>> {
  readonly extraTargets: number;
  readonly potency: number;
}

export const spendChoice = {
  spend: `What an extra success buys: target, done, or with the switch ${switches.extrasBuySteps.id} also range, area or duration.`,
};

function buy(reach: Reach, purchase: Purchase): Option<Reach>[] {
  const paid = { ...reach, potency: reach.potency - 1 };
  if (purchase === "target") {
    return [{ id: purchase, label: "one more target", value: { ...paid, extraTargets: reach.extraTargets + 1 } }];
  }
  const row = scales[purchase][reach[purchase].step + 1];
  return row ? [{ id: purchase, label: `${purchase} ${row.name}`, value: { ...paid, [purchase]: row } }] : [];
}

function refusePurchase(typed: string, allowed: readonly Purchase[]): undefined {
  const asked = purchases.find((id) => lookUp([{ id }], typed));
  if (!asked) return;
  if (allowed.includes(asked)) throw new AnswerError(`The ${asked} is already at the table's last row.`);
  const hint =
    asked === "target" ? "" : ` Rows need the switch ${switches.extrasBuySteps.id}, and a spell that allows them.`;
  throw new AnswerError(`Extras cannot buy ${asked} here, only ${allowed.join(", ")}.${hint}`);
}

/** Spends extras one at a time. `strength` names what so much potency is worth. */
function spendExtras(reach: Reach, plans: DeclaredSpell, strength: (potency: number) => string): Chance<Reach> {
  const allowed = plans.buys.filter((purchase) => purchase !== "target" || reach.extraTargets !== plans.wantedTargets);
  const offers = reach.potency > 0 ? allowed.flatMap((purchase) => buy(reach, purchase)) : [];
  if (offers.length === 0) return done(reach);
  const keep = { id: "done", label: `Keep as ${strength(reach.potency)}`, value: null };
  const buying = offers.map((offer) => ({
    ...offer,
    label: `1 extra: ${offer.label}, leaving ${strength(offer.value.potency)}`,
  }));
  // Trading damage for targets is a real decision, so it is never made for the caster.
  const isPlain = plans.wantedTargets !== undefined && plans.yields !== "damage";
  const wanted = isPlain && buying.find(({ id }) => id === "target");
  return choose<Reach | null>({
    id: "spend",
    by: "caster",
    label: count(reach.potency, "extra success", "extra successes"),
    options: () => [keep, ...buying],
    ...(wanted && { policy: { name: "reach every target", pick: () => wanted } }),
    byHand: (typed) => refusePurchase(typed, allowed),
  }).step((next) => (next ? spendExtras(next, plans, strength) : done(reach)));
}

function distanceOf({ name, step, size }: Row): Distance {
  return { name, step, meters: size };
}

export function effectOf(declared: DeclaredSpell, successes: number): Chance<Effect> {
  const extras = extrasOf(successes);
  const strength = (potency: number): string =>
    declared.yields === "damage" ? `${yieldOf(declared, successes, potency).damage} damage` : `potency ${potency}`;
  return spendExtras({ ...declared.rows, extraTargets: 0, potency: extras }, declared, strength)
    .map(
      ({ range, area, duration, extraTargets, potency }): Effect => ({
        successes,
        outcome: outcomeOf(successes),
        extras,
        potency,
        extraTargets,
        range: distanceOf(range),
        area: distanceOf(area),
        duration: { name: duration.name, step: duration.step, turns: duration.size },
        ...yieldOf(declared, successes, potency),
      }),
    )
    .explain((effect) => Array.from(explainEffect(declared, effect), (one) => about("caster", one)));
}

function describeYield({ yields }: DeclaredSpell, effect: Effect): string {
  const points = count(effect.characterPoints ?? 0, "character point");
  switch (yields) {
    case "damage":
      return `It deals ${effect.damage} damage.`;
    case "enhancement":
      return `It gives ${points}, ${effect.attributePoints ? `for +${effect.attributePoints} to` : "too few to raise"} the attribute.`;
    case "intellect":
      return `The object wakes with ${points}, for Intellect ${effect.attributePoints}.`;
    case "charges":
      return `The item gains ${count(effect.charges ?? 0, "charge")}.`;
    case "vessel":
      return "The item is ready to take spells.";
    case "banishment":
    case undefined:
      return effect.potency > 0 ? `It works with potency ${effect.potency}.` : "It works, with no added potency.";
  }
}

export function describeEffect(declared: DeclaredSpell, effect: Effect): string[] {
  if (effect.outcome === "failure") return ["Failure: the spell does nothing."];
  const { range, area, duration, extraTargets } = effect;
  const reach = [
    `Range: ${range.name}`,
    ...(area.step > 0 ? [`area: ${area.name}`] : []),
    ...(extraTargets > 0 ? [count(extraTargets, "more target")] : []),
    `duration: ${duration.name}`,
  ];
  return [nameOutcome(effect.successes), describeYield(declared, effect), `${reach.join(", ")}.`];
}
