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
import { lookUp } from "../../../../engine/basics/index.js";
import { about, type Line, line, type Party, type Sentence } from "../../../../engine/facts/index.js";
import { type Price, type Sourced, sourced } from "../../content/index.js";
import { countSymbols, letters, type Roller, type SymbolName, spelledOut, type Tally } from "../../dice/index.js";
import { rules } from "../../reference/index.js";
import {
  attempt,
  type Cart,
  describePrice,
  entries,
  type Purchase,
  type SpendOption,
  tallied,
  timesBought,
  withPurchase,
} from "./cart.js";
import { sensibly } from "./sensible.js";

/** A purchase as a result records it. */
type Spent = Pick<SpendOption, "id" | "label"> & Omit<Purchase, "offer">;

interface Menu {
  readonly id: "spend" | "mishap";
  readonly by: string;
  readonly label: string;
  readonly offers: readonly SpendOption[];
  readonly rolled: Tally;
  /** The cart as a sensible buyer would finish it. */
  readonly advise?: (cart: Cart) => Cart;
  readonly heals?: boolean;
}

/** An offer as it stands for one buyer. */
export interface MenuItem extends Pick<SpendOption, "id" | "label" | "price" | "barred"> {
  readonly bought: number;
  /** Each symbol that could pay for it now, with the answer that does so. */
  readonly payments: readonly (Omit<Purchase, "offer"> & { readonly answer: string })[];
}

/** A whole menu, with what is out of reach, for a screen to lay out. */
export interface MenuDetail extends Pick<Menu, "rolled" | "heals">, Pick<Cart, "left"> {
  readonly wares: readonly MenuItem[];
  /** What the advice buys, and what it leaves. */
  readonly advised?: { readonly buys: readonly string[]; readonly left: Price };
}

export const nothingMore = { id: "done", label: "Nothing more", value: null };

const longestFreeText = 200;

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

function adviceFor(cart: Cart, finished: Cart): NonNullable<MenuDetail["advised"]> {
  const buys = tallied(finished.purchases.slice(cart.purchases.length).map(({ offer }) => offer));
  return { buys, left: finished.left };
}

function leftOver(left: Price): string[] {
  return entries(left).length > 0 ? [`Left over: ${describePrice(left, " and ")}.`] : [];
}

function describeAdvice(cart: Cart, finished: Cart): string {
  const { buys, left } = adviceFor(cart, finished);
  return [...(buys.length > 0 ? buys : [nothingMore.label]).map((label) => `${label}.`), ...leftOver(left)].join(" ");
}

/** The working of each purchase that `after` has beyond `before`. */
function receiptsOf(by: string, before: Cart, after: Cart): Line[] {
  let cart = before;
  return after.purchases.slice(before.purchases.length).map((purchase) => {
    const { offer, symbol, amount } = purchase;
    cart = withPurchase(cart, purchase);
    const rule = (symbol === "triumph" && offer.triumphRule) || offer.rule;
    return about(by, line(rule, `Paid ${countSymbols(amount, symbol)}, leaving ${describePrice(cart.left, " and ")}.`));
  });
}

function shop(menu: Menu, cart: Cart): Chance<Cart> {
  const { offers, id, by, label, rolled, advise, heals } = menu;
  if (entries(cart.left).length === 0) return done(cart);
  // The roll may hold more than its symbols, such as the powers that answered it.
  const { successes, advantage, triumph, despair } = rolled;
  const choice: Choice<Purchase | Cart | null> = {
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
    advice: advise && {
      name: "sensible",
      pick(): Omit<Option<Cart>, "id"> {
        const finished = advise(cart);
        return { label: describeAdvice(cart, finished), value: finished };
      },
    },
    byHand: (text) => readByHand(offers, cart, text),
    detail: (): MenuDetail => ({
      rolled: { successes, advantage, triumph, despair },
      left: cart.left,
      wares: offers.map((offer) => itemOf(offer, cart)),
      ...(heals && { heals }),
      ...(advise && { advised: adviceFor(cart, advise(cart)) }),
    }),
  };
  return choose(choice).step((picked) => {
    if (!picked) return done(cart);
    const next = "offer" in picked ? withPurchase(cart, picked) : picked;
    const paid = done(next, () => receiptsOf(by, cart, next));
    return "offer" in picked ? paid.step(() => shop(menu, next)) : paid;
  });
}

/** The player's menu. `extra` is any further currency, such as an assenser's successes. */
export function spend(buyer: Roller, rolled: Tally, offers: readonly SpendOption[], extra: Price = {}): Chance<Cart> {
  const left = { ...extra, advantage: Math.max(0, rolled.advantage), triumph: rolled.triumph };
  const advise = (cart: Cart): Cart => sensibly(offers, cart, buyer.needs);
  return shop(
    { id: "spend", by: buyer.id, label: "Spend", offers, rolled, advise, heals: buyer.needs.heals },
    { purchases: [], left },
  );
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
  return [
    ...tallied(spent).map((label) => about(buyer, `Bought: ${label}.`)),
    ...tallied(mishaps).map((label) => `Mishap: ${label}.`),
  ];
}

export const menuChoices = {
  spend:
    'What the player buys: sensible for all that a sensible player would, an option, OPTION:triumph to pay with a triumph, or a cost and your own words, as in "aa:The lamp falls".',
  mishap:
    'What the GM buys: an option, OPTION:despair to pay with a despair, or a cost and your own words, as in "hh:The alarm rings".',
};
