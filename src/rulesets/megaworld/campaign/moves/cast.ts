import { findNamed } from "../../../../engine/basics/index.js";
import { defineMove } from "../../../../engine/campaigns/index.js";
import { mention, modifier, sumLine, total } from "../../../../engine/facts/index.js";
import { freeText, repeatable } from "../../../../engine/fields/index.js";
import { type Helper, mostHelpers, parseHelper, ritual, sharesOf } from "../../actions/ritual.js";
import { spell } from "../../actions/spell.js";
import type { Sphere } from "../../content/spells.js";
import { ritualRules } from "../../reference/rules.js";
import { aimOfCasting } from "../aiming.js";
import { acceptChoice, joinChoice, joins, lendChoice } from "../consent.js";
import { carryOut, castFields, declare } from "../declaration.js";
import { type MegaCharacter, type MegaGame, type MegaView, shapes } from "../shapes.js";
import { type KnownSpell, spellbookOf } from "../spellbook.js";
import { objectsFor } from "../taking-hold.js";
import { attributeNow } from "../traits.js";
import { canAct, checkAble, spendAction } from "../turns.js";

const at = "Everyone it is to affect, or the item's holder.";

function spellsOf(view: MegaView, caster?: MegaCharacter): string[] {
  return caster ? spellbookOf(view, caster).map(({ id }) => id) : [];
}

export const spellMove = defineMove(shapes, {
  name: "Cast a spell",
  summary: "Casts a spell: over one action a turn while turns are being taken, and otherwise at once.",
  action: spell,
  as: "The caster.",
  at,
  takesTurn: true,
  fields: castFields,
  choices: { ...acceptChoice, ...lendChoice },
  examples: [
    { about: "Strength for ten minutes", input: { as: "mage", spell: "enhance-attribute", duration: "10min" } },
    {
      about: "A fireball at two guards",
      input: { as: "mage", at: ["guard", "sergeant"], spell: "fireball", range: "10m", area: "2m" },
    },
    {
      about: "A jet of flame over four turns",
      input: { as: "mage", at: ["guard"], spell: "flame-jet", range: "2m" },
      after: [{ input: { action: "next-turn", at: ["mage"] } }],
    },
    { about: "Hold a spell ready", input: { as: "mage", spell: "flame-jet", range: "2m", ready: true } },
    { about: "Keep a link open", input: { as: "mage", at: ["apprentice"], spell: "telepathy", keepUp: true } },
    { about: "A spell from the sheet", input: { as: "mage", at: ["guard"], spell: "Static Lash" } },
    { about: "A spell made up now", input: { as: "mage", quotient: 1, sphere: "matter", range: "5m" } },
    { about: "Prepare an item", input: { as: "enchanter", spell: "enchant-object", item: "Ring" } },
    { about: "Recharge the mage's wand", input: { as: "enchanter", at: ["mage"], spell: "charge-object" } },
    { about: "Wake a chair", input: { as: "enchanter", spell: "animate-object", object: "Armchair", keepUp: true } },
    { about: "Drive off a spirit", input: { as: "enchanter", at: ["wisp"], spell: "dispel-spirit" } },
  ],
  suggest: (view, caster) => ({
    spell: spellsOf(view, caster),
    object: caster ? objectsFor(view, caster).map(({ name }) => name) : [],
  }),
  aim: aimOfCasting,
  run(game, request): void {
    const declared = declare(game, request);
    if (declared) carryOut(game, declared, game.perform(spell, declared.situation));
  },
});

export function isMagicUser({ sheet }: MegaCharacter): boolean {
  return Object.values(sheet.spheres).some((level) => level > 0);
}

/** Whether a helper is given by their numbers, and not by name. */
export function isSheetless(typed: string): boolean {
  return /^\d+:/.test(typed);
}

export function asHelper(view: MegaView, character: MegaCharacter, sphere: Sphere): Helper {
  const { sheet } = character;
  const power = attributeNow(view, character, "power");
  return { power, skill: sheet.spheres[sphere] ?? 0, prime: sheet.spheres.prime ?? 0, name: mention(character) };
}

/** Takes up the time of a helper who joins. */
function enlist(game: MegaGame, leader: MegaCharacter, helper: MegaCharacter, spell: KnownSpell): boolean {
  const isFit = canAct(game, helper) && isMagicUser(helper);
  // To refuse one of the GM's unasked would tell the leader why.
  const mayAsk = isFit || !game.isOpen(helper);
  if (mayAsk && !joins(game, leader, helper, { spell: spell.name, isFit })) return false;
  checkAble(game, helper);
  if (!isMagicUser(helper))
    game.refuse(ritualRules.helpers, `${helper.name} cannot help. It takes a point in some sphere.`);
  spendAction(game, helper);
  return true;
}

export const ritualMove = defineMove(shapes, {
  name: "Lead a ritual",
  summary: "Begins a ritual, which takes hold when its time has passed.",
  action: ritual,
  as: "The leader.",
  at,
  takesTurn: true,
  fields: {
    ...castFields,
    helpers: repeatable(
      freeText({
        label: "Helper",
        help: "A character who helps, or POWER:SKILL:PRIME for one without a sheet.",
        examples: ["enchanter", "apprentice", "4:1:0"],
      }),
      { flag: "helper", max: mostHelpers },
    ),
  },
  choices: { ...joinChoice, ...acceptChoice, ...lendChoice },
  examples: [
    {
      about: "A circle opens a gate",
      input: { as: "mage", spell: "gate", range: "regional", duration: "1min", helpers: ["enchanter", "apprentice"] },
    },
  ],
  aim: aimOfCasting,
  suggest: (view, leader) => ({
    spell: spellsOf(view, leader),
    helpers: view.characters().flatMap((one) => (one.id !== leader?.id && isMagicUser(one) ? [one.id] : [])),
  }),
  run(game, request): void {
    const declared = declare(game, request);
    if (!declared) return;
    const { caster: leader, spell, situation } = declared;
    const { helpers: typed } = request.input;
    const unnamed = typed.filter(isSheetless);
    const found = typed
      .filter((one) => !unnamed.includes(one))
      .map((one) => findNamed("character", game.characters(), one, "helpers"));
    const invited = [...new Set(found)].filter((helper) => helper !== leader);
    const members = invited.filter((helper) => enlist(game, leader, helper, spell));
    // The dice of those whose numbers an open leader may not read go in as one sum.
    const closed = members.filter((helper) => game.isKeptFrom(leader, helper));
    const numbersOf = (helper: MegaCharacter): Helper => asHelper(game, helper, spell.sphere);
    const shares = sharesOf(closed.map(numbersOf));
    if (closed.length > 0) game.explain(sumLine(ritualRules.ritualDice, "Other helpers", shares));
    const unseen = modifier(ritualRules.ritualDice, "from other helpers", total(shares));
    const helpers = members.filter((helper) => !closed.includes(helper)).map(numbersOf);
    const result = game.perform(ritual, {
      ...situation,
      helpers: [...helpers, ...unnamed.map(parseHelper)],
      inEffect: { ...situation.inEffect, dice: [unseen, ...(situation.inEffect?.dice ?? [])] },
    });
    carryOut(game, declared, result, members);
  },
});
