import { floats } from "../../../dice/arithmetic.js";
import { type Chance, choose, done, numbered, type Option, roll } from "../../../dice/chance.js";
import { tallies } from "../../../dice/pool.js";
import { AnswerError } from "../../../dice/typed.js";
import { chanceOf } from "../../../engine/actions/figures.js";
import { lookUp, type Named } from "../../../engine/basics/names.js";
import type { Fact } from "../../../engine/facts/facts.js";
import { count } from "../../../engine/facts/working.js";
import { bestRoll, fateDice } from "../dice/pool.js";
import { aboutActor } from "./sides.js";

export interface Invokes {
  readonly fatePoints: number;
  readonly freeInvokes: number;
}

/** The aspects that each currency can invoke. An aspect is listed once for each time that it can be. */
export type Invokable = Readonly<Record<keyof Invokes, readonly Named[]>>;

/** An invoke of an aspect that is known by name. */
export interface Invoked {
  readonly aspect: string;
  readonly pays: keyof Invokes;
}

/** The dice as they stand, and what has gone into them. */
export interface Standing {
  readonly dice: number;
  readonly added: number;
  readonly rerolls: number;
  readonly spent: Invokes;
  readonly invoked: readonly Invoked[];
}

interface Prospect {
  readonly by: string;
  /** Starts the ids of this side's choices and rerolls. */
  readonly prefix: "" | "opponent-";
  readonly onHand: Invokes;
  /** The most invokes to suggest on this roll. */
  readonly budget: number;
  readonly invokable?: Invokable;
  /** What this side adds to the dice. */
  readonly rating: number;
  /** The other side's total. */
  readonly toMatch: number;
  /** What so many shifts would bring, in a few words. */
  worth(shifts: number): string;
  /** What matching the opposition brings, such as "no drain". */
  readonly matching: string;
}

export interface InvokeDetail {
  readonly total: number;
  readonly toMatch: number;
  readonly left: Invokes;
  readonly offers: readonly (Invoke & { readonly brings: string })[];
}

export const invokeBonus = 2;

const invokes = [
  { id: "free-plus-2", pays: "freeInvokes", rerolls: false },
  { id: "free-reroll", pays: "freeInvokes", rerolls: true },
  { id: "paid-plus-2", pays: "fatePoints", rerolls: false },
  { id: "paid-reroll", pays: "fatePoints", rerolls: true },
] as const;

type Invoke = (typeof invokes)[number];

export const currencies = { fatePoints: "fate point", freeInvokes: "free invoke" } as const;

export const noInvokes: Invokes = { fatePoints: 0, freeInvokes: 0 };

export const invokeChoice = {
  invoke: `After the roll, given fate points or free invokes: ${invokes.map(({ id }) => id).join(", ")} or done.`,
};

/** "2 fate points and 1 free invoke", or nothing for none. */
export function nameInvokes(held: Invokes): string {
  const kinds = (["fatePoints", "freeInvokes"] as const).filter((kind) => held[kind] > 0);
  return kinds.map((kind) => count(held[kind], currencies[kind])).join(" and ");
}

export function describeSpent(spent: Invokes): Fact[] {
  const named = nameInvokes(spent);
  return named ? [aboutActor(`Spent: ${named}.`)] : [];
}

function shiftsOf({ rating, toMatch }: Prospect, { dice, added }: Standing): number {
  return rating + dice + added - toMatch;
}

function aspectsLeft({ invokable }: Prospect, { invoked }: Standing, pays: keyof Invokes): Named[] {
  const uses = (id: string): number => invoked.filter((one) => one.pays === pays && one.aspect === id).length;
  const all = invokable?.[pays] ?? [];
  return all.filter(({ id }, index) => all.slice(0, index).filter((earlier) => earlier.id === id).length === uses(id));
}

/** A fate point is of no use without an aspect that has not yet been paid for. */
function paidInvokes({ onHand, invokable }: Prospect): number {
  return Math.min(onHand.fatePoints, invokable?.fatePoints.length ?? onHand.fatePoints);
}

function objection(prospect: Prospect, { spent, dice }: Standing, { pays, rerolls }: Invoke): string | undefined {
  if (spent[pays] >= prospect.onHand[pays]) return `There is no ${currencies[pays]} left.`;
  if (pays === "fatePoints" && spent[pays] >= paidInvokes(prospect))
    return "No aspect is left to pay for on this roll.";
  return rerolls && dice === bestRoll ? "The dice cannot come up any higher." : undefined;
}

function forecast(prospect: Prospect, standing: Standing, invoke: Invoke): string {
  const shifts = shiftsOf(prospect, standing);
  if (!invoke.rerolls) {
    const bought = prospect.worth(shifts + invokeBonus);
    return bought === prospect.worth(shifts) ? "no change by itself" : bought;
  }
  const rolls = tallies(floats, fateDice);
  const percent = (least: number): string => `${Math.round(100 * chanceOf(floats, rolls, (dice) => dice >= least))}%`;
  const matches = shifts < 0 ? `, ${percent(standing.dice - shifts)} for ${prospect.matching}` : "";
  return `${percent(standing.dice + 1)} to roll higher${matches}`;
}

