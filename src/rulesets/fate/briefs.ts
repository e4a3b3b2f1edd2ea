import type { Choice } from "../../dice/chance.js";

/** A choice that can also give the facts behind its labels, for a screen that draws them. */
export interface Briefed<T, Brief> extends Choice<T> {
  brief(): Brief;
}

export function briefOf<Brief>(choice: Choice<unknown> & Partial<Briefed<unknown, Brief>>): Brief | undefined {
  return choice.brief?.();
}
