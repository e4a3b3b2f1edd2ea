import { reject } from "../../../../engine/basics/index.js";
import { defineMove } from "../../../../engine/campaigns/index.js";
import { about, say } from "../../../../engine/facts/index.js";
import { freeText, toggle, withDefault } from "../../../../engine/fields/index.js";
import { control as controlAction } from "../../actions/control.js";
import { banish as banishAction } from "../../actions/summon.js";
import { spiritRules } from "../../reference/rules.js";
import { giveBoost } from "../aspects.js";
import { requireHere, requireMagician } from "../planes.js";
import { attemptFields, opposedMove, pay, roll, rolledMove } from "../rolling.js";
import { afterSummoning } from "../sample.js";
import { shapes } from "../shapes.js";
import { giveOrder, needActiveSpirit, needController, needSpirit } from "../spirits.js";
import { addFatePoints, magicOf } from "../traits.js";

const at = ["nature-spirit"];
const after = afterSummoning;

export const order = defineMove(shapes, {
  name: "Order a spirit",
  summary: "Spend one of a spirit's services on an order, which stands for the scene.",
  at: "The spirit.",
  fields: {
    task: withDefault(
      freeText({ label: "Task", help: "What it is told to do.", examples: ["Guard the door"] }),
      "help",
    ),
    materialize: toggle({ label: "Materialize", help: "It takes the aspect Materialized to do it." }),
  },
  aim: () => ({ friendly: true }),
  examples: [{ about: "Send it into the fight", input: { at, task: "Fight the guards", materialize: true }, after }],
  run(game, request): void {
    const spirit = needActiveSpirit(game, request.target());
    giveOrder(game, spirit, request.input.task);
    if (request.input.materialize) spirit.status.materialized = true;
  },
});

export const independent = defineMove(shapes, {
  name: "Make Independent",
  summary: "A spirit's controller pays a fate point, so that it acts without orders.",
  at: "The spirit.",
  fields: {},
  aim: () => ({ friendly: true }),
  examples: [{ about: "Let it think for itself", input: { at }, after }],
  run(game, request): void {
    const spirit = needActiveSpirit(game, request.target());
    const controller = needController(game, spirit);
    if (spirit.status.independent) reject(`${spirit.name} is Independent already.`, "at");
    if (controller.status.fatePoints === 0)
      game.refuse(spiritRules.orders, `${controller.name} has no fate point to pay.`);
    addFatePoints(controller, -1);
    spirit.status.independent = true;
    const paid = say`${controller} pays a fate point, and ${spirit} is Independent for as long as it stays.`;
    game.report(about([spirit, controller], paid));
  },
});

export const dismiss = defineMove(shapes, {
  name: "Dismiss a spirit",
  summary: "A spirit is released, or an Uncontrolled one flees.",
  at: "The spirit.",
  fields: {},
  aim: () => ({ friendly: true }),
  examples: [{ about: "Its work is done", input: { at }, after }],
  run(game, request): void {
    const spirit = needSpirit(request.target());
    game.removeCharacter(spirit, spirit.status.controller === undefined ? "flees" : "is released");
  },
});

export const banish = defineMove(shapes, {
  name: "Banish",
  summary: "Banish a spirit. It always goes, but a high Force drains.",
  action: banishAction,
  as: "The magician.",
  at: "The spirit.",
  ...rolledMove,
  fields: attemptFields,
  examples: [{ about: "The rival sends it off", input: { as: "rival", at }, after }],
  run(game, request): void {
    const actor = request.actor();
    const spirit = needSpirit(request.target());
    requireMagician(game, actor, "banish");
    requireHere(game, spirit);
    if (actor === spirit) reject("A spirit cannot banish itself.", "at");
    const attempt = { input: request.input, actor, targets: [spirit], skill: "Conjuring", intent: "overcome" } as const;
    const result = roll(game, attempt, banishAction, { ...magicOf(actor), force: spirit.sheet.force });
    if (result.boost) giveBoost(game, actor);
    game.leadWith(() => game.removeCharacter(spirit, "is banished"));
    pay(game, attempt, result);
  },
});

export const control = defineMove(shapes, {
  name: "Take control",
  summary: "Wrest a spirit from its controller, or master an Uncontrolled one. A magician who loses takes drain.",
  action: controlAction,
  as: "The magician.",
  at: "The spirit.",
  ...opposedMove,
  fields: { stunts: attemptFields.stunts },
  examples: [{ about: "The rival turns the shaman's spirit", input: { as: "rival", at }, after }],
  run(game, request): void {
    const actor = request.actor();
    const spirit = needActiveSpirit(game, request.target());
    const holder = game.character(spirit.status.controller);
    requireMagician(game, actor, "take over a spirit");
    requireHere(game, spirit);
    if (holder === actor) reject(`${actor.name} controls ${spirit.name} already.`, "at");
    const opponent = holder ? { character: holder, skill: "Conjuring" } : { character: spirit, skill: "Will" };
    const input = { stunts: request.input.stunts, costAspect: undefined };
    const attempt = { input, actor, targets: [spirit], opponent, skill: "Conjuring", intent: "overcome" } as const;
    const held = holder && magicOf(holder);
    const against = held
      ? { opponentSorcery: held.sorcery, opponentConjuring: held.conjuring }
      : { force: spirit.sheet.force };
    const result = roll(game, attempt, controlAction, { ...magicOf(actor), ...against });
    if (result.success) Object.assign(spirit.status, { controller: actor.id, order: undefined });
    if (result.boost) giveBoost(game, actor);
    pay(game, attempt, result);
  },
});
