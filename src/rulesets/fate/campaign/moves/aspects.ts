import { consent } from "../../../../engine/actions/index.js";
import { findNamed, lookUp, reject } from "../../../../engine/basics/index.js";
import { defineMove } from "../../../../engine/campaigns/index.js";
import { about, aboutEffect, count, line, mention, openly, type Phrase, say } from "../../../../engine/facts/index.js";
import { amount, forOneRoll, freeText, toggle, withDefault, word } from "../../../../engine/fields/index.js";
import { optionalText } from "../../mechanics/fields.js";
import { invokeBonus } from "../../mechanics/invokes.js";
import { aspectRules } from "../../reference/campaign-rules.js";
import { rollRules } from "../../reference/rules.js";
import {
  aspectsInPlay,
  findAspect,
  invokableBy,
  payInvokes,
  placeAspect,
  sideNames,
  spendFreeInvoke,
  startAspect,
} from "../aspects.js";
import { requireActive } from "../planes.js";
import { isKnown, isShared, seenBy } from "../secrets.js";
import { type FateCharacter, type FateGame, shapes, sides } from "../shapes.js";
import { aspectsToInvoke } from "../suggestions.js";
import { sameName } from "../traits.js";

export const aspect = defineMove(shapes, {
  name: "Place an aspect",
  prepares: true,
  summary: "Put an aspect or a boost in play without a roll, add free invokes to one, or rename one.",
  at: "Who bears it. Nobody, for an aspect of the place.",
  fields: {
    name: freeText({ label: "Name", help: "The aspect.", examples: ["Driving Rain", "Mild drain"] }),
    invokes: amount({ label: "Free invokes", help: "How many it gains.", max: 10 }),
    for: withDefault(word({ label: "For", help: "The side that holds the free invokes.", words: sides }), "players"),
    boost: toggle({ label: "Boost", help: "It is a boost, gone after its one free invoke." }),
    rename: forOneRoll(
      optionalText("New name", "Renames an aspect or a consequence that is in play.", ["Splitting Headache"]),
    ),
  },
  suggest: (view, actor) => ({ name: aspectsToInvoke(view, actor) }),
  examples: [
    { about: "Set the scene", input: { name: "Driving Rain" } },
    { about: "The guard has cover", input: { name: "Behind a Crate", at: ["guard"], invokes: 1, for: "gm" } },
  ],
  run(game, request): void {
    const { input } = request;
    const { name, rename } = input;
    const on = request.targets();
    if (rename !== undefined) {
      const known = findAspect(game, name, on) ?? findNamed("aspect", aspectsInPlay(game), name, "name");
      game.report(aboutEffect(known, say`“${known}” is now “${rename}”.`));
      known.name = rename;
      return;
    }
    const invokes = input.boost ? 1 : input.invokes;
    const placing = { name, on, invokes, side: invokes > 0 ? input.for : "gm" };
    const placed = input.boost ? startAspect(game, "boost", placing) : placeAspect(game, placing);
    const held = invokes > 0 ? `, and gains ${count(invokes, "free invoke")} for ${sideNames[placing.side]}` : "";
    game.report(aboutEffect(placed, say`“${placed}” is in play${held}.`));
  },
});

interface Paid {
  readonly name: string;
  readonly label: Phrase;
  /** Whether the players at a shared table have yet to learn of the aspect. */
  readonly isSecret: boolean;
}

/** Pays with a free invoke if there is one. */
function payAs(game: FateGame, payer: FateCharacter, roller: FateCharacter, typed: string): Paid {
  requireActive(game, payer);
  const { freeInvokes, fatePoints } = invokableBy(game, payer, [roller]);
  const free = lookUp(freeInvokes, typed);
  const { id, label, name = id } = free ?? findNamed("aspect", fatePoints, typed, "aspect");
  if (!free && payer.status.fatePoints === 0) game.refuse(rollRules.invokes, `${payer.name} has no fate point to pay.`);
  const waiting = seenBy(game, payer).effectsOn(roller);
  if (!free && waiting.some((one) => one.data?.kind === "invoke" && sameName(one.name, name))) {
    game.refuse(rollRules.invokes, `“${name}” is already invoked on ${roller.name}'s next roll.`);
  }
  const isSeen = game.isOpen(payer) || aspectsInPlay(game).some((one) => one.name === name && isKnown(game, one));
  payInvokes(game, payer, [{ aspect: id, pays: free ? "freeInvokes" : "fatePoints" }]);
  return { name, label, isSecret: !isSeen };
}

function payAsGm(game: FateGame, typed: string): Paid | undefined {
  const held = aspectsInPlay(game).filter(({ data }) => data.invokes.gm > 0);
  const free = lookUp(held, typed) ?? reject(`The GM has no free invoke on “${typed}”, so name who pays.`, "as");
  const answers = { yes: { id: "spend", label: "Spend it" }, no: { id: "keep", label: "Keep it" } };
  const label = say`The GM's free invoke on “${free}”`;
  // A command does not say who sent it, so at a shared table the GM has to agree.
  if (isShared(game) && !game.ask(consent({ id: "gm-invoke", by: "gm", label, ...answers }))) return undefined;
  const isSecret = !isKnown(game, free);
  spendFreeInvoke(game, free, "gm");
  return { name: free.name, label: mention(free), isSecret };
}

export const invoke = defineMove(shapes, {
  name: "Invoke",
  summary: "Invoke an aspect to help or hinder someone's next roll. Invokes on one's own roll are offered after it.",
  as: "Who spends a free invoke, or else a fate point.",
  at: "Whose next roll it is.",
  fields: {
    aspect: freeText({
      label: "Aspect",
      help: "The aspect invoked.",
      examples: ["Knows Every Back Door", "Driving Rain"],
    }),
    hinder: toggle({ label: "Hinder", help: "Raises the opposition, in place of the roll." }),
    gm: toggle({ label: "GM", help: "The GM hinders with a free invoke, and no character pays." }),
  },
  choices: { "gm-invoke": "At a shared table, the GM's word on spending their free invoke: spend or keep." },
  suggest: (view, actor) => ({ aspect: aspectsToInvoke(view, actor) }),
  aim: (_, { hinder, gm }) => ({ friendly: !hinder && !gm }),
  examples: [{ about: "Help the mage", input: { as: "shaman", at: ["mage"], aspect: "Knows Every Back Door" } }],
  run(game, request): void {
    const { input } = request;
    const roller = request.target();
    const paid = input.gm ? payAsGm(game, input.aspect) : payAs(game, request.actor(), roller, input.aspect);
    if (!paid) {
      game.report("The GM keeps the free invoke.");
      return;
    }
    const on = input.hinder || input.gm ? "opposition" : "roll";
    const invoked = line(aspectRules.invokingForOthers, say`“${paid.label}” is invoked.`);
    const isSecret = paid.isSecret && isShared(game);
    const effect = game.startEffect({
      name: isSecret ? "An unknown aspect" : paid.name,
      on: [roller.id],
      ends: [{ at: "rule", when: "their next roll" }, { at: "scene-end" }],
      note: `+${invokeBonus} to the ${on}`,
      data: { kind: "invoke", on },
    });
    game.explain(isSecret ? invoked : openly(invoked));
    const sentence = say`${roller}'s next roll ${on === "roll" ? "gains" : "faces"} +${invokeBonus}.`;
    game.report(about("caster", sentence, aboutEffect(effect, sentence)));
  },
});
