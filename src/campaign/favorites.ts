import { quote } from "../dice/index.js";
import { checkNames, commonFields } from "../engine/actions/index.js";
import { findNamed, LeylineError, lookUp, orRefusal } from "../engine/basics/index.js";
import type { Favorite, Move } from "../engine/campaigns/index.js";
import { type Fields, parseFields } from "../engine/fields/index.js";
import { fieldsUnder, type Pack } from "../engine/packs/packs.js";
import type { RuleSet } from "../engine/ruleset.js";
import { orderedJson, own } from "./events.js";
import { checkSize, sizeLimits } from "./size.js";

/** What belongs to one occasion, and so not to a favorite. */
const occasional = ["as", "at", "favorite", "save"];

function movesOf({ campaign }: RuleSet): { id: string; move: Move }[] {
  return Object.entries(campaign.moves).flatMap(([id, move]) => (move.as ? { id, move } : []));
}

export function moveOf(ruleset: RuleSet, { action = "spell" }: Favorite): Move | undefined {
  return lookUp(movesOf(ruleset), String(action))?.move;
}

function inputsOf(ruleset: RuleSet, { action, fields, adjustable }: Partial<Move> = {}): Fields {
  return {
    ...commonFields(ruleset, { adjustable: adjustable ?? action?.adjustable }),
    ...action?.fields,
    ...fields,
  };
}

function only(favorite: Favorite, keeps: (key: string) => boolean): Favorite {
  return Object.fromEntries(Object.entries(favorite).filter(([key, value]) => value !== undefined && keeps(key)));
}

/** A favorite without what holds for one roll, which one from an older campaign or a file may have. */
export function reusable(ruleset: RuleSet, favorite: Favorite): Favorite {
  const inputs = inputsOf(ruleset, moveOf(ruleset, favorite));
  return only(favorite, (key) => !own(inputs, key)?.oneRoll);
}

/** What a favorite keeps of a command: the move, and those of its inputs that outlast a roll. */
export function favoriteOf(ruleset: RuleSet, command: Favorite): Favorite {
  const inputs = inputsOf(ruleset, moveOf(ruleset, command));
  return only(reusable(ruleset, command), (key) => key === "action" || Object.hasOwn(inputs, key));
}

type Favorites = Readonly<Record<string, Favorite>>;

/** Favorites as they are to be stored. Those that are `stored` already stay as they are. */
export function admitted(ruleset: RuleSet, favorites: Favorites, stored: Favorites = {}): Record<string, Favorite> {
  const entries = Object.entries(favorites).map(([name, favorite]) => {
    if (orderedJson(favorite) === orderedJson(own(stored, name))) return [name, favorite];
    checkSize(`The favorite ${quote(name)}`, favorite, sizeLimits.favorite);
    return [name, reusable(ruleset, favorite)];
  });
  return Object.fromEntries(entries);
}

/** Refuses a move, an input or a value that does not exist. What is missing can be given when the favorite is used. */
export function checkFavorite(ruleset: RuleSet, packs: readonly Pack[], command: Favorite): void {
  const refusal = orRefusal(() => {
    const { move } = findNamed("action of a character", movesOf(ruleset), command.action ?? "spell", "action");
    const fields = fieldsUnder(inputsOf(ruleset, move), packs);
    checkNames(
      only(command, (key) => !occasional.includes(key)),
      [{ fields }],
    );
    parseFields(Object.fromEntries(Object.entries(fields).filter(([key]) => command[key] !== undefined)), command);
  });
  if (refusal instanceof LeylineError) throw new LeylineError(refusal.code, refusal.message, { field: "command" });
}
