import { highestPower } from "../fields.js";
import { type Helper, makeHelper } from "../ritual.js";
import { ritualRules } from "../rules.js";
import type { Sphere } from "../spells.js";
import type { MegaCharacter, MegaGame, MegaView } from "./shapes.js";
import { attributeNow } from "./traits.js";
import { checkAble, spendAction } from "./turns.js";

export function isMagicUser({ sheet }: MegaCharacter): boolean {
  return Object.values(sheet.spheres).some((level) => level > 0);
}

/** Whether a helper is given by their numbers, and not by name. */
export function isSheetless(typed: string): boolean {
  return /^\d+:/.test(typed);
}

export function asHelper(view: MegaView, character: MegaCharacter, sphere: Sphere): Helper {
  const { name, sheet } = character;
  const power = Math.min(highestPower, attributeNow(view, character, "power"));
  return { power, skill: sheet.spheres[sphere] ?? 0, prime: sheet.spheres.prime ?? 0, name };
}

/** Takes up a helper's time, and gives them as the ritual action reads them. */
export function enlist(game: MegaGame, helper: MegaCharacter, sphere: Sphere): string {
  checkAble(game, helper);
  if (!isMagicUser(helper))
    game.refuse(ritualRules.helpers, `${helper.name} cannot help. It takes a point in some sphere.`);
  spendAction(game, helper);
  return makeHelper(asHelper(game, helper, sphere));
}
