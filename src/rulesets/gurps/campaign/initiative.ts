import { defineInitiative } from "../../../engine/campaigns/index.js";
import { about, line, say, total } from "../../../engine/facts/index.js";
import { pools } from "../dice/success.js";
import { playRules } from "../reference/campaign-rules.js";
import { type GurpsView, type Person, shapes } from "./shapes.js";
import { shiftsOn, traitOf } from "./traits.js";

const averageAttribute = 10;

function speedOf(view: GurpsView, person: Person): { speed: number; move: number } {
  const now = (trait: "dx" | "ht"): number =>
    (traitOf(person, trait) ?? averageAttribute) + total(shiftsOn(view, person, trait));
  const speed = (now("dx") + now("ht")) / 4;
  return { speed, move: Math.max(0, Math.floor(speed - (person.sheet.encumbrance ?? 0))) };
}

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
