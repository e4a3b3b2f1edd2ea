import {
  AnswerError,
  type Chance,
  choose,
  done,
  floats,
  numbered,
  type Option,
  roll,
  tallies,
} from "../../../dice/index.js";
import { chanceOf } from "../../../engine/actions/index.js";
import { lookUp, type Named } from "../../../engine/basics/index.js";
import { count, type Phrase } from "../../../engine/facts/index.js";
import { type MagicOutcome, type Outcome, outcomeNames } from "../dice/ladder.js";
import { bestRoll, fateDice } from "../dice/pool.js";

/** A drain with its track left out, where it is 0 or would tell of a secret magician's skills. */
export interface SeenDrain {
  readonly amount: number;
  readonly track?: string;
}

/** What a total would bring, as far as whoever weighs an invoke may know. */
export interface Worth {
  readonly drain?: SeenDrain;
  readonly outcome?: Outcome | MagicOutcome;
  readonly control?: boolean;
  readonly hit?: number;
  readonly stress?: number;
  /** For the other side, and who that is. */
  readonly dealt?: SeenDrain & { readonly to: string };
}

export function seenDrain(drain: SeenDrain, isSecret: boolean): SeenDrain {
  return isSecret || drain.amount === 0 ? { amount: drain.amount } : drain;
}

export function nameDrain({ amount, track }: SeenDrain): string {
  return amount === 0 ? "no drain" : `${amount} ${track ? `${track} ` : ""}drain`;
}

export function nameHit(hit: number): string {
  return hit > 0 ? `a hit of ${count(hit, "shift")}` : "no hit";
}

export function nameWorth({ drain, outcome, control, hit, stress, dealt }: Worth): string {
  const parts = [
    drain && nameDrain(drain),
    outcome && outcomeNames[outcome],
    control !== undefined && (control ? "control of the spirit" : "no control"),
    hit !== undefined && nameHit(hit),
    stress !== undefined && `${stress} stress`,
    dealt && dealt.amount > 0 && `${nameDrain(dealt)} for ${dealt.to}`,
  ];
  return parts.filter(Boolean).join(", ");
}

export interface Invokes {
  readonly fatePoints: number;
  readonly freeInvokes: number;
}

export interface InvokableAspect extends Named {
  readonly label: Phrase;
}

/** The aspects that each currency can invoke. An aspect is listed once for each time that it can be. */
export type Invokable = Readonly<Record<keyof Invokes, readonly InvokableAspect[]>>;

/** An invoke of an aspect that is known by name. */
export interface Invoked {
  readonly aspect: string;
  readonly pays: keyof Invokes;
}

/** The dice as they stand, and what has gone into them. */
export interface RollState {
  readonly dice: number;
  readonly added: number;
  readonly rerolls: number;
  readonly spent: Invokes;
  readonly invoked: readonly Invoked[];
}

