import { choose } from "../../../dice/index.js";
import { minute, type Named } from "../../../engine/basics/index.js";
import { type Expiry, ofKind } from "../../../engine/campaigns/index.js";
import { about, line, say } from "../../../engine/facts/index.js";
import { playRules } from "../reference/campaign-rules.js";
import type { MegaCharacter, MegaEffect, MegaGame, MegaView, PendingSpell } from "./shapes.js";
import { keptUpBy } from "./traits.js";
import { turnsAreRunning } from "./turns.js";

export const upkeepChoice = { upkeep: "Whether a spell whose paid duration is over is kept up: drop or keep." };

/** `turns` is nothing for a permanent spell. */
export function paidDuration(game: MegaGame, caster: MegaCharacter, turns: number | null): Expiry[] {
  if (turns === null) return [];
  const thisRound = turnsAreRunning(game) && turns < minute ? 1 : 0;
  if (thisRound)
    game.explain(about(caster, line(playRules.countedTurns, "Its turns are counted from the next round.")));
  return [{ at: "time", seconds: game.clock.seconds + thisRound + turns }];
}

export function whileKept({ id }: MegaCharacter, when = "it is dropped"): Expiry[] {
  return [
    { at: "rule", when },
    { at: "knockout", of: id },
  ];
}

export function readiedBy(
  view: MegaView,
  caster: MegaCharacter,
): (Named & { effect: MegaEffect; work: PendingSpell })[] {
  const held = ofKind("readied", view.effectsOwnedBy(caster));
  return held.map((effect) => ({ id: effect.id, name: effect.data.work.name, effect, work: effect.data.work }));
}

/** The spells that will end with their paid duration, unless they are kept up. */
export function runningOut(view: MegaView, caster: MegaCharacter): MegaEffect[] {
  return ofKind("spell", view.effectsOwnedBy(caster)).filter(
    ({ data, ends }) => data.upkeep === "paid" && ends.length > 0,
  );
}

/** `more` counts spells that are not held yet. */
export function nameUpkeep(view: MegaView, keeper: MegaCharacter, more = 0): string {
  return `+${keptUpBy(view, keeper).length + more} to task numbers`;
}

export function startKeeping(game: MegaGame, keeper: MegaCharacter, effect: MegaEffect): void {
  if (effect.data?.kind !== "spell") return;
  effect.data.upkeep = "kept";
  game.changeEffect(effect, { ends: whileKept(keeper) });
  game.report(about(keeper, say`${keeper} keeps ${effect} up, and is now at ${nameUpkeep(game, keeper)}.`));
}

function wantsToKeep(game: MegaGame, { id }: MegaCharacter, spell: MegaEffect): boolean {
  const drop = { id: "drop", label: "Let it end", value: false };
  return game.ask(
    choose({
      id: "upkeep",
      by: id,
      label: say`${spell} has run its paid duration`,
      options: () => [drop, { id: "keep", label: "Keep it up, at +1 to task numbers", value: true }],
      policy: { name: "avoid the penalty", pick: () => drop },
    }),
  );
}

/** Lets the caster hold a spell past the duration that was paid for. */
export function offerUpkeep(game: MegaGame, effect: MegaEffect, isResting: (one: MegaCharacter) => boolean): void {
  const keeper = game.character(effect.owner);
  const { data } = effect;
  if (data?.kind !== "spell" || data.upkeep === "kept") return;
  if (keeper?.condition !== "active" || isResting(keeper)) return;
  if (data.upkeep === "promised" || wantsToKeep(game, keeper, effect)) startKeeping(game, keeper, effect);
}

export function dropKept(game: MegaGame, keeper: MegaCharacter, why: string): void {
  for (const effect of keptUpBy(game, keeper)) game.endEffect(effect, say`${keeper} ${why}`);
}
