import type { Context } from "../../../../engine/actions/index.js";
import type { Amount, Conditional, Grant, GrantSpec, Options } from "../../content/index.js";
import { switches } from "../../reference/index.js";
import type { SpellInput } from "./fields.js";

/** An amount that, if it is not yet a number, waits only for the roll. */
export type Pending = number | { readonly per: "success" | "further-success-pair"; readonly times: number };

function withAmount<From, To>(grant: Grant<From>, change: (amount: From) => To): Grant<To> {
  if (!("amount" in grant) || grant.amount === undefined) return grant as Grant<To>;
  const amount: unknown = change(grant.amount);
  return (amount === grant.amount ? grant : { ...grant, amount }) as Grant<To>;
}

/** Fills in what is known before the roll. It reads only the fields and switches that the grants name. */
export class Binder {
  /** Whether any amount was rated by Knowledge. */
  usedKnowledge = false;
  readonly #input: SpellInput;
  readonly #context: Context;

  constructor(input: SpellInput, context: Context) {
    this.#input = input;
    this.#context = context;
  }

  holds({ when = {}, switched }: Conditional): boolean {
    const chosen = Object.entries(when).every(([option, value]) => this.#input[option as keyof Options] === value);
    return chosen && (!switched || this.#context.isOn(switches[switched.name]) === switched.on);
  }

  amount(amount: Amount, copies = 1): Pending {
    if (typeof amount === "number") return amount;
    const { per, times } = amount;
    if (per === "success" || per === "further-success-pair") return { per, times };
    this.usedKnowledge ||= per === "knowledge";
    const unit = per === "copy" ? copies : per === "further-copy" ? copies - 1 : this.#input[per];
    return unit * times + 0;
  }

  grants(specs: readonly GrantSpec[] = [], copies = 1): Grant<Pending>[] {
    return specs
      .filter((spec) => !isForFurtherCopies(spec) || copies > 1)
      .filter((spec) => this.holds(spec))
      .map(({ when: _when, switched: _switched, ...grant }) =>
        withAmount(grant, (amount) => this.amount(amount, copies)),
      );
  }
}

function isForFurtherCopies(spec: GrantSpec): boolean {
  return "amount" in spec && typeof spec.amount === "object" && spec.amount.per === "further-copy";
}

export function settleAmount(amount: Pending, successes: number): number {
  if (typeof amount === "number") return amount;
  const unit = amount.per === "success" ? successes : Math.floor((successes - 1) / 2);
  return Math.max(0, unit) * amount.times;
}

export function settle(grants: readonly Grant<Pending>[], successes: number): Grant[] {
  return grants.map((grant) => withAmount(grant, (amount) => settleAmount(amount, successes)));
}

/** Adds up the grants of one spell that differ only in amount. */
export function merge(grants: readonly Grant[]): Grant[] {
  const merged = new Map<string, Grant>();
  for (const grant of grants) {
    const key = JSON.stringify(withAmount(grant, () => 0));
    const known = merged.get(key);
    const more = "amount" in grant ? (grant.amount ?? 0) : 0;
    merged.set(key, known ? withAmount(known, (amount) => amount + more) : grant);
  }
  return [...merged.values()];
}
