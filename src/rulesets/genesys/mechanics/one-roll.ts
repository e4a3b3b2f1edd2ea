import { amount, forOneRoll, toggle } from "../../../engine/fields/index.js";

/** A count that holds for one roll, and so is not saved with a favorite. */
export function rollAmount(label: string, help: string, max: number): ReturnType<typeof amount> {
  return forOneRoll(amount({ label, help, max }));
}

/** A circumstance that holds for one roll. */
export function rollToggle(label: string, help: string): ReturnType<typeof toggle> {
  return forOneRoll(toggle({ label, help }));
}
