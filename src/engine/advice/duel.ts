import type { Odds, Prepared } from "../actions/prepared.js";
import type { View } from "../campaigns/game.js";
import type { Character, Effect, Shapes, Status } from "../campaigns/state.js";
import type { RepeatedAttack } from "./attrition.js";

/** One character against another. The view and the characters are the same objects throughout one weighing. */
export interface Duel<S extends Shapes = Shapes> {
  readonly view: View<S>;
  readonly attacker: Character<S>;
  readonly target: Character<S>;
}

/** How the two have changed since the fight began. */
export interface DuelChanges<S extends Shapes = Shapes> {
  readonly attacker?: Partial<Status<S>>;
  readonly target?: Partial<Status<S>>;
  readonly effects?: readonly Pick<Effect<S>, "on" | "data">[];
}

export interface AttackOption {
  /** In the game's words, such as "Manabolt at Force 5". */
  readonly label: string;
  /** Without `as` and `at`. */
  readonly command: Readonly<Record<string, unknown>>;
}

/** One option in a duel, ready to be planned. */
export interface AttackTrial<S extends Shapes = Shapes> extends Duel<S>, AttackOption {
  /** Throws if the rules refuse it. */
  prepare(changes?: DuelChanges<S>): Prepared;
  odds(prepared: Prepared): Odds["odds"];
}

/** What a rule set supplies to have its scenes weighed. */
export interface Fighting<S extends Shapes = Shapes> {
  /** What its figures take for granted, besides what every game's do. */
  readonly assumes: readonly string[];
  /** The status that a character would take on before joining a fight, as a spirit materializes. */
  readied?(character: Character<S>): Partial<Status<S>>;
  /** Every attack worth trying, the likeliest choice first. They need not be legal. `favorites` are of any kind. */
  options(duel: Duel<S>, favorites: readonly AttackOption[]): readonly AttackOption[];
  /** Nothing for an option that turns out to be no attack. */
  repeat(trial: AttackTrial<S>): RepeatedAttack | undefined;
}
