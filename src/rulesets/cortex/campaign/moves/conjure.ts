import { reject, tableRules } from "../../../../engine/basics/index.js";
import { defineMove } from "../../../../engine/campaigns/index.js";
import { about, count, openly, say } from "../../../../engine/facts/index.js";
import { withDefault } from "../../../../engine/fields/index.js";
import { conjure } from "../../actions/conjure.js";
import { rankOf } from "../../dice/ranks.js";
import { settleRoll } from "../rolling/aftermath.js";
import { gatherPools } from "../rolling/pools.js";
import { shapes } from "../shapes.js";
import { isConjured, startTask } from "../spirits.js";
import { poolFields, rollChoices, suggestPool, text } from "./fields.js";

export const conjureMove = defineMove(shapes, {
  name: "Conjure",
  summary: "Summons and binds a spirit, which joins the campaign with the services that it owes.",
  action: conjure,
  as: "The conjurer.",
  takesTurn: true,
  fields: {
    name: withDefault(text("Name", "What the spirit is called.", "Soot", "City spirit"), "Spirit"),
    ...poolFields,
  },
  choices: rollChoices,
  examples: [{ about: "Call up a city spirit", input: { as: "shaman", name: "Soot", with: ["City spirits"] } }],
  suggest: suggestPool,
  run(game, request): void {
    const conjurer = request.actor();
    const { name } = request.input;
    const pools = gatherPools(game, conjurer, request.input, { use: "Conjuration" });
    const { roller, circumstances } = pools;
    const result = game.perform(conjure, {
      pool: roller.pool,
      magic: rankOf(conjurer.sheet.magic ?? "d4"),
      circumstances,
    });
    settleRoll(game, pools, result, [], () => {
      if (!result.spirit) return;
      const { force, pool, services } = result.spirit;
      const spirit = game.addCharacter({
        name,
        sheet: { kind: "spirit", force },
        status: { conjurer: conjurer.id, services },
      });
      const terms = `at Force ${force}. It rolls ${pool} and owes ${count(services, "service")}`;
      game.report(about(conjurer, say`${spirit} comes as "${spirit.id}", ${terms}.`, openly(say`${spirit} appears.`)));
    });
  },
});

export const serviceMove = defineMove(shapes, {
  name: "Use a service",
  summary: "Spends one of a spirit's services on a new task. Its first roll in a scene does so by itself.",
  as: "The spirit.",
  fields: {
    task: withDefault(text("Task", "What it is told to do.", "Scout the roof"), "Errand"),
  },
  examples: [
    {
      about: "Send a spirit ahead",
      input: { as: "soot", task: "Scout the roof" },
      after: [{ input: { action: "conjure", as: "shaman", name: "Soot", difficulty: 0 }, dice: { pool: "5,5,5,5" } }],
    },
  ],
  run(game, request): void {
    const spirit = request.actor();
    if (!isConjured(spirit)) reject(`${spirit.name} is not a conjured spirit.`, "as");
    if (spirit.condition !== "active") game.refuse(tableRules.outOfAction, `${spirit.name} is out, and cannot serve.`);
    startTask(game, spirit, request.input.task);
  },
});
