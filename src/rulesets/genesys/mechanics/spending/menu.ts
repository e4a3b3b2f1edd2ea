import {
  AnswerError,
  type Chance,
  type Choice,
  choose,
  done,
  type Option,
  parseInteger,
  quote,
} from "../../../../dice/index.js";
import { lookUp, type Rule } from "../../../../engine/basics/index.js";
import { about, line, type Party, type Sentence } from "../../../../engine/facts/index.js";
import { type Consequence, type Grant, type Price, type Sourced, sourced } from "../../content/index.js";
import { countSymbols, letters, type Roller, type SymbolName, spelledOut, type Tally } from "../../dice/index.js";
import { rules } from "../../reference/index.js";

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

interface Purchase {
  readonly offer: SpendOption;
  readonly symbol: SymbolName;
  readonly amount: number;
}

export interface Cart {
  readonly purchases: readonly Purchase[];
  readonly left: Price;
}

/** A purchase as a result records it. */
type Spent = Pick<SpendOption, "id" | "label"> & Omit<Purchase, "offer">;

interface Menu {
  readonly id: "spend" | "mishap";
  readonly by: string;
  readonly label: string;
  readonly offers: readonly SpendOption[];
  readonly rolled: Tally;
}

/** An offer as it stands for one buyer. */
export interface MenuItem extends Pick<SpendOption, "id" | "label" | "price" | "barred"> {
  readonly bought: number;
  /** Each symbol that could pay for it now, with the answer that does so. */
  readonly payments: readonly (Omit<Purchase, "offer"> & { readonly answer: string })[];
}

/** A whole menu, with what is out of reach, for a screen to lay out. */
export interface MenuDetail extends Pick<Menu, "rolled">, Pick<Cart, "left"> {
  readonly wares: readonly MenuItem[];
}

export const nothingMore = { id: "done", label: "Nothing more", value: null };

const longestFreeText = 200;

export function entries(price: Price): [SymbolName, number][] {
  return (Object.entries(price) as [SymbolName, number][]).filter(([, amount]) => amount > 0);
}

export function describePrice(price: Price, joiner = " or "): string {
  const parts = entries(price).map(([symbol, amount]) => countSymbols(amount, symbol));
  return parts.join(joiner) || "nothing";
}

function timesBought({ id }: SpendOption, { purchases }: Cart): number {
  return purchases.filter(({ offer }) => offer.id === id).length;
}

/** The purchase, or else the reason that it cannot be made. */
function attempt(offer: SpendOption, cart: Cart, wanted?: string): Purchase | string {
  const { left } = cart;
  if (offer.barred) return offer.barred;
  if (timesBought(offer, cart) >= (offer.limit ?? Number.POSITIVE_INFINITY)) return "it is at its limit";
  const payment = entries(offer.price).find(
    ([symbol, amount]) => (wanted ?? symbol) === symbol && amount <= (left[symbol] ?? 0),
  );
  if (payment) return { offer, symbol: payment[0], amount: payment[1] };
  return `it costs ${describePrice(offer.price)}, with ${describePrice(left, " and ")} left`;
}

function optionFor(id: string, purchase: Purchase): Option<Purchase> {
  return { id, label: `${purchase.offer.label} (${countSymbols(purchase.amount, purchase.symbol)})`, value: purchase };
}

/** A cost in symbol letters, such as "aa", "2a" or "t", or a number of advantage or threat. */
function parseCost(typed: string, purse: Price): Price | undefined {
  const symbols = Object.keys(purse) as SymbolName[];
  const amount = parseInteger(typed);
  const spelled = spelledOut(typed);
  const symbol = symbols.find((one) =>
    amount === undefined ? spelled === letters[one].repeat(spelled.length) : one === "advantage" || one === "threat",
  );
  const cost = amount ?? spelled.length;
  return symbol && cost > 0 ? { [symbol]: cost } : undefined;
}

/** Reads `OPTION`, `OPTION:SYMBOL` to pay with that symbol, or `COST:TEXT` for a spend of the table's own. */
function readByHand(offers: readonly SpendOption[], cart: Cart, text: string): Option<Purchase> | undefined {
  const [first = "", ...rest] = text.split(":");
  const head = first.trim().toLowerCase();
  const tail = rest.join(":").trim();
  const known = lookUp(offers, head);
  const price = known || tail === "" ? undefined : parseCost(head, cart.left);
  const offer = known ?? (price && { id: "custom", label: tail, price, rule: rules.freeSpend });
  if (!offer) return undefined;
  if (tail.length > longestFreeText)
    throw new AnswerError(`${quote(tail)} is too long. The limit is ${longestFreeText} characters.`);
  const purchase = attempt(offer, cart, known && tail ? tail.toLowerCase() : undefined);
  if (typeof purchase === "string") throw new AnswerError(`${quote(text)} cannot be bought, because ${purchase}.`);
  return optionFor(known ? `${known.id}:${purchase.symbol}` : `${head}:${tail}`, purchase);
}

