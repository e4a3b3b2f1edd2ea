import { findNamed, reject, tableRules } from "../../../../engine/basics/index.js";
import { defineMove } from "../../../../engine/campaigns/index.js";
import { about, say } from "../../../../engine/facts/index.js";
import { optional, toggle, withDefault, word } from "../../../../engine/fields/index.js";
import { counterspell } from "../../actions/counterspell.js";
import { nameOf, rankOf } from "../../dice/ranks.js";
import { waysToSustain } from "../../mechanics/spell-result.js";
import { sustainRules } from "../../reference/rules.js";
import { requireWholeTurn } from "../rolling/pools.js";
import { shapes } from "../shapes.js";
import { dropUnheld, findSustainer, gmsCall, spellsOf, sustain } from "../sustaining.js";
import { buyAsset } from "../traits/assets.js";
import { naming } from "../traits/rated.js";
import { activate, checkMagic, fociOf, magicTraits } from "../traits/traits.js";
import { assetName, forSession, holderField, holderNames, text } from "./fields.js";

export const counterspellMove = defineMove(shapes, {
  name: "Counterspell",
  summary: "Spends a turn to lend the Sorcery die to allies' defenses against magic, until the magician's next turn.",
  action: counterspell,
  as: "The magician, who is covered too.",
  at: "Each nearby ally to shield.",
  takesTurn: true,
  fields: {},
  aim: () => ({ friendly: true, several: true }),
  examples: [{ about: "The rival shields both guards", input: { as: "rival", at: ["guard", "captain"] } }],
  run(game, request): void {
    const magician = request.actor();
    checkMagic(game, magician, "Sorcery");
    requireWholeTurn(game, magician);
    const [sorcery] = magicTraits(magician, "Sorcery");
    const { die, allies } = game.perform(counterspell, {
      sorcery: sorcery.rank,
      allies: request.targets().map(({ id }) => id),
      inCampaign: true,
    });
    const shielded = allies.map((ally) => findNamed("character", game.characters(), ally, "allies"));
    const covered = [...new Set([magician, ...shielded])];
    game.startEffect({
      name: "Counterspell",
      owner: magician.id,
      on: covered.map(({ id }) => id),
      ends: [
        { at: "turn-start", of: magician.id, count: 1 },
        { at: "knockout", of: magician.id },
      ],
      note: `${die} to defend against magic`,
      data: { kind: "counterspell", die },
    });
    game.report(
      naming(covered, (names) =>
        about(magician, say`Until ${magician}'s next turn, a ${die} joins defenses against magic by: ${names}.`),
      ),
    );
  },
});

export const sustainMove = defineMove(shapes, {
  name: "Sustain a spell",
  summary: "Keeps this turn's spell going, or passes a running spell to another holder. To drop one, end its effect.",
  as: "The caster.",
  fields: {
    spell: optional(text("Spell", "Which spell, if the caster has several running.", "Invisibility")),
    by: withDefault(
      word({ label: "Sustain by", help: "What keeps the spell going.", words: waysToSustain }),
      "concentration",
    ),
    holder: holderField,
  },
  examples: [
    {
      about: "Pass a spell from concentration to a focus",
      input: { as: "mage", by: "focus" },
      after: [
        {
          input: {
            action: "spell",
            as: "mage",
            purpose: "create",
            name: "Invisibility",
            sustain: "concentration",
            difficulty: 3,
          },
          dice: { pool: "4,4,1,1" },
        },
      ],
    },
  ],
  suggest: (view, caster) => ({
    spell: caster ? spellsOf(view, caster).map(({ name }) => name) : [],
    holder: holderNames(view, caster),
  }),
  run(game, request): void {
    const { input } = request;
    const caster = request.actor();
    if (caster.condition !== "active") game.refuse(tableRules.outOfAction, `${caster.name} is out, and cannot act.`);
    const running = spellsOf(game, caster);
    const lapsing = running.filter(({ data }) => !data.holder);
    const likely = lapsing.length > 0 ? lapsing : running;
    const [spell, ...others] = input.spell ? [findNamed("spell", running, input.spell, "spell")] : likely;
    if (!spell) reject(`${caster.name} has no spell running.`);
    if (others.length > 0) reject(`Name one of: ${running.map(({ name }) => name).join(", ")}.`, "spell");
    const sustainer = findSustainer(game, caster, input.by, () => input.holder);
    const { id, name = id, rank } = sustainer;
    if (rank < rankOf(spell.data.size)) {
      const problem = `${name} holds up to a ${nameOf(rank)}, and ${spell.name} is a ${spell.data.size}.`;
      game.refuse(sustainRules.holders, problem);
    }
    if (!spell.data.holder) game.explain(about(caster, gmsCall));
    sustain(game, caster, spell, sustainer);
  },
});

export const focusMove = defineMove(shapes, {
  name: "Foci on or off",
  summary: "Activates foci, or puts them away. Using a focus activates it by itself.",
  as: "Their bearer.",
  fields: {
    name: optional(text("Focus", "Which one, if not all that are bound.", "Ash wand", "Silver ring")),
    off: toggle({ label: "Off", help: "Puts it away, and ends any spell that it holds." }),
  },
  examples: [
    { about: "Wake the wand", input: { as: "mage", name: "Ash wand" } },
    { about: "Go dark on the astral", input: { as: "mage", off: true } },
  ],
  suggest: (_, bearer) => ({ name: bearer ? fociOf(bearer).map(({ id }) => id) : [] }),
  run(game, request): void {
    const bearer = request.actor();
    const { name, off } = request.input;
    const all = fociOf(bearer);
    const foci = name ? [findNamed("focus", all, name, "name")] : all.filter(({ unbound }) => !unbound);
    if (foci.length === 0) reject(`${bearer.name} has no bound focus.`);
    const names = foci.map(({ id }) => id);
    if (off) bearer.status.activeFoci = bearer.status.activeFoci.filter((id) => !names.includes(id));
    else for (const focus of foci) activate(game, bearer, focus);
    game.report(about(bearer, say`${bearer} ${off ? "puts away" : "activates"} ${names.join(", ")}.`));
    if (off) dropUnheld(game, bearer);
  },
});

export const buyAssetMove = defineMove(shapes, {
  name: "Buy an asset",
  summary: "Spends a plot point on a d6 asset for the scene, and one more each to share it or keep it for the session.",
  as: "Who pays, and has it.",
  at: "Each character who shares it.",
  fields: { name: assetName, session: forSession },
  aim: () => ({ friendly: true, several: true }),
  examples: [{ about: "The shaman knows a shortcut", input: { as: "shaman", name: "Shortcut" } }],
  run(game, request): void {
    const { name, session } = request.input;
    const buyer = request.actor();
    const sharers = request.targets().filter((one) => one !== buyer);
    buyAsset(game, [buyer, ...sharers], name, session ? "session" : "scene");
  },
});
