import { makeDuration, reject } from "../../../../engine/basics/index.js";
import { defineMove } from "../../../../engine/campaigns/index.js";
import { about, capitalized, reminder, say } from "../../../../engine/facts/index.js";
import { toggle } from "../../../../engine/fields/index.js";
import { trait } from "../../content/builders.js";
import { campaignRules } from "../../reference/campaign-rules.js";
import { rules } from "../../reference/rules.js";
import { safeSecondsOf, settleEssence } from "../astral/essence.js";
import { explained } from "../checks/rolling.js";
import { sourceOf } from "../effects/holdings.js";
import { mark, until } from "../effects/lasting.js";
import { canProject, projectionOf } from "../roles.js";
import { type Character, type Game, shapes } from "../shapes.js";
import { characteristicOf } from "../stats.js";

function leaveBody(game: Game, character: Character, manifest: boolean): void {
  const { id, name } = character;
  if (!canProject(character))
    game.refuse(campaignRules.whoProjects, `Only a mage or a shaman can project, and ${name} is neither.`);
  game.startEffect({
    name: "Astral projection",
    owner: id,
    on: [id],
    ends: [until("they return"), { at: "knockout", of: id }],
    data: { kind: "projection", since: game.clock.seconds, manifest },
  });
  settleEssence(game, character);
  const [brawn = 0, agility = 0] = (["brawn", "agility"] as const).map((one) =>
    explained(game, character, `Astral ${capitalized(one)}`, characteristicOf(game, character, one)),
  );
  game.report(
    about(
      character,
      say`${character} projects, with Brawn ${brawn} and Agility ${agility}, and is safe for ${makeDuration(safeSecondsOf(character))}.`,
    ),
  );
  game.explain(about(character, reminder(campaignRules.projection, campaignRules.projection.says)));
}

export const projectMove = defineMove(shapes, {
  name: "Projection",
  summary: "Leave the body for the astral plane, or start or stop manifesting there.",
  as: "The mage or shaman.",
  takesTurn: true,
  fields: { manifest: toggle({ label: "Manifest", help: "Appears to the physical world as a ghost." }) },
  examples: [{ about: "The mage scouts ahead", input: { as: "mage" } }],
  run(game, { actor, input: { manifest } }): void {
    const character = actor();
    const projection = projectionOf(game, character);
    if (projection?.data.manifest === manifest)
      reject(`${character.name} is ${manifest ? "manifesting" : "projecting"} already.`);
    if (projection) {
      projection.data.manifest = manifest;
      game.report(about(character, say`${character} ${manifest ? "manifests" : "fades from sight"}.`));
    } else leaveBody(game, character, manifest);
    if (manifest) game.explain(about(character, reminder(campaignRules.manifesting, campaignRules.manifesting.says)));
  },
});

export const perceiveMove = defineMove(shapes, {
  name: "Astral perception",
  summary: "Open one's sight to the astral plane, and so become a target there.",
  as: "Who looks.",
  takesTurn: true,
  fields: {},
  examples: [{ about: "The shaman watches the astral", input: { as: "shaman" } }],
  run(game, { actor }): void {
    const character = actor();
    const { name, sheet } = character;
    if (!canProject(character) && !sheet.talents.includes("astral-perception")) {
      game.refuse(rules.astralAccess, `${name} is no mage or shaman, and lacks the Astral Perception talent.`);
    }
    if (sourceOf(game, character, "perceives-astrally")) reject(`${name} is perceiving already.`);
    const grants = [trait("perceives-astrally")];
    mark(game, {
      name: "Astral perception",
      source: "perceive",
      on: [character],
      grants,
      duration: { until: "encounter-ends" },
    });
    game.report(about(character, say`${character} perceives the astral plane.`));
  },
});

export const returnMove = defineMove(shapes, {
  name: "Return",
  summary: "Go back to the body, or stop perceiving the astral plane.",
  as: "Who returns.",
  fields: {},
  examples: [
    { about: "The mage comes back", input: { as: "mage" }, after: [{ input: { action: "project", as: "mage" } }] },
  ],
  run(game, { actor }): void {
    const character = actor();
    const effect = projectionOf(game, character) ?? sourceOf(game, character, "perceives-astrally");
    if (!effect) reject(`${character.name} is neither projecting nor perceiving.`);
    game.endEffect(effect, say`${character} returns`);
  },
});
