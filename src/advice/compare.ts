import { decide, found } from "../campaign/decide.js";
import { unknownName } from "../dice/index.js";
import { type Input, type Job, type JobId, jobs, type StreetMage } from "../engine/advice/index.js";
import { findNamed, LeylineError, lookUp, orRefusal, reject } from "../engine/basics/index.js";
import type { CampaignState } from "../engine/campaigns/index.js";
import { asRecord, parseFields } from "../engine/fields/index.js";
import type { RuleSet } from "../engine/ruleset.js";
import { mapInSteps, type Steps } from "./steps.js";
import { advisorOf, weighAsIs } from "./subject.js";

export interface JobFigures {
  readonly about: string;
  readonly success: number;
  /** In the game's words. */
  readonly cost: string;
  /** Absent in a game without drain. */
  readonly castsUntilCollapse?: number;
  /** The rolls that one cast can take, by anyone at the table. */
  readonly rolls: readonly string[];
}

/** `lacks` says why the game has no such job, or why this mage cannot do it. */
export type JobOutcome = JobFigures | { readonly lacks: string };

export interface GameCompared {
  readonly ruleset: string;
  readonly name: string;
  readonly assumptions: readonly { readonly id: string; readonly label: string; readonly value: unknown }[];
  readonly repeating?: string;
  readonly jobs: Readonly<Record<JobId, JobOutcome>>;
}

export interface Comparison {
  /** Each job's name. */
  readonly jobs: typeof jobs;
  readonly games: readonly GameCompared[];
}

/** Changed assumptions, by rule set. */
export type Assumed = Readonly<Record<string, Input>>;

/** The table that a job starts from. A street mage is made to order, so no budget binds their sheet. */
export function stageJob(ruleset: RuleSet, assumed: Input, before: Job["before"] = []): CampaignState {
  const loading = streetMageOf(ruleset)
    .characters(assumed)
    .map((document) => ({ action: "load-character", document, override: true }));
  return [...loading, ...before].reduce<CampaignState>(
    (state, command) => {
      const decided = decide(ruleset, state, command, []);
      return decided.status === "finished" ? decided.state : reject(`${decided.title} cannot be settled beforehand.`);
    },
    found(ruleset, { ruleset: ruleset.id }).state,
  );
}

const streetMageOf = (ruleset: RuleSet): StreetMage => advisorOf(ruleset).streetMage as StreetMage;

function outcomeOf(ruleset: RuleSet, assumed: Input, job: Job | string): JobOutcome {
  if (typeof job === "string") return { lacks: job };
  const weighed = orRefusal(() => weighAsIs(ruleset, job.command, stageJob(ruleset, assumed, job.before)));
  if (weighed instanceof LeylineError) return { lacks: `This mage cannot. ${weighed.problem}` };
  const { stakes, odds } = weighed;
  return {
    about: job.about,
    success: job.success(stakes, odds) ?? 0,
    cost: streetMageOf(ruleset).describeCost(stakes, odds),
    castsUntilCollapse: stakes.castsUntilCollapse,
    rolls: job.rolls,
  };
}

function readAssumptions(id: string, { assumptions }: StreetMage, changed: Input): Input {
  const known = Object.keys(assumptions).map((key) => ({ id: key }));
  const named = Object.entries(changed).map(([typed, value]) => {
    const key = lookUp(known, typed)?.id;
    if (key) return [key, value];
    throw new LeylineError("unknown-name", unknownName(`${id} assumption`, typed, Object.keys(assumptions)));
  });
  const parsed = orRefusal(() => parseFields(assumptions, Object.fromEntries(named)));
  if (parsed instanceof LeylineError)
    throw new LeylineError(parsed.code, parsed.problem, { field: `${id}.${parsed.field}` });
  return parsed;
}

function compareGame(ruleset: RuleSet, changed: Input): GameCompared {
  const { repeating } = advisorOf(ruleset);
  const streetMage = streetMageOf(ruleset);
  const assumed = readAssumptions(ruleset.id, streetMage, changed);
  const outcomes = Object.entries(streetMage.jobs(assumed)).map(([id, job]) => [id, outcomeOf(ruleset, assumed, job)]);
  return {
    ruleset: ruleset.id,
    name: ruleset.name,
    assumptions: Object.entries(streetMage.assumptions).map(([id, { label }]) => ({ id, label, value: assumed[id] })),
    repeating,
    jobs: Object.fromEntries(outcomes),
  };
}

/** Puts each game's street mage to the same jobs, in a real campaign. */
export function* compareInSteps(rulesets: readonly RuleSet[], assumed: Assumed = {}): Steps<Comparison> {
  const advising = rulesets.filter(({ advisor }) => advisor?.streetMage);
  const changes = new Map<RuleSet, Input>();
  for (const [typed, changed] of Object.entries(asRecord(assumed, "The assumptions"))) {
    const ruleset = findNamed("rule set", advising, typed);
    changes.set(ruleset, { ...changes.get(ruleset), ...asRecord(changed, `The assumptions for ${ruleset.id}`) });
  }
  return { jobs, games: yield* mapInSteps(advising, (ruleset) => compareGame(ruleset, changes.get(ruleset) ?? {})) };
}
