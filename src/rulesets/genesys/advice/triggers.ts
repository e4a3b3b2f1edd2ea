import { floats } from "../../../dice/index.js";
import { span } from "../../../engine/actions/index.js";
import { remembering } from "../../../engine/basics/index.js";
import { type Check, succeeds, talliesOf } from "../dice/index.js";
import type { Casting } from "../mechanics/casting/plan.js";
import { spendsFor } from "../mechanics/casting/resolve.js";
import type { SpendOption } from "../mechanics/spending/cart.js";
import { combatSpends } from "../mechanics/spending/combat.js";

interface Purse {
  /** The net successes that can come up. */
  readonly lowest: number;
  readonly highest: number;
  /** The chance of net successes within a span, together with a triumph or, if it has such a price, the advantage. */
  affords(advantage: number | undefined, from: number, to: number): number;
}

const general = new Set(combatSpends(true).map(({ id }) => id));

function purseOf(check: Check): Purse {
  const { outcomes, total } = talliesOf(floats, check);
  const rows = span(outcomes.map(([{ successes }]) => successes));
  const [lowest = 0] = rows;
  const byPrice = remembering<number[]>();
  function paying(price: number): number[] {
    const sums = rows.map(() => 0);
    for (const [{ successes, advantage, triumph }, ways] of outcomes)
      if (triumph > 0 || advantage >= price) sums[successes - lowest] = (sums[successes - lowest] as number) + ways;
    return sums;
  }
  return {
    lowest,
    highest: lowest + rows.length - 1,
    affords(price = Number.POSITIVE_INFINITY, from, to): number {
      const sums = byPrice(String(price), () => paying(price));
      let ways = 0;
      for (let successes = from; successes <= to; successes++) ways += sums[successes - lowest] ?? 0;
      return ways / total;
    },
  };
}

/** Tells apart one roller's checks whose odds differ. */
export function keyOf({ pool, added }: Check): string {
  const { proficiency, ability, boost, challenge, difficulty, setback } = pool;
  const { successes, advantage, triumph, despair } = added;
  return `${proficiency} ${ability} ${boost} ${challenge} ${difficulty} ${setback} ${successes} ${advantage} ${triumph} ${despair}`;
}

function ownSpends(casting: Casting, successes: number): SpendOption[] {
  const { difficulty, pool } = casting.check;
  const rolled = { difficulty, pool, successes, success: succeeds(successes), advantage: 0, triumph: 0, despair: 0 };
  return spendsFor(casting, rolled).filter(({ id }) => !general.has(id));
}

function isOpen({ barred }: SpendOption): boolean {
  return barred === undefined;
}

/** For each of a spell's own spends, the chance of a roll that allows it and can pay for it. */
export function triggerOdds(): (casting: Casting) => Record<string, number> {
  const purses = remembering<Purse>();
  return (casting) => {
    const purse = purses(keyOf(casting.check), () => purseOf(casting.check));
    const { lowest, highest } = purse;
    const chances: Record<string, number> = {};
    const add = (offers: readonly SpendOption[], from: number, to: number): void => {
      for (const { id, price } of offers) chances[id] = (chances[id] ?? 0) + purse.affords(price.advantage, from, to);
    };
    add(ownSpends(casting, 0).filter(isOpen), lowest, 0);
    let mostOpen: number | undefined;
    // More successes only ever open spends, so there is no need to look again once all are open that can be.
    for (let successes = 1; successes <= highest; successes++) {
      const offers = ownSpends(casting, successes);
      const open = offers.filter(isOpen);
      mostOpen ??= (open.length === offers.length ? open : ownSpends(casting, highest).filter(isOpen)).length;
      add(open, successes, open.length === mostOpen ? highest : successes);
      if (open.length === mostOpen) break;
    }
    return chances;
  };
}
