import { reject } from "../../../../engine/basics/index.js";
import { defineMove } from "../../../../engine/campaigns/index.js";
import { about, line, openly, reminder, say } from "../../../../engine/facts/index.js";
import { toggle } from "../../../../engine/fields/index.js";
import { playRules } from "../../reference/campaign-rules.js";
import { magicRules, spiritRules } from "../../reference/rules.js";
import { isAstral, requireMagician } from "../planes.js";
import { afterSummoning } from "../sample.js";
import { shapes } from "../shapes.js";
import { isSpirit } from "../traits.js";

const projecting = [{ input: { action: "project", as: "mage" } }];

export const project = defineMove(shapes, {
  name: "Projection",
  summary: "A mage or a shaman leaves the body for the astral plane, or returns.",
  as: "The magician.",
  takesTurn: true,
  fields: { end: toggle({ label: "End", help: "Returns to the body." }) },
  examples: [
    { about: "Scout ahead", input: { as: "mage" } },
    { about: "Come back", input: { as: "mage", end: true }, after: projecting },
  ],
  run(game, request): void {
    const magician = request.actor();
    const { name, status } = magician;
    const leaves = !request.input.end;
    if (status.projecting === leaves) reject(`${name} is ${leaves ? "projecting already" : "not projecting"}.`);
    if (leaves) {
      requireMagician(game, magician, "project");
      game.explain(about(magician, line(magicRules.freeProjection, "It takes no roll, and has no time limit.")));
    }
    Object.assign(status, { projecting: leaves, materialized: false });
    const where = leaves ? "on the astral plane, unseen from the physical world" : "back in the body";
    game.report(about(magician, say`${magician} is ${where}.`));
  },
});

export const materialize = defineMove(shapes, {
  name: "Materialize",
  summary: "A spirit or a projecting magician takes the aspect Materialized, or gives it up.",
  as: "The spirit or magician.",
  fields: { end: toggle({ label: "End", help: "Goes back to being astral only." }) },
  examples: [
    { about: "A spirit takes form", input: { as: "nature-spirit" }, after: afterSummoning },
    { about: "Appear to the team", input: { as: "mage" }, after: projecting },
  ],
  run(game, request): void {
    const character = request.actor();
    const { name, status } = character;
    const appears = !request.input.end;
    if (!isAstral(character)) reject(`${name} is neither a spirit nor projecting.`, "as");
    if (status.materialized === appears) reject(`${name} is ${appears ? "Materialized already" : "not Materialized"}.`);
    status.materialized = appears;
    const sentence = say`${character} is ${appears ? "Materialized" : "astral only"}.`;
    game.report(isSpirit(character) ? openly(sentence) : about(character, sentence));
    if (!appears) return;
    const reach = isSpirit(character)
      ? line(spiritRules.materialized, say`${character} can now affect the physical world, and be hit from it.`)
      : reminder(
          magicRules.projection,
          say`${character} is seen and heard, but still cannot affect the physical world.`,
        );
    const further = "Any further use of this aspect, like enchanting, is the table's to invent.";
    game.explain(about(character, reach), about(character, reminder(playRules.enchanting, further)));
  },
});
