import type { Advances, Advice, Comparison, Progress, Sweep } from "../../api/advice.js";
import type { CampaignState, Input, Stakes } from "../../api/engine.js";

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
