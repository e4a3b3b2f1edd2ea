import { quote } from "../../dice/index.js";
import { findNamed, once } from "../../engine/basics/index.js";
import type { Character, Favorite } from "../../engine/campaigns/index.js";
import { about, say } from "../../engine/facts/index.js";
import { keyIn, optional } from "../../engine/fields/index.js";
import type { RuleSet } from "../../engine/ruleset.js";
import type { Draft } from "../draft.js";
import { admitted, checkFavorite, favoriteOf } from "../favorites.js";
import { packsOf } from "../packs.js";
import { favoriteField, favoritesField, nameField, parseWith } from "../schemas.js";
import { tableMove } from "./table-move.js";

export function keepFavorite(draft: Draft, character: Character, name: string, command: Favorite): void {
  const { ruleset } = draft;
  const key = keyIn(character.favorites, name) ?? name;
  const all = { ...character.favorites, [key]: favoriteOf(ruleset, command) };
  character.favorites = admitted(ruleset, parseWith(favoritesField.schema, all, "favorites"), character.favorites);
  draft.report(about(character, say`${character} saves this as ${quote(key)}.`));
}

export const favoriteMoves = once(({ campaign: { moves } }: RuleSet) => {
  const saved = { input: { ...moves.spell?.examples[0]?.input, as: "mage", save: "Usual" } };
  const editFavorite = tableMove({
    name: "Favorite",
    summary: "Forgets a favorite. A program can give a command to keep under that name instead.",
    at: "Whose favorite it is.",
    fields: { name: nameField, command: optional(favoriteField) },
    examples: [
      {
        about: "Forget one",
        input: { at: ["mage"], name: "Usual" },
        after: [saved],
      },
    ],
    run(draft, request): void {
      const { name, command } = request.input;
      if (command) {
        checkFavorite(draft.ruleset, packsOf(draft.state), command);
        keepFavorite(draft, request.target(), name, command);
        return;
      }
      const { favorites } = request.target();
      const { id } = findNamed(
        "favorite",
        Object.keys(favorites).map((key) => ({ id: key })),
        name,
        "name",
      );
      delete favorites[id];
      draft.report(about(request.target(), say`${request.target()} forgets ${quote(id)}.`));
    },
  });
  return { "edit-favorite": editFavorite };
});
