import type { Rule } from "../../../../engine/basics/index.js";
import type { Consequence, Grant, Price } from "../../content/index.js";
import { countSymbols, type SymbolName } from "../../dice/index.js";

export interface SpendOption {
  readonly id: string;
  readonly label: string;
  /** The first symbol that suffices pays, unless the buyer names another. */
  readonly price: Price;
  readonly rule: Rule;
  /** The rule that lets a triumph pay, where that is another. */
  readonly triumphRule?: Rule;
  /** How often it can be bought. Without one, as often as it can be paid for. */
  readonly limit?: number;
  /** Why this roll cannot buy it. */
  readonly barred?: string;
  /** How often a sensible player would buy it, if not once. */
  readonly wanted?: number;
  /** One of the spell's effects opens it. */
  readonly ofSpell?: true;
  readonly gives?: readonly Consequence[];
  /** Added to the spell's own grants. */
  readonly adds?: readonly Grant[];
}

type Offering = (id: string, label: string, price: Price, ...gives: Consequence[]) => SpendOption;

/** Writes the rows of one rule's table, each of which can be bought `limit` times. */
export function offersUnder(rule: Rule, limit?: number): Offering {
  return (id, label, price, ...gives) => ({ id, label, price, gives, rule, limit });
}

/** So much advantage, or a triumph. */
export function advantage(amount: number): Price {
  return { advantage: amount, triumph: 1 };
}

export interface Purchase {
  readonly offer: SpendOption;
  readonly symbol: SymbolName;
  readonly amount: number;
}

export interface Cart {
  readonly purchases: readonly Purchase[];
  readonly left: Price;
}

export function entries(price: Price): [SymbolName, number][] {
  return (Object.entries(price) as [SymbolName, number][]).filter(([, amount]) => amount > 0);
}

export function describePrice(price: Price, joiner = " or "): string {
  const parts = entries(price).map(([symbol, amount]) => countSymbols(amount, symbol));
  return parts.join(joiner) || "nothing";
}

export function timesBought({ id }: SpendOption, { purchases }: Cart): number {
  return purchases.filter(({ offer }) => offer.id === id).length;
}

/** The purchase, or else the reason that it cannot be made. */
export function attempt(offer: SpendOption, cart: Cart, wanted?: string): Purchase | string {
  const { left } = cart;
  if (offer.barred) return offer.barred;
  if (timesBought(offer, cart) >= (offer.limit ?? Number.POSITIVE_INFINITY)) return "it is at its limit";
  const payment = entries(offer.price).find(
    ([symbol, amount]) => (wanted ?? symbol) === symbol && amount <= (left[symbol] ?? 0),
  );
  if (payment) return { offer, symbol: payment[0], amount: payment[1] };
  return `it costs ${describePrice(offer.price)}, with ${describePrice(left, " and ")} left`;
}

export function withPurchase({ purchases, left }: Cart, purchase: Purchase): Cart {
  const { symbol, amount } = purchase;
  return { purchases: [...purchases, purchase], left: { ...left, [symbol]: (left[symbol] ?? 0) - amount } };
}

/** Each label once, with how often it comes. */
export function tallied(bought: readonly Pick<SpendOption, "label">[]): string[] {
  return [...new Set(bought.map(({ label }) => label))].map((label) => {
    const times = bought.filter((one) => one.label === label).length;
    return `${label}${times > 1 ? ` (×${times})` : ""}`;
  });
}
