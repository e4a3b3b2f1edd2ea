import { type Modifier, mention, modifier, sumLine, total } from "../../../engine/facts/index.js";
import { type Helper, sharesOf } from "../actions/ritual.js";
import type { Sphere } from "../content/spells.js";
import { ritualRules } from "../reference/rules.js";
import { joins } from "./consent.js";
import type { MegaCharacter, MegaGame, MegaView } from "./shapes.js";
import type { KnownSpell } from "./spellbook.js";
import { attributeNow } from "./traits.js";
import { canAct, checkAble, spendAction } from "./turns.js";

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

interface Circle {
  readonly members: readonly MegaCharacter[];
  readonly helpers: readonly Helper[];
  /** The dice of those whose numbers an open leader may not read, as one sum. */
  readonly unseen: readonly Modifier[];
}

export function gather(
  game: MegaGame,
  leader: MegaCharacter,
  invited: readonly MegaCharacter[],
  spell: KnownSpell,
): Circle {
  const members = invited.filter((helper) => enlist(game, leader, helper, spell));
  const closed = members.filter((helper) => game.isKeptFrom(leader, helper));
  const numbersOf = (helper: MegaCharacter): Helper => asHelper(game, helper, spell.sphere);
  const shares = sharesOf(closed.map(numbersOf));
  if (closed.length > 0) game.explain(sumLine(ritualRules.ritualDice, "Other helpers", shares));
  return {
    members,
    helpers: members.filter((helper) => !closed.includes(helper)).map(numbersOf),
    unseen: [modifier(ritualRules.ritualDice, "from other helpers", total(shares))],
  };
}
