import type { Modifier, Phrase } from "../../../engine/facts/index.js";

export interface Someone {
  /** A character's. Someone who was typed in has none. */
  readonly id?: string;
  readonly name: Phrase;
}

/** Someone who rolls against a spell. */
export interface Opponent extends Someone {
  /** The Karma that they could spend on the roll. */
  readonly karma: number;
  readonly modifiers: readonly Modifier[];
  /** The players may read their rolls, but may not learn the caster's points from them. */
  readonly casterIsSecret: boolean;
}

export function typedOpponent(name: string): Opponent {
  return { name, karma: 0, modifiers: [], casterIsSecret: false };
}

/** Whose secret someone's numbers are. Those that were typed in stay with the GM. */
export function partyOf({ id = "gm" }: Someone): string {
  return id;
}
