import { type Chance, done, roll } from "../../../dice/index.js";
import type { Context } from "../../../engine/actions/index.js";
import { need } from "../../../engine/basics/index.js";
import {
  about,
  count,
  type Fact,
  type Line,
  line,
  type Modifier,
  modifier,
  numeral,
  type Phrase,
  say,
  sumLine,
  total,
} from "../../../engine/facts/index.js";
import type { Values } from "../../../engine/fields/index.js";
import { nameRung } from "../dice/ladder.js";
import { fateDice } from "../dice/pool.js";
import { rollRules } from "../reference/rules.js";
import type { oppositionFields, rollFields } from "./fields.js";
import {
  type Invoked,
  type Invokes,
  nameInvokes,
  noInvokes,
  offerInvokes,
  type RollState,
  reached,
  type Worth,
} from "./invokes.js";
import { aboutActor, aboutBoth, type RollSide, type Sides, type WithSides } from "./sides.js";

export interface Opposition {
  /** Whether dice are added to `rating`. */
  readonly rolls: boolean;
  readonly rating: number;
}

/** One roll of a skill against opposition, as plain numbers. */
export interface Contest {
  /** What the texts call whoever rolls, such as "caster". */
  readonly role: string;
  readonly skill: Phrase;
  readonly rating: number;
  readonly opposition: Opposition;
  readonly onHand: Invokes;
  /** How many of those are suggested, at most. */
  readonly budget: number;
  readonly sides: Sides;
}

/** What a roll is for, which labels each invoke. */
interface Stakes {
  /** It tells nothing of the sheet of the side that is `secret`. */
  worth(shifts: number, difficulty: number, secret?: RollSide): Worth;
  /** What matching the opposition brings, such as "no drain". */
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
  input: WithSides,
  context: Context,
  how: "fixed" | "rolled",
  terms: readonly Modifier[],
): Opposition {
  const all = [...terms, ...context.adjustments("opposition")];
  const rolls = how === "rolled";
  if (rolls || all.some(({ amount }, index) => index > 0 && amount !== 0)) {
    const sum = sumLine(rollRules.opposition, rolls ? "The opponent adds" : "To match", all, "opposition");
    context.explain(rolls ? about(input.sides.other, sum) : aboutBoth(input.sides, sum));
  }
  return { rolls, rating: total(all) };
}

/** A difficulty comes first, since it may be the total of an opponent who has already rolled. */
export function readOpposition(
  input: Pick<Values<typeof oppositionFields>, "difficulty" | "opponentBonus"> & WithSides,
  context: Context,
  opposingSkill: () => Modifier | undefined,
): Opposition {
  const bonus = modifier(rollRules.roll, "opponent's bonus", input.opponentBonus);
  const rolledSkill = input.difficulty === undefined ? opposingSkill() : undefined;
  const { skill, unrated } = input.sides.opponent;
  if (rolledSkill)
    return opposedBy(input, context, "rolled", [{ ...rolledSkill, source: skill ?? rolledSkill.source }, bonus]);
  const difficulty = need(input, "difficulty", unrated);
  return opposedBy(input, context, "fixed", [modifier(rollRules.opposition, "difficulty", difficulty), bonus]);
}

export function skillTerm(name: string, rating: number | undefined): Modifier | undefined {
  return rating === undefined ? undefined : modifier(rollRules.roll, name, rating);
}

export function readContest(
  input: Values<typeof rollFields> & WithSides,
  context: Context,
  { role, skill, opposition }: { role: string; skill: Modifier; opposition: Opposition },
): Contest {
  const { sides } = input;
  const source = sides.actor.skill ?? skill.source;
  const terms = [{ ...skill, source }, modifier(rollRules.roll, "bonus", input.bonus), ...context.adjustments("roll")];
  const onHand = { fatePoints: input.fatePoints, freeInvokes: input.freeInvokes };
  context.explain(aboutActor(sumLine(rollRules.roll, `The ${role} adds`, terms, "roll")));
  const held = nameInvokes(onHand);
  const budget = held ? input.invokes : 0;
  const spending = budget > 0 ? `Up to ${count(budget, "invoke")} will be suggested` : "Nothing is spent unless chosen";
  if (held) context.explain(aboutActor(line(rollRules.invokes, `On hand: ${held}. ${spending}.`)));
  return { role, skill: source, rating: total(terms), opposition, onHand, budget, sides };
}

