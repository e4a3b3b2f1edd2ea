import type { ActionRule } from "../actions/action.js";
import type { Fields, Given } from "../fields/fields.js";
import { parseFields } from "../fields/input.js";
import { fieldsUnder } from "../packs/packs.js";
import type { Game, Supplied } from "./game.js";
import type { Shapes } from "./state.js";

/** Performs an action whose situation a move still writes as flags. */
export function performGiven<S extends Shapes, F extends Fields, Result>(
  game: Game<S>,
  action: ActionRule<F, Result, unknown>,
  given: NoInfer<Partial<Given<F>>>,
  inEffect?: Supplied<Record<never, never>, unknown>["inEffect"],
): Result {
  const entries: Record<string, unknown> = given;
  const fields = Object.entries(fieldsUnder(action.fields, game.packs)).filter(([key]) => entries[key] !== undefined);
  return game.perform(action, { ...entries, ...parseFields(Object.fromEntries(fields), entries), inEffect } as never);
}
