import { type Chance, done, roll } from "../../../dice/chance.js";
import type { Phrase } from "../../../dice/phrase.js";
import type { Context } from "../../../engine/actions/action.js";
import { need } from "../../../engine/basics/errors.js";
import type { Fact } from "../../../engine/facts/facts.js";
import { say } from "../../../engine/facts/facts.js";
import {
  count,
  type Line,
  line,
  type Modifier,
  modifier,
  numeral,
  sumLine,
  total,
} from "../../../engine/facts/working.js";
import type { Values } from "../../../engine/fields/fields.js";
import { nameRung } from "../dice/ladder.js";
import { fateDice } from "../dice/pool.js";
import { rollRules } from "../reference/rules.js";
import type { oppositionFields, rollFields } from "./fields.js";
import { type Invoked, type Invokes, nameInvokes, noInvokes, offerInvokes, type Standing } from "./invokes.js";
import { aboutActor, aboutBoth, aboutOther, forEither } from "./sides.js";
import type { RollSide, Tracked, Tracking } from "./tracking.js";

export interface Opposition {
  /** Whether dice are added to `rating`. */
  readonly rolls: boolean;
  readonly rating: number;
}

/** One roll of a skill against opposition, as plain numbers. */
export interface Contest {
  /** What the texts call whoever rolls, such as "caster". */
  readonly role: string;
  /** Whom the roll and its choices are put to. */
  readonly by: string;
  readonly skill: Phrase;
  readonly rating: number;
  readonly opposition: Opposition;
  readonly onHand: Invokes;
  /** How many of those are suggested, at most. */
  readonly budget: number;
  readonly tracking?: Tracking;
}

/** What a roll is for, in the words that label each invoke. */
interface Stakes {
  /** It tells nothing of the sheet of the side that is `veiled`. */
  worth(shifts: number, difficulty: number, veiled?: RollSide): string;
  readonly matching: string;
}

export interface Rolled {
  readonly total: number;
  /** The fixed difficulty, or the opponent's final total. */
  readonly difficulty: number;
  readonly shifts: number;
  readonly spent: Invokes;
  /** In a campaign, the aspects that each side invoked. */
  readonly invoked?: Readonly<Record<"own" | "opponent", readonly Invoked[]>>;
}

export function opposedBy(
  input: Tracked,
  context: Context,
  how: "fixed" | "rolled",
  terms: readonly Modifier[],
): Opposition {
  const all = [...terms, ...context.adjustments("opposition")];
  const rolls = how === "rolled";
  if (rolls || all.some(({ amount }, index) => index > 0 && amount !== 0)) {
    const sum = sumLine(rollRules.opposition, rolls ? "The opponent adds" : "To match", all, "opposition");
    context.explain((rolls ? aboutOther : aboutBoth)(input.tracking, sum));
  }
  return { rolls, rating: total(all) };
}

/** A difficulty comes first, since it may be the total of an opponent who has already rolled. */
export function readOpposition(
  input: Pick<Values<typeof oppositionFields>, "difficulty" | "opponentBonus"> & Tracked,
  context: Context,
  opposingSkill: () => Modifier | undefined,
): Opposition {
  const bonus = modifier(rollRules.roll, "opponent's bonus", input.opponentBonus);
  const rolledSkill = input.difficulty === undefined ? opposingSkill() : undefined;
  const opponent = input.tracking?.opponent;
  if (rolledSkill) {
    return opposedBy(input, context, "rolled", [
      { ...rolledSkill, source: opponent?.skill ?? rolledSkill.source },
      bonus,
    ]);
  }
  const difficulty = need(
    input,
    "difficulty",
    opponent?.unrated ?? "the roll must have a number to match, unless an opposing skill is given",
  );
  return opposedBy(input, context, "fixed", [modifier(rollRules.opposition, "difficulty", difficulty), bonus]);
}

export function skillTerm(name: string, rating: number | undefined): Modifier | undefined {
  return rating === undefined ? undefined : modifier(rollRules.roll, name, rating);
}

export function readContest(
  input: Values<typeof rollFields> & Tracked,
  context: Context,
  { role, skill, opposition }: { role: string; skill: Modifier; opposition: Opposition },
): Contest {
  const tracking = input.tracking;
  const source = tracking?.skill ?? skill.source;
  const terms = [{ ...skill, source }, modifier(rollRules.roll, "bonus", input.bonus), ...context.adjustments("roll")];
  const onHand = { fatePoints: input.fatePoints, freeInvokes: input.freeInvokes };
  context.explain(aboutActor(sumLine(rollRules.roll, `The ${role} adds`, terms, "roll")));
  const held = nameInvokes(onHand);
  const budget = held ? input.invokes : 0;
  const spending = budget > 0 ? `Up to ${count(budget, "invoke")} will be suggested` : "Nothing is spent unless chosen";
  if (held) context.explain(aboutActor(line(rollRules.invokes, `On hand: ${held}. ${spending}.`)));
  return {
    role,
    by: tracking?.actor ?? role,
    skill: source,
    rating: total(terms),
    opposition,
    onHand,
    budget,
    tracking,
  };
}