/** One side, as it weighs its invokes. */
interface Invoker {
  readonly id: string;
  /** For an opponent, the role of whoever they answer. */
  readonly answers?: string;
  readonly onHand: Invokes;
  /** The most invokes to suggest on this roll. */
  readonly budget: number;
  readonly invokable?: Invokable;
  /** What this side adds to the dice. */
  readonly rating: number;
  /** The other side's total. */
  readonly toMatch: number;
  worth(shifts: number): Worth;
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

export function reached(rating: number, { dice, added }: RollState): number {
  return rating + dice + added;
}

function shiftsOf({ rating, toMatch }: Invoker, state: RollState): number {
  return reached(rating, state) - toMatch;
}

function changesWorth({ worth }: Invoker, shifts: number, more: number): boolean {
  return JSON.stringify(worth(shifts + more)) !== JSON.stringify(worth(shifts));
}

function brings({ answers, worth }: Invoker, shifts: number): string {
  return `${answers ? `the ${answers} gets ` : ""}${nameWorth(worth(shifts))}`;
}

function idFor({ answers }: Invoker, id: string): string {
  return answers ? `opponent-${id}` : id;
}

function aspectsLeft({ invokable }: Invoker, { invoked }: RollState, pays: keyof Invokes): InvokableAspect[] {
  const uses = (id: string): number => invoked.filter((one) => one.pays === pays && one.aspect === id).length;
  const all = invokable?.[pays] ?? [];
  return all.filter(({ id }, index) => all.slice(0, index).filter((earlier) => earlier.id === id).length === uses(id));
}

/** A fate point is of no use without an aspect that has not yet been paid for. */
function paidInvokes({ onHand, invokable }: Invoker): number {
  return Math.min(onHand.fatePoints, invokable?.fatePoints.length ?? onHand.fatePoints);
}

function objection(invoker: Invoker, { spent, dice }: RollState, { pays, rerolls }: Invoke): string | undefined {
  if (spent[pays] >= invoker.onHand[pays]) return `There is no ${currencies[pays]} left.`;
  if (pays === "fatePoints" && spent[pays] >= paidInvokes(invoker)) return "No aspect is left to pay for on this roll.";
  return rerolls && dice === bestRoll ? "The dice cannot come up any higher." : undefined;
}

function forecast(invoker: Invoker, state: RollState, invoke: Invoke): string {
  const shifts = shiftsOf(invoker, state);
  if (!invoke.rerolls)
    return changesWorth(invoker, shifts, invokeBonus) ? brings(invoker, shifts + invokeBonus) : "no change by itself";
  const rolls = tallies(floats, fateDice);
  const percent = (least: number): string => `${Math.round(100 * chanceOf(floats, rolls, (dice) => dice >= least))}%`;
  const matches = shifts < 0 ? `, ${percent(state.dice - shifts)} for ${invoker.matching}` : "";
  return `${percent(state.dice + 1)} to roll higher${matches}`;
}

function invokesLeft(invoker: Invoker, { spent }: RollState, most = Number.POSITIVE_INFINITY): number {
  return Math.min(most, paidInvokes(invoker) + invoker.onHand.freeInvokes) - spent.fatePoints - spent.freeInvokes;
}

/** A +2, and a free one first, for as long as what is left of the budget can change the outcome. */
function suggestion(invoker: Invoker, state: RollState): Invoke | undefined {
  const left = invokesLeft(invoker, state, invoker.budget);
  if (left <= 0 || !changesWorth(invoker, shiftsOf(invoker, state), invokeBonus * left)) return undefined;
  return invokes.find((invoke) => !invoke.rerolls && !objection(invoker, state, invoke));
}

function canGain(invoker: Invoker, state: RollState): boolean {
  const left = invokesLeft(invoker, state);
  if (left === 0) return false;
  const most = Math.max(invokeBonus, bestRoll - state.dice) + invokeBonus * (left - 1);
  return changesWorth(invoker, shiftsOf(invoker, state), most);
}

function ask(invoker: Invoker, state: RollState): Chance<Invoke | null> {
  const keep: Option<null> = { id: "done", label: "Keep the roll", value: null };
  const possible = (): Invoke[] => invokes.filter((invoke) => !objection(invoker, state, invoke));
  const left = (kind: keyof Invokes): number => invoker.onHand[kind] - state.spent[kind];
  const optionOf = (invoke: Invoke): Option<Invoke> => ({
    id: invoke.id,
    label: `1 ${currencies[invoke.pays]} for ${invoke.rerolls ? "a reroll" : `+${invokeBonus}`}: ${forecast(invoker, state, invoke)}`,
    value: invoke,
  });
  return choose<Invoke | null>({
    id: idFor(invoker, "invoke"),
    by: invoker.id,
    label: `${invoker.answers ? "Does the opponent invoke" : "Invoke"}? As it stands, ${brings(invoker, shiftsOf(invoker, state))}`,
    options: () => [keep, ...possible().map(optionOf)],
    policy: {
      name: invoker.budget > 0 ? `up to ${count(invoker.budget, "invoke")}` : "spend nothing",
      pick(): Option<Invoke | null> {
        const invoke = suggestion(invoker, state);
        return invoke ? optionOf(invoke) : keep;
      },
    },
    byHand(typed): undefined {
      const invoke = lookUp(invokes, typed);
      if (invoke) throw new AnswerError(`${invoke.id} cannot be had. ${objection(invoker, state, invoke)}`);
    },
    detail: (): InvokeDetail => ({
      total: reached(invoker.rating, state),
      toMatch: invoker.toMatch,
      left: { fatePoints: left("fatePoints"), freeInvokes: left("freeInvokes") },
      offers: possible().map((invoke) => ({ ...invoke, brings: forecast(invoker, state, invoke) })),
    }),
  });
}

function nameAspect(invoker: Invoker, state: RollState, { pays }: Invoke): Chance<RollState> {
  const aspects = aspectsLeft(invoker, state, pays);
  if (aspects.length === 0) return done(state);
  return choose<string>({
    id: idFor(invoker, "invoked"),
    by: invoker.id,
    label: `The aspect for this ${currencies[pays]}`,
    options: () => aspects.map(({ id, label }) => ({ id, label, value: id })),
  }).map((aspect) => ({ ...state, invoked: [...state.invoked, { aspect, pays }] }));
}

function apply(invoker: Invoker, state: RollState, invoke: Invoke): Chance<RollState> {
  const paid = { ...state, spent: { ...state.spent, [invoke.pays]: state.spent[invoke.pays] + 1 } };
  if (!invoke.rerolls) return done({ ...paid, added: paid.added + invokeBonus });
  const id = numbered(idFor(invoker, "reroll"), paid.rerolls);
  const reroll = roll({ id, by: invoker.id, label: "Reroll", pool: fateDice });
  return reroll.map((dice) => ({ ...paid, dice, rerolls: paid.rerolls + 1 }));
}

/** Offers invokes one at a time, for as long as those on hand could change the outcome. */
export function offerInvokes(invoker: Invoker, state: RollState): Chance<RollState> {
  if (!canGain(invoker, state)) return done(state);
  return ask(invoker, state).step((invoke) => {
    if (!invoke) return done(state);
    return nameAspect(invoker, state, invoke)
      .step((named) => apply(invoker, named, invoke))
      .step((next) => offerInvokes(invoker, next));
  });
}
