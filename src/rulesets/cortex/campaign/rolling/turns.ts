import { ofKind } from "../../../../engine/campaigns/index.js";
import { counterspellRules } from "../../reference/rules.js";
import type { CortexCharacter, CortexGame } from "../shapes.js";

// A counterspell takes a whole turn, so it and a roll rule each other out until the magician's next turn starts.

function hasRolled(game: CortexGame, magician: CortexCharacter): boolean {
  return ofKind("rolled", game.effectsOn(magician)).length > 0;
}

export function spendTurnOnRoll(game: CortexGame, character: CortexCharacter): void {
  const { id, name, sheet } = character;
  if (ofKind("counterspell", game.effectsOwnedBy(character)).length > 0) {
    game.refuse(
      counterspellRules.counterspell,
      `${name} has spent this turn on a counterspell. Wait for their next turn, or end that effect.`,
    );
  }
  if (game.clock.round === 0 || !sheet.magic || hasRolled(game, character)) return;
  const ends = [{ at: "turn-start", of: id, count: 1 } as const];
  game.startEffect({ name: "Rolled", on: [id], ends, quiet: true, data: { kind: "rolled" } });
}

export function requireWholeTurn(game: CortexGame, magician: CortexCharacter): void {
  if (!hasRolled(game, magician)) return;
  game.refuse(
    counterspellRules.counterspell,
    `${magician.name} has already acted, and a counterspell takes a whole turn. Wait for their next one.`,
  );
}
