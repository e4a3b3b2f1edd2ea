import type { Context } from "../../../engine/actions/index.js";
import type { Rule } from "../../../engine/basics/index.js";
import {
  about,
  type Fact,
  type Line,
  line,
  type Modifier,
  modifier,
  type Phrase,
  say,
  sumLine,
} from "../../../engine/facts/index.js";
import {
  amount,
  type Field,
  forOneRoll,
  integer,
  optional,
  type Values,
  withDefault,
  word,
} from "../../../engine/fields/index.js";
import { casterRules } from "../reference/rules.js";

/** Whoever acts, as far as flags cannot say. */
export interface Caster {
  readonly name: Phrase;
  /** The spells that they keep up. */
  readonly sustained: readonly Phrase[];
  /** A campaign keeps their books, and so tells what an action costs and needs no reminders. */
  readonly isTracked: boolean;
  /** The players at a shared table follow their side of it. */
  readonly isOpen: boolean;
}

export interface WithCaster {
  readonly caster: Caster;
}

export const typedCaster: Caster = { name: "The caster", sustained: [], isTracked: false, isOpen: false };

/** A line that gives away the caster's numbers, and nobody else's. */
export function casterLine(rule: Rule, text: Phrase, otherwise?: Fact): Line {
  return about("caster", line(rule, text), otherwise);
}

export function casterSum(rule: Rule, label: string, terms: readonly Modifier[], on: string): Line {
  return about("caster", sumLine(rule, label, terms, on));
}

export const highestSkill = 50;

/** A skill, an attribute or any other number that starts at 1. */
export function score(label: string, help: string, max = highestSkill): Field<number, number | string> {
  return integer({ label, help, min: 1, max });
}

export function rollModifier(help: string): Field<number, number | string | undefined> {
  return forOneRoll(amount({ label: "Modifier", help, min: -50, max: 50 }));
}

export const conditionFields = {
  sustaining: forOneRoll(amount({ label: "Sustaining", help: "Spells already being sustained.", max: 20 })),
  shock: forOneRoll(amount({ label: "Shock", help: "Injury taken last turn.", max: 100 })),
  modifier: rollModifier("Any other modifier on the cast roll, and on a conjurer's drain."),
};

export const ratingFields = {
  focus: amount({ label: "Focus", help: "The rating of a focus that suits this spell or spirit.", max: 20 }),
  powerFocus: amount({ label: "Power focus", help: "The rating of an active power focus.", max: 20 }),
};

export const focusFields = {
  ...ratingFields,
  focusOn: withDefault(
    word({ label: "Focus on", help: "The roll that the focus aids.", words: ["cast", "drain"] }),
    "cast",
  ),
  powerFocusOn: optional(
    word({
      label: "Power focus on",
      help: "The roll that the power focus aids. Without this, the first that has no other focus.",
      words: ["cast", "drain", "none"],
    }),
  ),
};

export type Aided = "cast" | "drain";

/** The roll that each focus aided, which is its one use this turn. */
export interface FociUsed {
  readonly focus?: Aided;
  readonly powerFocus?: Aided;
}

interface Foci extends Record<Aided, Modifier[]> {
  readonly used: FociUsed;
}

export const sustainingPenalty = -2;
export const specialtyPenalty = -4;

/** One term for each spell where `names` has them all, and else one for the lot. */
export function sustainingModifiers(rule: Rule, names: readonly Phrase[], spells = names.length): Modifier[] {
  if (names.length !== spells) return [modifier(rule, "sustaining", sustainingPenalty * spells)];
  return names.map((name) => modifier(rule, say`sustaining ${name}`, sustainingPenalty));
}

type Ratings = Values<typeof ratingFields>;
export type FocusOrders = Values<Pick<typeof focusFields, "focusOn" | "powerFocusOn">>;

/** Without an order for it, a power focus goes to the first of `rolls` that is free. */
export function fociUsed(ratings: Ratings, orders: FocusOrders, rolls: readonly Aided[] = ["cast", "drain"]): FociUsed {
  const focus = ratings.focus > 0 ? orders.focusOn : undefined;
  const wanted = ratings.powerFocus > 0 ? (orders.powerFocusOn ?? rolls.find((roll) => roll !== focus)) : undefined;
  const powerFocus = wanted === "none" ? undefined : wanted;
  return { ...(focus && { focus }), ...(powerFocus && { powerFocus }) };
}

export function placeFoci(ratings: Ratings, orders: FocusOrders, context: Context, rolls?: readonly Aided[]): Foci {
  const used = fociUsed(ratings, orders, rolls);
  const { focus, powerFocus } = used;
  if (focus && focus === powerFocus) {
    context.refuse(casterRules.focus, `Both foci are on the ${focus} roll. A roll takes one focus.`);
  }
  const foci: Foci = { cast: [], drain: [], used };
  if (focus) foci[focus].push(modifier(casterRules.focus, "focus", ratings.focus));
  if (powerFocus) foci[powerFocus].push(modifier(casterRules.focus, "power focus", ratings.powerFocus));
  return foci;
}
