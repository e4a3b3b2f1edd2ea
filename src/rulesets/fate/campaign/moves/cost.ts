import { defineMove } from "../../../../engine/campaigns/campaign-rules.js";
import { say } from "../../../../engine/facts/facts.js";
import { forOneRoll, oneOf, optional } from "../../../../engine/fields/fields.js";
import { freeText } from "../../../../engine/fields/sheet-fields.js";
import { costMenus, describeCost, nameCost } from "../../mechanics/costs.js";
import { drainRules } from "../../reference/rules.js";
import { applyCost, reinforceChoice } from "../costs.js";
import { trackField } from "../harm.js";
import { shapes } from "../shapes.js";

const costs = (["minor", "serious"] as const).flatMap((severity) =>
  costMenus[severity].map((listed) => ({ ...listed, severity })),
);

export const costMove = defineMove(shapes, {
  name: "Name a cost",
  summary: "Apply a minor or a serious cost that a roll left open, or the price of succeeding after a miss.",
  at: "Who pays it.",
  fields: {
    cost: oneOf({ label: "Cost", help: "One of the minor or serious costs.", options: costs }),
    name: forOneRoll(
      optional(
        freeText({
          label: "Name",
          help: "Names the aspect, boost or consequence that it brings.",
          examples: ["Nosebleed"],
        }),
      ),
    ),
    track: { ...trackField, help: "The track of a stress box or a consequence." },
  },
  choices: reinforceChoice,
  examples: [
    { about: "The spell's price comes due", input: { at: ["mage"], cost: "consequence", name: "Nosebleed" } },
    {
      about: "The guard steadies his aim",
      input: { at: ["mage"], cost: "raise-npc-skill" },
      choices: { reinforce: ["guard:shoot"] },
    },
  ],
  run(game, request): void {
    const payer = request.target();
    const { cost: listed, name, track } = request.input;
    const cost = { severity: listed.severity, kind: listed.id, note: name };
    if (!applyCost(game, { payer, name: () => name }, cost, track)) {
      game.refuse(drainRules.costAndDrain, `There is no room for this cost, so pick another: ${nameCost(cost)}.`);
    }
    for (const sentence of describeCost(cost, payer, say`${payer}'s`)) game.report(sentence);
  },
});
