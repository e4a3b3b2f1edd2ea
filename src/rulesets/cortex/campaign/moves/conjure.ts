import { findNamed, reject, tableRules } from "../../../../engine/basics/index.js";
import { type Block, defineMove } from "../../../../engine/campaigns/index.js";
import { about, count, openly, say } from "../../../../engine/facts/index.js";
import { optional, parseFields, withDefault } from "../../../../engine/fields/index.js";
import { conjure } from "../../actions/conjure.js";
import { rankOf } from "../../dice/ranks.js";
import { blocks } from "../blocks.js";
import { settleRoll } from "../rolling/aftermath.js";
import { gatherPools } from "../rolling/pools.js";
import { type CortexCharacter, type CortexView, shapes } from "../shapes.js";
import { isConjured, startTask } from "../spirits.js";
import { poolFields, rollChoices, suggestPool, text } from "./fields.js";

/** A player has only the open ones to pick from. */
export function spiritTypesFor(view: CortexView, conjurer?: CortexCharacter): Block[] {
  return blocks
    .under(view.packs)
    .filter(({ sheet, open }) => sheet.kind === "spirit" && (open || !view.playerOf(conjurer)));
}

export const conjureMove = defineMove(shapes, {
  name: "Conjure",
  summary: "Summons and binds a spirit, which joins the campaign with the services that it owes.",
  action: conjure,
  as: "The conjurer.",
  takesTurn: true,
  fields: {
    spirit: optional(text("Spirit", "Its type, which is any stat block of a spirit.", "City spirit", "Fire spirit")),
    name: optional(text("Name", "What it is called, if not by its type or as Spirit.", "Soot", "Cinders")),
    ...poolFields,
  },
  choices: rollChoices,
  examples: [
    { about: "Call up a city spirit", input: { as: "shaman", name: "Soot", with: ["City spirits"] } },
    { about: "A spirit of a listed type", input: { as: "mage", spirit: "Fire spirit" } },
  ],
  suggest: (view, conjurer) => ({
    ...suggestPool(view, conjurer),
    spirit: spiritTypesFor(view, conjurer).map(({ name }) => name),
  }),
  run(game, request): void {
    const conjurer = request.actor();
    const { spirit: typed, name } = request.input;
    const type = typed === undefined ? undefined : findNamed("spirit", spiritTypesFor(game, conjurer), typed, "spirit");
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
        name: name ?? type?.name ?? "Spirit",
        sheet: { ...(type && parseFields(shapes.sheet, type.sheet)), kind: "spirit", force },
        favorites: type?.favorites,
        status: { conjurer: conjurer.id, services },
      });
      const terms = `at Force ${force}. It rolls ${pool} and owes ${count(services, "service")}`;
      game.report(about(conjurer, say`${spirit} comes ${terms}.`, openly(say`${spirit} appears.`)));
      game.joinFight(spirit);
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