function invokesLeft(prospect: Prospect, { spent }: Standing, most = Number.POSITIVE_INFINITY): number {
  return Math.min(most, paidInvokes(prospect) + prospect.onHand.freeInvokes) - spent.fatePoints - spent.freeInvokes;
}

/** A +2, and a free one first, for as long as what is left of the budget can change the outcome. */
function suggestion(prospect: Prospect, standing: Standing): Invoke | undefined {
  const left = invokesLeft(prospect, standing, prospect.budget);
  const shifts = shiftsOf(prospect, standing);
  if (left <= 0 || prospect.worth(shifts + invokeBonus * left) === prospect.worth(shifts)) return undefined;
  return invokes.find((invoke) => !invoke.rerolls && !objection(prospect, standing, invoke));
}

function canGain(prospect: Prospect, standing: Standing): boolean {
  const left = invokesLeft(prospect, standing);
  if (left === 0) return false;
  const most = Math.max(invokeBonus, bestRoll - standing.dice) + invokeBonus * (left - 1);
  const shifts = shiftsOf(prospect, standing);
  return prospect.worth(shifts + most) !== prospect.worth(shifts);
}

function ask(prospect: Prospect, standing: Standing): Chance<Invoke | null> {
  const keep: Option<null> = { id: "done", label: "Keep the roll", value: null };
  const possible = (): Invoke[] => invokes.filter((invoke) => !objection(prospect, standing, invoke));
  const left = (kind: keyof Invokes): number => prospect.onHand[kind] - standing.spent[kind];
  const optionOf = (invoke: Invoke): Option<Invoke> => ({
    id: invoke.id,
    label: `1 ${currencies[invoke.pays]} for ${invoke.rerolls ? "a reroll" : `+${invokeBonus}`}: ${forecast(prospect, standing, invoke)}`,
    value: invoke,
  });
  return choose<Invoke | null>({
    id: `${prospect.prefix}invoke`,
    by: prospect.by,
    label: `${prospect.prefix ? "Does the opponent invoke" : "Invoke"}? As it stands, ${prospect.worth(shiftsOf(prospect, standing))}`,
    options: () => [keep, ...possible().map(optionOf)],
    policy: {
      name: prospect.budget > 0 ? `up to ${count(prospect.budget, "invoke")}` : "spend nothing",
      pick(): Option<Invoke | null> {
        const invoke = suggestion(prospect, standing);
        return invoke ? optionOf(invoke) : keep;
      },
    },
    byHand(typed): undefined {
      const invoke = lookUp(invokes, typed);
      if (invoke) throw new AnswerError(`${invoke.id} cannot be had. ${objection(prospect, standing, invoke)}`);
    },
    detail: (): InvokeDetail => ({
      total: prospect.toMatch + shiftsOf(prospect, standing),
      toMatch: prospect.toMatch,
      left: { fatePoints: left("fatePoints"), freeInvokes: left("freeInvokes") },
      offers: possible().map((invoke) => ({ ...invoke, brings: forecast(prospect, standing, invoke) })),
    }),
  });
}

function nameAspect(prospect: Prospect, standing: Standing, { pays }: Invoke): Chance<Standing> {
  const aspects = aspectsLeft(prospect, standing, pays);
  if (aspects.length === 0) return done(standing);
  return choose<string>({
    id: `${prospect.prefix}invoked`,
    by: prospect.by,
    label: `The aspect for this ${currencies[pays]}`,
    options: () => aspects.map(({ id, name = id }) => ({ id, label: name, value: id })),
  }).map((aspect) => ({ ...standing, invoked: [...standing.invoked, { aspect, pays }] }));
}

function apply({ by, prefix }: Prospect, standing: Standing, invoke: Invoke): Chance<Standing> {
  const paid = { ...standing, spent: { ...standing.spent, [invoke.pays]: standing.spent[invoke.pays] + 1 } };
  if (!invoke.rerolls) return done({ ...paid, added: paid.added + invokeBonus });
  const reroll = roll({ id: numbered(`${prefix}reroll`, paid.rerolls), by, label: "Reroll", pool: fateDice });
  return reroll.map((dice) => ({ ...paid, dice, rerolls: paid.rerolls + 1 }));
}

/** Offers invokes one at a time, for as long as those on hand could change the outcome. */
export function offerInvokes(prospect: Prospect, standing: Standing): Chance<Standing> {
  if (!canGain(prospect, standing)) return done(standing);
  return ask(prospect, standing).step((invoke) => {
    if (!invoke) return done(standing);
    return nameAspect(prospect, standing, invoke)
      .step((named) => apply(prospect, named, invoke))
      .step((next) => offerInvokes(prospect, next));
  });
}
