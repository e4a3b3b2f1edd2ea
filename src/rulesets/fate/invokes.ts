import { floats } from "../../dice/arithmetic.js";
import { type Chance, choose, done, numbered, type Option, roll } from "../../dice/chance.js";
import { tallies } from "../../dice/pool.js";
import { AnswerError } from "../../dice/typed.js";
import { chanceOf } from "../../engine/figures.js";
import { lookUp } from "../../engine/names.js";
import { count } from "../../engine/working.js";
import { bestRoll, fateDice } from "./dice.js";

export interface Invokes {
  readonly fatePoints: number;
  readonly freeInvokes: number;
}

/** The dice as they stand, and what has gone into them. */
export interface Standing {
  readonly dice: number;
  readonly added: number;
  readonly rerolls: number;
  readonly spent: Invokes;
}

interface Prospect {
  readonly by: string;
  readonly onHand: Invokes;
  /** The shifts if the dice showed 0. */
  readonly lead: number;
  /** What so many shifts would bring, in a few words. */
  worth(shifts: number): string;
  /** What matching the opposition brings, such as "no drain". */
  readonly matching: string;
}

const invokeBonus = 2;

const invokes = [
  { id: "free-plus-2", pays: "freeInvokes", rerolls: false },
  { id: "free-reroll", pays: "freeInvokes", rerolls: true },
  { id: "paid-plus-2", pays: "fatePoints", rerolls: false },
  { id: "paid-reroll", pays: "fatePoints", rerolls: true },
] as const;

type Invoke = (typeof invokes)[number];

const currencies = { fatePoints: "fate point", freeInvokes: "free invoke" } as const;

export const noInvokes: Invokes = { fatePoints: 0, freeInvokes: 0 };

export const invokeChoice = {
  invoke: `After the roll, given fate points or free invokes: ${invokes.map(({ id }) => id).join(", ")} or done.`,
};

/** "2 fate points and 1 free invoke", or nothing for none. */
export function nameInvokes(held: Invokes): string {
  const kinds = (["fatePoints", "freeInvokes"] as const).filter((kind) => held[kind] > 0);
  return kinds.map((kind) => count(held[kind], currencies[kind])).join(" and ");
}

export function describeSpent(spent: Invokes): string[] {
  const named = nameInvokes(spent);
  return named ? [`Spent: ${named}.`] : [];
}

function shiftsOf({ lead }: Prospect, { dice, added }: Standing): number {
  return lead + dice + added;
}

function objection({ onHand }: Prospect, { spent, dice }: Standing, { pays, rerolls }: Invoke): string | undefined {
  if (spent[pays] >= onHand[pays]) return `There is no ${currencies[pays]} left.`;
  return rerolls && dice === bestRoll ? "The dice cannot come up any higher." : undefined;
}

function forecast(prospect: Prospect, standing: Standing, invoke: Invoke): string {
  const shifts = shiftsOf(prospect, standing);
  if (!invoke.rerolls) {
    const bought = prospect.worth(shifts + invokeBonus);
    return `+${invokeBonus}: ${bought === prospect.worth(shifts) ? "no change by itself" : bought}`;
  }
  const rolls = tallies(floats, fateDice);
  const percent = (least: number): string => `${Math.round(100 * chanceOf(floats, rolls, (dice) => dice >= least))}%`;
  const toMatch = shifts < 0 ? `, ${percent(standing.dice - shifts)} for ${prospect.matching}` : "";
  return `a reroll: ${percent(standing.dice + 1)} to roll higher${toMatch}`;
}

function canGain(prospect: Prospect, standing: Standing): boolean {
  const { onHand } = prospect;
  const left = onHand.fatePoints + onHand.freeInvokes - standing.spent.fatePoints - standing.spent.freeInvokes;
  if (left === 0) return false;
  const most = Math.max(invokeBonus, bestRoll - standing.dice) + invokeBonus * (left - 1);
  const shifts = shiftsOf(prospect, standing);
  return prospect.worth(shifts + most) !== prospect.worth(shifts);
}

function ask(prospect: Prospect, standing: Standing): Chance<Invoke | null> {
  const keep: Option<null> = { id: "done", label: "Keep the roll", value: null };
  return choose<Invoke | null>({
    id: "invoke",
    by: prospect.by,
    label: `Invoke? As it stands, ${prospect.worth(shiftsOf(prospect, standing))}`,
    options: () => [
      keep,
      ...invokes
        .filter((invoke) => !objection(prospect, standing, invoke))
        .map((invoke) => ({
          id: invoke.id,
          label: `1 ${currencies[invoke.pays]} for ${forecast(prospect, standing, invoke)}`,
          value: invoke,
        })),
    ],
    policy: { name: "spend nothing", pick: () => keep },
    byHand(typed): undefined {
      const invoke = lookUp(invokes, typed);
      if (invoke) throw new AnswerError(`${invoke.id} cannot be had. ${objection(prospect, standing, invoke)}`);
    },
  });
}

function apply({ by }: Prospect, standing: Standing, invoke: Invoke): Chance<Standing> {
  const paid = { ...standing, spent: { ...standing.spent, [invoke.pays]: standing.spent[invoke.pays] + 1 } };
  if (!invoke.rerolls) return done({ ...paid, added: paid.added + invokeBonus });
  const reroll = roll({ id: numbered("reroll", paid.rerolls), by, label: "Reroll", pool: fateDice });
  return reroll.map((dice) => ({ ...paid, dice, rerolls: paid.rerolls + 1 }));
}

/** Offers invokes one at a time, for as long as those on hand could change the outcome. */
export function offerInvokes(prospect: Prospect, standing: Standing): Chance<Standing> {
  if (!canGain(prospect, standing)) return done(standing);
  return ask(prospect, standing).step((invoke) =>
    invoke ? apply(prospect, standing, invoke).step((next) => offerInvokes(prospect, next)) : done(standing),
  );
}
