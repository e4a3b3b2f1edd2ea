import { defineMove } from "../../../../engine/campaigns/index.js";
import { openly, say } from "../../../../engine/facts/index.js";
import { dropFullDefense, fullDefenseBonus } from "../full-defense.js";
import { requireInConflict } from "../planes.js";
import { shapes } from "../shapes.js";

export const fullDefense = defineMove(shapes, {
  name: "Full defense",
  summary: `Give up the action for +${fullDefenseBonus} to defend, until the next turn.`,
  as: "Who defends.",
  takesTurn: true,
  fields: {},
  examples: [{ about: "The mage keeps low", input: { as: "mage" } }],
  run(game, request): void {
    const character = request.actor();
    const { id } = character;
    requireInConflict(game, [character]);
    dropFullDefense(game, character);
    game.startEffect({
      name: "Full defense",
      on: [id],
      note: `+${fullDefenseBonus} to defend`,
      ends: [
        { at: "turn-start", of: id, count: 1 },
        { at: "knockout", of: id },
      ],
      data: { kind: "full-defense" },
    });
    game.report(openly(say`${character} goes on full defense.`));
  },
});