/** The attempt, and what it is against. */
export function titleOf({ opposition: { rolls, rating }, tracking }: Contest, attempt: Fact): Fact {
  const against = rolls ? `an opponent's roll at ${nameRung(rating)}` : nameRung(rating);
  return aboutBoth(tracking, say`${attempt.text}, against ${against}`, attempt);
}

function explainRoll(contest: Contest, { dice, added }: Standing, rolled: Rolled): Line[] {
  const terms = [
    modifier(rollRules.roll, "before the dice", contest.rating),
    modifier(rollRules.roll, "on the dice", dice),
    modifier(rollRules.invokes, "invoked", added),
  ];
  const sum = dice === 0 && added === 0 ? [] : [aboutActor(sumLine(rollRules.roll, "Total", terms))];
  const margin = rolled.shifts < 0 ? `short by ${numeral(-rolled.shifts)}` : count(rolled.shifts, "shift");
  const score = `${nameRung(rolled.total)} against ${nameRung(rolled.difficulty)}: ${margin}.`;
  const { tracking } = contest;
  const scored = line(rollRules.shifts, score);
  return [...sum, tracking?.opponent ? forEither(tracking, scored) : aboutActor(scored)];
}

function unspent(dice: number): Standing {
  return { dice, added: 0, rerolls: 0, spent: noInvokes, invoked: [] };
}

function reached(rating: number, { dice, added }: Standing): number {
  return rating + dice + added;
}

/** Each side may answer the other's invokes, until the opponent lets the totals stand. */
function tradeInvokes(contest: Contest, stakes: Stakes, own: Standing, theirs: Standing): Chance<[Standing, Standing]> {
  const { role, by, rating, opposition, onHand, budget, tracking } = contest;
  const difficulty = reached(opposition.rating, theirs);
  const veil = (side: RollSide): RollSide | undefined => (tracking?.veiled === side ? side : undefined);
  const worth = (shifts: number): string => stakes.worth(shifts, difficulty, veil("other"));
  const prospect = { by, onHand, budget, invokable: tracking?.invokable, rating, toMatch: difficulty, worth };
  return offerInvokes({ ...prospect, prefix: "", matching: stakes.matching }, own).step((raised) => {
    const opponent = opposition.rolls ? tracking?.opponent : undefined;
    if (!opponent) return done([raised, theirs]);
    const toBeat = reached(rating, raised);
    const reply = {
      by: opponent.id,
      onHand: opponent.onHand,
      budget: 0,
      invokable: opponent.invokable,
      rating: opposition.rating,
      toMatch: toBeat,
      worth: (shifts: number): string => `the ${role} gets ${stakes.worth(-shifts, toBeat + shifts, veil("actor"))}`,
    };
    return offerInvokes({ ...reply, prefix: "opponent-", matching: "a tie or better" }, theirs).step((answered) =>
      reached(opposition.rating, answered) > difficulty
        ? tradeInvokes(contest, stakes, raised, answered)
        : done([raised, answered]),
    );
  });
}

/** The opponent rolls first, so that whoever invokes knows the number to match. */
export function rollContest(contest: Contest, stakes: Stakes): Chance<Rolled> {
  const { by, rating, opposition, tracking } = contest;
  const ownRoll = roll({ id: "roll", by, label: contest.skill, pool: fateDice });
  const opponent = tracking?.opponent?.id ?? "opponent";
  const opposingRoll = roll({ id: "opposition", by: opponent, label: "Opposition", pool: fateDice });
  return (opposition.rolls ? opposingRoll : done(0)).step((opposingDice) =>
    ownRoll
      .step((dice) => tradeInvokes(contest, stakes, unspent(dice), unspent(opposingDice)))
      .step(([own, theirs]) => {
        const [total, difficulty] = [reached(rating, own), reached(opposition.rating, theirs)];
        const invoked = tracking && { invoked: { own: own.invoked, opponent: theirs.invoked } };
        const rolled = { total, difficulty, shifts: total - difficulty, spent: own.spent, ...invoked };
        return done(rolled, () => explainRoll(contest, own, rolled));
      }),
  );
}
