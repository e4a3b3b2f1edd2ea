import type { Move, Request } from "../../engine/campaign-rules.js";
import type { Fields } from "../../engine/fields.js";
import type { Shapes } from "../../engine/state.js";
import type { Draft } from "../draft.js";

/** A move that every campaign has. Unlike a rule set's, it gets the whole draft. */
export function tableMove<F extends Fields>(
  move: Omit<Move<Shapes, F>, "run"> & { run(draft: Draft, request: Request<Shapes, F>): void },
): Move {
  return move as Move;
}
