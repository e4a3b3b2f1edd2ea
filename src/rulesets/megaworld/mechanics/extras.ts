import { AnswerError, type Chance, choose, done, type Option } from "../../../dice/index.js";
import { lookUp } from "../../../engine/basics/index.js";
import { count } from "../../../engine/facts/index.js";
import { type Dimension, dimensions, type Row, scales } from "../content/scales.js";
import type { Yield } from "../content/spells.js";
import { switches } from "../reference/rules.js";

export type Purchase = Dimension | "target";

/** How far a spell goes, and the extra successes that are still its potency. */
interface Reach extends Readonly<Record<Dimension, Row>> {
  readonly extraTargets: number;
  readonly potency: number;
}

export const spendChoice = {
  spend: `What an extra success buys: target, done, or with the switch ${switches.extrasBuySteps.id} also range, area or duration.`,
};

const purchases = (["target", ...dimensions] as const).map((id) => ({ id }));

function buy(reach: Reach, purchase: Purchase): Option<Reach>[] {
  const paid = { ...reach, potency: reach.potency - 1 };
  if (purchase === "target") {
    return [{ id: purchase, label: "one more target", value: { ...paid, extraTargets: reach.extraTargets + 1 } }];
  }
  const row = scales[purchase][reach[purchase].step + 1];
  return row ? [{ id: purchase, label: `${purchase} ${row.name}`, value: { ...paid, [purchase]: row } }] : [];
}

function refusePurchase(typed: string, allowed: readonly Purchase[]): undefined {
  const asked = lookUp(purchases, typed)?.id;
  if (!asked) return;
  if (allowed.includes(asked)) throw new AnswerError(`The ${asked} is already at the table's last row.`);
  const hint =
    asked === "target" ? "" : ` Rows need the switch ${switches.extrasBuySteps.id}, and a spell that allows them.`;
  throw new AnswerError(`Extras cannot buy ${asked} here, only ${allowed.join(", ")}.${hint}`);
}

interface Plans {
  readonly buys: readonly Purchase[];
  readonly wantedTargets?: number;
  readonly yields?: Yield;
}

/** Spends extras one at a time. `strength` names what so much potency is worth. */
export function spendExtras(reach: Reach, plans: Plans, strength: (potency: number) => string): Chance<Reach> {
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
