import { defineInitiative } from "../../../engine/campaigns/index.js";
import { shapes } from "./shapes.js";

/** Nobody is ranked, so the first who is named has the lead. */
export const initiative = defineInitiative(shapes, {
  turns: "by-choice",
  fields: {},
  rank: () => [],
});