/** The answer that buys something in the table's own words. */
export function freeSpend(symbol: SymbolName, amount: number, words: string): string {
  return `${letters[symbol].repeat(amount)}:${words}`;
}

function itemOf(offer: SpendOption, cart: Cart): MenuItem {
  const { id, label, price, barred } = offer;
  const payments = entries(price)
    .filter(([symbol]) => typeof attempt(offer, cart, symbol) !== "string")
    .map(([symbol, amount], index) => ({ symbol, amount, answer: index === 0 ? id : `${id}:${symbol}` }));
  return { id, label, price, barred, payments, bought: timesBought(offer, cart) };
}

function shop(menu: Menu, cart: Cart): Chance<Cart> {
  const { offers, id, by, label, rolled } = menu;
  if (entries(cart.left).length === 0) return done(cart);
  // The roll may hold more than its symbols, such as the powers that answered it.
  const { successes, advantage, triumph, despair } = rolled;
  const choice: Choice<Purchase | null> = {
    id,
    by,
    label: `${label} ${describePrice(cart.left, " and ")}`,
    options: () => [
      nothingMore,
      ...offers.flatMap((offer) => {
        const purchase = attempt(offer, cart);
        return typeof purchase === "string" ? [] : [optionFor(offer.id, purchase)];
      }),
    ],
    byHand: (text) => readByHand(offers, cart, text),
    detail: (): MenuDetail => ({
      rolled: { successes, advantage, triumph, despair },
      left: cart.left,
      wares: offers.map((offer) => itemOf(offer, cart)),
    }),
  };
  return choose(choice).step((purchase) => {
    if (!purchase) return done(cart);
    const { offer, symbol, amount } = purchase;
    const left = { ...cart.left, [symbol]: (cart.left[symbol] ?? 0) - amount };
    const rule = (symbol === "triumph" && offer.triumphRule) || offer.rule;
    const paid = line(rule, `Paid ${countSymbols(amount, symbol)}, leaving ${describePrice(left, " and ")}.`);
    return done({ purchases: [...cart.purchases, purchase], left }, () => [about(by, paid)]).step((next) =>
      shop(menu, next),
    );
  });
}

/** The player's menu. `extra` is any further currency, such as an assenser's successes. */
export function spend(buyer: Roller, rolled: Tally, offers: readonly SpendOption[], extra: Price = {}): Chance<Cart> {
  const left = { ...extra, advantage: Math.max(0, rolled.advantage), triumph: rolled.triumph };
  return shop({ id: "spend", by: buyer.id, label: "Spend", offers, rolled }, { purchases: [], left });
}

export function mishap(rolled: Tally, offers: readonly SpendOption[]): Chance<Cart> {
  const left = { threat: Math.max(0, -rolled.advantage), despair: rolled.despair };
  return shop({ id: "mishap", by: "gm", label: "The GM spends", offers, rolled }, { purchases: [], left });
}

/** What both menus came to. */
export interface Spending {
  readonly spent: readonly Spent[];
  readonly mishaps: readonly Spent[];
  readonly unspent: Price;
  /** Everything for sheets to record, in the order that it happens. */
  readonly consequences: readonly Sourced[];
}

export function consequencesOf({ purchases }: Cart): Sourced[] {
  return purchases.flatMap(({ offer }) => sourced(offer.id, offer.gives ?? []));
}

export function spendingOf(player: Cart, gm: Cart): Spending {
  const record = ({ offer: { id, label }, symbol, amount }: Purchase): Spent => ({ id, label, symbol, amount });
  return {
    spent: player.purchases.map(record),
    mishaps: gm.purchases.map(record),
    unspent: { ...player.left, ...gm.left },
    consequences: [...consequencesOf(player), ...consequencesOf(gm)],
  };
}

export function describeSpending({ spent, mishaps }: Spending, buyer: Party): Sentence[] {
  const told = (list: readonly Spent[], heading: string): string[] =>
    [...new Set(list.map(({ label }) => label))].map((label) => {
      const times = list.filter((one) => one.label === label).length;
      return `${heading}: ${label}${times > 1 ? ` (×${times})` : ""}.`;
    });
  return [...told(spent, "Bought").map((sentence) => about(buyer, sentence)), ...told(mishaps, "Mishap")];
}

export const menuChoices = {
  spend:
    'What the player buys: an option, OPTION:triumph to pay with a triumph, or a cost and your own words, as in "aa:The lamp falls".',
  mishap:
    'What the GM buys: an option, OPTION:despair to pay with a despair, or a cost and your own words, as in "hh:The alarm rings".',
};
