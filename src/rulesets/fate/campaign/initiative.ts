import { defineInitiative } from "../../../engine/campaigns/index.js";
import { about, line, numeral, say } from "../../../engine/facts/index.js";
import { withDefault, word } from "../../../engine/fields/index.js";
import { playRules } from "../reference/campaign-rules.js";
import { shapes } from "./shapes.js";
import { ratingOf } from "./traits.js";

const skills = { physical: ["Notice", "Athletics", "Physique"], mental: ["Empathy", "Rapport", "Will"] };

const conflict = word({ label: "Conflict", help: "What kind of conflict it is.", words: ["physical", "mental"] });

export const initiative = defineInitiative(shapes, {
  turns: "in-order",
  fields: { conflict: withDefault(conflict, "physical") },
  rank(game, character, input): number[] {
    const rated = skills[input.conflict].map((skill) => ({ skill, rating: ratingOf(character, skill) ?? 0 }));
    const listed = rated.map(({ skill, rating }) => `${skill} ${numeral(rating)}`).join(", ");
    game.explain(about(character, line(playRules.turnOrder, say`${character} has ${listed}.`)));
    return [...rated.map(({ rating }) => rating), Number(game.sideOf(character) === "party")];
  },
});
