import type { Asks } from "../../engine/actions/index.js";
import type { DefinedMove, Move, Request, Shapes } from "../../engine/campaigns/index.js";
import type { Fields } from "../../engine/fields/index.js";
import type { Draft } from "../draft.js";

/** A move that every campaign has. Unlike a rule set's, it gets the whole draft. */
export function tableMove<F extends Fields, RollId extends string = never>(
  move: Omit<Move<Shapes, F>, "run" | "rolls"> &
    Partial<Asks<RollId, never>> & { run(draft: Draft, request: Request<Shapes, F>): unknown },
): DefinedMove<F, never, RollId, never> {
  return move as never;
}
