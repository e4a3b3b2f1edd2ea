import { reject } from "../../../../engine/basics/index.js";
import { defineMove, ofKind } from "../../../../engine/campaigns/index.js";
import { forOneRoll, integer, toggle, withDefault } from "../../../../engine/fields/index.js";
import { dieField } from "../../mechanics/fields.js";
import { earnPlotPoints } from "../plot-points.js";
import { type CortexCharacter, hasFullSheet, shapes } from "../shapes.js";
import { addAsset, buyAsset } from "../traits/assets.js";
import { addComplication, complicationsOf } from "../traits/complications.js";
import { takeHarm } from "../traits/harm.js";
import { assetName, forSession, namesOf, stayInChoice, text } from "./fields.js";

const die = withDefault(dieField("Die", "Its size."), "d6");

function atLeastOne(targets: readonly CortexCharacter[]): readonly CortexCharacter[] {
  return targets.length > 0 ? targets : reject("Name at least one character.", "at");
}

export const stressMove = defineMove(shapes, {
  name: "Deal stress",
  summary: "Deals stress or trauma without a roll. It stacks with what is there.",
  at: "Each character who takes it.",
  fields: { die, trauma: forOneRoll(toggle({ label: "Trauma", help: "It goes straight to trauma." })) },
  examples: [
    { about: "A bad fall", input: { at: ["mage"], die: "d10" } },
    { about: "A scare", input: { at: ["mage"], die: "d4" } },
  ],
  run(game, request): void {
    const { die, trauma } = request.input;
    for (const victim of atLeastOne(request.targets())) {
      if (victim.condition === "dead" && game.character(victim.id)) reject(`${victim.name} is past harm.`, "at");
      takeHarm(game, victim, trauma ? "trauma" : "stress", die);
    }
  },
});

export const assetMove = defineMove(shapes, {
  name: "Add an asset",
  prepares: true,
  summary: "Adds an asset for the scene, as a gift or for plot points. It joins pools by itself.",
  at: "Each character who has it. Nobody, for an asset on the place.",
  fields: {
    name: assetName,
    die,
    session: forSession,
    buy: forOneRoll(
      toggle({
        label: "Buy",
        help: "The first character pays for a d6: a plot point, and one more each to share or keep it.",
      }),
    ),
  },
  suggest: (view) => ({ name: [...new Set(ofKind("asset", view.effects()).map(({ name }) => name))] }),
  examples: [
    { about: "Good cover here", input: { name: "Cover", die: "d8" } },
    { about: "The mage came prepared", input: { name: "Floor plans", at: ["mage"], buy: true } },
  ],
  run(game, request): void {
    const { name, die, session, buy } = request.input;
    const bearers = request.targets();
    const span = session ? "session" : "scene";
    if (buy) buyAsset(game, [bearers[0] ?? reject("Name who buys it.", "at"), ...bearers.slice(1)], name, span, die);
    else addAsset(game, bearers, name, die, span);
  },
});

export const complicationMove = defineMove(shapes, {
  name: "Add a complication",
  prepares: true,
  summary: "Adds a complication, or stacks it on one of the same name. It joins opposing pools by itself.",
  at: "Each character who bears it. Nobody, for a complication on the place.",
  fields: { name: text("Name", "What it is called.", "Smoke", "On fire"), die },
  choices: stayInChoice,
  suggest: (view) => ({
    name: namesOf([...view.characters(), undefined].flatMap((one) => complicationsOf(view, one))),
  }),
  examples: [
    { about: "Smoke fills the room", input: { name: "Smoke" } },
    { about: "The guard catches fire", input: { name: "On fire", at: ["guard"], die: "d8" } },
  ],
  run(game, request): void {
    const { name, die } = request.input;
    const bearers = request.targets();
    for (const bearer of bearers.length > 0 ? bearers : [undefined]) addComplication(game, bearer, name, die);
  },
});

export const awardMove = defineMove(shapes, {
  name: "Award plot points",
  summary: "Gives plot points, as for giving in.",
  at: "Each character who earns them.",
  fields: { points: withDefault(integer({ label: "Points", help: "How many each.", min: 1, max: 10 }), 1) },
  aim: () => ({ friendly: true, several: true }),
  examples: [{ about: "The mage gives in", input: { at: ["mage"] } }],
  run(game, request): void {
    for (const character of atLeastOne(request.targets())) {
      if (!hasFullSheet(character)) reject(`${character.name} keeps no plot points. Magicians and mundanes do.`, "at");
      earnPlotPoints(game, character, request.input.points, "from the GM");
    }
  },
});
