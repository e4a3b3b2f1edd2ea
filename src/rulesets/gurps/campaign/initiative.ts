import { defineInitiative } from "../../../engine/campaigns/index.js";
import { about, line, say } from "../../../engine/facts/index.js";
import { pools } from "../dice/success.js";
import { playRules } from "../reference/campaign-rules.js";
import { shapes } from "./shapes.js";
import { speedOf } from "./speed.js";

export const initiative = defineInitiative(shapes, {
  turns: "in-order",
  fields: {},
  dice: "the one die that breaks a tie.",
  rank(game, person): number[] {
    const { speed, move } = speedOf(game, person);
    game.explain(about(person, line(playRules.turnOrder, say`${person} has Move ${move} and Basic Speed ${speed}.`)));
    return [move, speed];
  },
  tieBreaker: pools[1],
});
