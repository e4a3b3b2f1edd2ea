import { numberedDie, sumOf } from "../../../dice/index.js";
import { defineInitiative } from "../../../engine/campaigns/index.js";
import { about, line, say } from "../../../engine/facts/index.js";
import { playRules } from "../reference/campaign-rules.js";
import { type Attribute, shapes } from "./shapes.js";
import { attributeNow } from "./traits.js";

export const initiative = defineInitiative(shapes, {
  turns: "in-order",
  fields: {},
  dice: "the one die that breaks a tie.",
  rank(game, character): number[] {
    const now = (attribute: Attribute): number =>
      character.sheet[attribute] === undefined ? 0 : attributeNow(game, character, attribute);
    const [reflexes, power] = [now("reflexes"), now("power")];
    const words = say`${character} has Reflexes ${reflexes} and Power ${power}.`;
    game.explain(about(character, line(playRules.turnOrder, words)));
    return [reflexes, power];
  },
  tieBreaker: sumOf([numberedDie(6)]),
});
