import { AnswerError, type Chance, choose, done, type Option } from "../../../../dice/index.js";
import { count, sum } from "../../../../engine/facts/index.js";
import type { Hand } from "../../dice/pool.js";
import { nameOf, noDie } from "../../dice/ranks.js";
import { contestVerdict, type Drain, drainOf, finalEffect, takesTrauma, testVerdict, type Verdict } from "../effect.js";
import { type Caster, type Participants, stepsOnDrain } from "../outcome.js";
import { type Assignment, assignmentsOf } from "./assignments.js";
import { makeAssignment, parseAssignment } from "./notation.js";
import { compare, isTooLarge, pick } from "./policies.js";

/** All that the caster knows when assigning the dice. */
export interface Assigning {
  readonly caster: Pick<Caster, "task" | "magic" | "heroicDrain" | "sustainable">;
  readonly hand: Hand;
  /** Absent while a defender has yet to roll. */
  readonly difficulty?: number;
}

/** A player is shown what this many plot points would do, even if the policy may spend none. */
const plotPointsShown = 1;

interface Weighed {
  readonly assignment: Assignment;
  /** Each is better when higher. */
  readonly merits: readonly number[];
}

/** Before a defender rolls, this is a hit at its barest. */
function foresee({ difficulty }: Assigning, { total }: Assignment): Verdict {
  return difficulty === undefined ? contestVerdict(total, total, noDie) : testVerdict(total, difficulty);
}

function foreseeDrain({ caster }: Assigning, assignment: Assignment, verdict: Verdict): Drain {
  if (!caster.task.drain) return { rank: noDie, track: "stress" };
  return drainOf(assignment, caster.magic, stepsOnDrain(caster, verdict));
}

function weigh(situation: Assigning, assignment: Assignment): Weighed {
  const verdict = foresee(situation, assignment);
  const drain = foreseeDrain(situation, assignment, verdict);
  const merits = [
    Number(verdict.success),
    -assignment.plotPoints,
    finalEffect(assignment.primary, verdict),
    sum(assignment.others.map((die) => finalEffect(die, verdict))),
    verdict.success ? assignment.servicesDie : 0,
    Number(verdict.success && !isTooLarge(situation.caster, assignment)),
    -Number(takesTrauma(drain)),
    -drain.rank,
  ];
  return { assignment, merits };
}

function matches(one: Weighed, other: Weighed): boolean {
  return one.merits.every((merit, index) => merit >= (other.merits[index] as number));
}

/** In a test, a higher total alone is not worth a plot point. */
function isAsGood({ difficulty }: Assigning, one: Weighed, other: Weighed): boolean {
  const cheaper = difficulty !== undefined && one.assignment.plotPoints < other.assignment.plotPoints;
  return (cheaper || one.assignment.total >= other.assignment.total) && matches(one, other);
}

/** The policy's pick, then each assignment that no other matches in every way. */
function worthTaking(situation: Assigning, assignments: readonly Assignment[], suggested: Assignment): Assignment[] {
  const bestFirst = assignments
    .map((assignment) => weigh(situation, assignment))
    .sort((a, b) => compare(b.merits, a.merits) || b.assignment.total - a.assignment.total);
  const kept = [weigh(situation, suggested)];
  for (const next of bestFirst) if (!kept.some((one) => isAsGood(situation, one, next))) kept.push(next);
  // Once the number is beaten, an assignment that only has a higher total to show is of least interest.
  const onlyHigher = kept.filter(
    (one, index) => situation.difficulty !== undefined && kept.slice(0, index).some((other) => matches(other, one)),
  );
  return [...kept.filter((one) => !onlyHigher.includes(one)), ...onlyHigher].map(({ assignment }) => assignment);
}

/** What an assignment would come to, as far as can be told before any defender rolls. */
export function previewOf(situation: Assigning, assignment: Assignment): { drain: Drain; label: string } {
  const { caster } = situation;
  const { total, primary, others, servicesDie, plotPoints } = assignment;
  const verdict = foresee(situation, assignment);
  const { rank, track } = foreseeDrain(situation, assignment, verdict);
  const effects = [primary, ...others].map((die) => finalEffect(die, verdict));
  const { services, extra } = caster.task;
  const conjures = services && !extra;
  const gains = [
    `${effects.map(nameOf).join(" and ")} ${conjures ? "Force" : "effect"}${verdict.heroicSteps > 0 ? " (heroic)" : ""}`,
    ...(conjures ? [count(servicesDie, "service")] : []),
    ...(extra ? [`${servicesDie === noDie ? "no" : nameOf(servicesDie)} ${extra.name}`] : []),
    ...(isTooLarge(caster, assignment) ? ["too large to sustain"] : []),
  ];
  const drain = rank === noDie ? "no Drain" : `${nameOf(rank)} Drain${track === "trauma" ? " as trauma" : ""}`;
  const price = plotPoints > 0 ? `, for ${count(plotPoints, "plot point")}` : "";
  const label = `Total ${total}, ${verdict.success ? gains.join(", ") : "fails"}${caster.task.drain ? `, ${drain}` : ""}${price}`;
  return { drain: { rank, track }, label };
}

/** What a screen needs to lay the dice out and weigh any placing of them. */
export interface AssignDetail {
  readonly situation: Assigning;
  readonly seat: Pick<Participants, "roller" | "plotPoints" | "isShared">;
}

/** A roll that passes between people is checked at once, or its refusal would fall on whoever answers next. */
function readByHand({ task, participants: { isShared, plotPoints } }: Caster, hand: Hand, typed: string): Assignment {
  const assignment = parseAssignment(typed, hand, task);
  if (!isShared || assignment.plotPoints <= plotPoints) return assignment;
  throw new AnswerError(`That takes ${count(assignment.plotPoints, "plot point")}, with ${plotPoints} to spend.`);
}

export function assign(situation: Assigning & { readonly caster: Caster }): Chance<Assignment> {
  const { caster, hand, difficulty } = situation;
  const { participants, task, magic, heroicDrain, sustainable } = caster;
  const { roller, plotPoints, isShared } = participants;
  const shown = Math.min(plotPointsShown, plotPoints);
  const detail = (): AssignDetail => ({
    situation: { hand, difficulty, caster: { task, magic, heroicDrain, sustainable } },
    seat: { roller, plotPoints, isShared },
  });
  const assignments = assignmentsOf(hand, task, Math.max(caster.plotPoints, shown));
  const affordable = assignments.filter(({ plotPoints }) => plotPoints <= caster.plotPoints);
  const suggested = pick(caster, affordable, difficulty);
  if (assignments.length === 1) return done(suggested);

  const optionOf = (value: Assignment): Option<Assignment> => ({
    id: makeAssignment(value, task),
    label: previewOf(situation, value).label,
    value,
  });

  return choose({
    id: "assign",
    by: roller,
    label: difficulty === undefined ? "Assign the dice" : `Assign the dice to beat ${difficulty}`,
    options: () => worthTaking(situation, assignments, suggested).map(optionOf),
    policy: { name: caster.policy.id, pick: () => optionOf(suggested) },
    byHand: (typed) => optionOf(readByHand(caster, hand, typed)),
    detail: participants.inCampaign ? detail : undefined,
  });
}
