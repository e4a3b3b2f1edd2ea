import type { Advances } from "../../advice/advances.js";
import type { Advice } from "../../advice/advise.js";
import type { Comparison } from "../../advice/compare.js";
import type { Progress } from "../../advice/steps.js";
import type { Sweep } from "../../advice/sweep.js";
import type { Input, Stakes } from "../../engine/advice/advisor.js";
import type { CampaignState } from "../../engine/campaigns/state.js";

export interface Answers {
  readonly stakes: Stakes;
  readonly advise: Advice;
  readonly advances: Advances;
  readonly sweep: Sweep;
  readonly compare: Comparison;
}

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
  readonly progress?: Progress;
  readonly answer?: unknown;
  readonly problem?: string;
}