/** The attempt, and what it is against. */
export function titleOf({ opposition: { rolls, rating }, sides }: Contest, attempt: Fact): Fact {
  const against = rolls ? `an opponent's roll at ${nameRung(rating)}` : nameRung(rating);
  return aboutBoth(sides, say`${attempt.text}, against ${against}`, attempt);
}

function explainRoll(contest: Contest, { dice, added }: RollState, rolled: Rolled): Line[] {
  const terms = [
    modifier(rollRules.roll, "before the dice", contest.rating),
    modifier(rollRules.roll, "on the dice", dice),
    modifier(rollRules.invokes, "invoked", added),
  ];
  const sum = dice === 0 && added === 0 ? [] : [aboutActor(sumLine(rollRules.roll, "Total", terms))];
  const margin = rolled.shifts < 0 ? `short by ${numeral(-rolled.shifts)}` : count(rolled.shifts, "shift");
  const score = `${nameRung(rolled.total)} against ${nameRung(rolled.difficulty)}: ${margin}.`;
  return [...sum, about("caster", line(rollRules.shifts, score), about(contest.sides.opponent.id, score))];
}

function unspent(dice: number): RollState {
  return { dice, added: 0, rerolls: 0, spent: noInvokes, invoked: [] };
}

/** Each side may answer the other's invokes, until the opponent lets the totals stand. */
function tradeInvokes(
  contest: Contest,
  stakes: Stakes,
  own: RollState,
  theirs: RollState,
): Chance<[RollState, RollState]> {
  const { role, rating, opposition, onHand, budget, sides } = contest;
  const difficulty = reached(opposition.rating, theirs);
  const secretIf = (side: RollSide): RollSide | undefined => (sides.secret === side ? side : undefined);
  const worth = (shifts: number): Worth => stakes.worth(shifts, difficulty, secretIf("other"));
  const invoker = { toMatch: difficulty, ...sides.actor, onHand, budget, rating, worth, matching: stakes.matching };
  return offerInvokes(invoker, own).step((raised) => {
    if (!opposition.rolls) return done([raised, theirs]);
    const toMatch = reached(rating, raised);
    const reply = {
      answers: role,
      ...sides.opponent,
      budget: 0,
      rating: opposition.rating,
      toMatch,
      worth: (shifts: number): Worth => stakes.worth(-shifts, toMatch + shifts, secretIf("actor")),
      matching: "a tie or better",
    };
    return offerInvokes(reply, theirs).step((answered) =>
      reached(opposition.rating, answered) > difficulty
        ? tradeInvokes(contest, stakes, raised, answered)
        : done([raised, answered]),
    );
  });
}

/** The opponent rolls first, so that whoever invokes knows the number to match. */
export function rollContest(contest: Contest, stakes: Stakes): Chance<Rolled> {
  const { rating, opposition, sides } = contest;
  const ownRoll = roll({ id: "roll", by: sides.actor.id, label: contest.skill, pool: fateDice });
  const opposingRoll = roll({ id: "opposition", by: sides.opponent.id, label: "Opposition", pool: fateDice });
  return (opposition.rolls ? opposingRoll : done(0)).step((opposingDice) =>
    ownRoll
      .step((dice) => tradeInvokes(contest, stakes, unspent(dice), unspent(opposingDice)))
      .step(([own, theirs]) => {
        const [total, difficulty] = [reached(rating, own), reached(opposition.rating, theirs)];
        const invoked = sides.isRecorded && { invoked: { own: own.invoked, opponent: theirs.invoked } };
        const rolled = { total, difficulty, shifts: total - difficulty, spent: own.spent, ...invoked };
        return done(rolled, () => explainRoll(contest, own, rolled));
      }),
  );
}
