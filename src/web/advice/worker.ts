import "../no-eval.js";
import {
  type Assumed,
  advancesInSteps,
  adviseInSteps,
  type Comparison,
  compareInSteps,
  type SearchProgress,
  type Steps,
  stakesOf,
  sweepInSteps,
  type Weighing,
  weighInSteps,
} from "../../api/advice.js";
import { type CampaignState, findNamed, type Input, type RuleSet, type Stakes } from "../../api/engine.js";
import { loadRulesets } from "../../rulesets/load.js";

/** What each kind of task answers with. */
export type Answers = { stakes: Stakes; compare: Comparison; weigh: Weighing } & {
  [Kind in keyof typeof searches]: ReturnType<(typeof searches)[Kind]> extends Steps<infer Answer> ? Answer : never;
};

export interface Task<Kind extends keyof Answers = keyof Answers> {
  readonly kind: Kind;
  /** A comparison is of all the games. */
  readonly ruleset?: string;
  readonly input: Input;
  readonly state?: CampaignState;
}

/** Without a task, it gives up the one of that id. */
export interface TaskRequest {
  readonly id: number;
  readonly task?: Task;
}

export interface Reply {
  readonly id: number;
  readonly progress?: SearchProgress;
  readonly answer?: unknown;
  readonly problem?: string;
}

const sliceMilliseconds = 60;
const searches = { advise: adviseInSteps, advances: advancesInSteps, sweep: sweepInSteps };
const wanted = new Set<number>();

function* stepsOf({ kind, ruleset: id, input, state }: Task, rulesets: readonly RuleSet[]): Steps<unknown> {
  if (kind === "compare") return yield* compareInSteps(rulesets, input as Assumed);
  const ruleset = findNamed("rule set", rulesets, id);
  if (kind === "weigh") return yield* weighInSteps(ruleset, input, state as CampaignState);
  return kind === "stakes" ? stakesOf(ruleset, input, state) : yield* searches[kind](ruleset, input, state);
}

function slice(steps: Steps<unknown>): Omit<Reply, "id"> {
  const end = performance.now() + sliceMilliseconds;
  try {
    for (;;) {
      const step = steps.next();
      if (step.done) return { answer: step.value };
      if (performance.now() > end) return { progress: step.value };
    }
  } catch (error) {
    return { problem: error instanceof Error ? error.message : String(error) };
  }
}

/** Each slice waits its turn, so that an order to give up is heard between two. */
function carryOn(id: number, steps: Steps<unknown>): void {
  setTimeout(() => {
    if (!wanted.has(id)) return;
    const reply: Reply = { id, ...slice(steps) };
    postMessage(reply);
    if (reply.progress) carryOn(id, steps);
    else wanted.delete(id);
  });
}

addEventListener("message", ({ data: { id, task } }: MessageEvent<TaskRequest>) => {
  if (!task) {
    wanted.delete(id);
    return;
  }
  wanted.add(id);
  // A failure to load is reported as the worker's own, and the page then starts another.
  loadRulesets(task.ruleset).then((rulesets) => carryOn(id, stepsOf(task, rulesets)), reportError);
});
