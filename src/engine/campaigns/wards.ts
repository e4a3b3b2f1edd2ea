// Wards are our addition. Each game rolls in its own way, against nothing of the ward's, so no roll gives its strength away.
import { findNamed, reject, tableRules } from "../basics/index.js";
import { about, aboutEffect, line, say } from "../facts/index.js";
import { type Field, forOneRoll, freeText, optional } from "../fields/index.js";
import type { Game, View } from "./game.js";
import type { Character, Effect, Shapes } from "./state.js";

/** The commands that a game turns on a ward, each without its `as` and its `ward`. */
export type WardCommands = Readonly<
  Record<"assense" | "dispel", { readonly action: string; readonly [input: string]: unknown }>
>;

/** The input `ward` of a move. `help` says what the move does to one. */
export function wardField(help: string): Field<string | undefined, string | number | undefined> {
  return forOneRoll(optional(freeText({ label: "Ward", help })));
}

export function wardsIn<S extends Shapes>(view: View<S>): Effect<S>[] {
  return view.effects().filter(({ ward }) => ward);
}

/** The ward that a command names, if it names one. */
export function findWard<S extends Shapes>(view: View<S>, actor: Character<S>, typed?: string): Effect<S> | undefined {
  if (typed === undefined) return undefined;
  const known = wardsIn(view).filter(({ shown }) => shown !== "hidden" || !view.playerOf(actor));
  return findNamed("ward", known, typed, "ward");
}

/** Refuses a ward that is named for something that cannot touch one. `means` is what can. */
export function requireWardMeans(isFit: boolean, means: string): void {
  if (!isFit) reject(`That does nothing to a ward. It takes ${means}.`, "ward");
}

/** Tells one who has assensed a ward its strength and what it does. */
export function readWard<S extends Shapes>(game: Game<S>, reader: Character<S>, effect: Effect<S>): void {
  const { ward, note } = effect;
  game.explain(about(reader, line(tableRules.placeWard, "A success shows a ward's strength, and what it does.")));
  const words = say`${effect} has strength ${ward?.strength ?? "unknown"}.${note ? ` ${note}` : ""}`;
  game.leadWith(() => game.report(about([reader, { effect: effect.id }], words)));
  if (game.isOpen(reader) || game.sideOf(reader) === "party")
    game.changeEffect(effect, { ward: { ...ward, read: true } });
}

/** Takes `amount` off a ward's strength, and ends it at none. `rate` says what the amount comes from. */
export function weakenWard<S extends Shapes>(
  game: Game<S>,
  caster: Character<S>,
  effect: Effect<S>,
  amount: number,
  rate: string,
): void {
  game.explain(about(caster, line(tableRules.placeWard, `A ward loses 1 strength for ${rate}.`)));
  game.leadWith(() => wearDown(game, effect, amount));
}

function wearDown<S extends Shapes>(game: Game<S>, effect: Effect<S>, amount: number): void {
  const { strength, read } = effect.ward ?? {};
  if (strength !== undefined && strength <= amount) {
    game.endEffect(effect, "it is dispelled");
    return;
  }
  const holds = aboutEffect(effect, say`${effect} ${amount > 0 ? `loses ${amount} strength, and holds` : "holds"}.`);
  if (strength === undefined || amount <= 0) {
    game.report(holds);
    return;
  }
  game.changeEffect(effect, { ward: { ...effect.ward, strength: strength - amount } });
  const left = say`${effect} loses ${amount} strength, and holds at ${strength - amount}.`;
  game.report(read ? aboutEffect(effect, left) : about("gm", left, holds));
}
