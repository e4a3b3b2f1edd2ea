import type { DefinedMove, Move, Request, Shapes } from "../../engine/campaigns/index.js";
import type { Fields } from "../../engine/fields/index.js";
import type { Draft } from "../draft.js";

/** A move that every campaign has. Unlike a rule set's, it gets the whole draft. */
export function tableMove<F extends Fields>(
  move: Omit<Move<Shapes, F>, "run"> & { run(draft: Draft, request: Request<Shapes, F>): void },
): DefinedMove<F, never, never, never> {
  return move as never;
}
