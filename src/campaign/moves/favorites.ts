import { quote } from "../../dice/typed.js";
import type { Move } from "../../engine/campaign-rules.js";
import { optional } from "../../engine/fields.js";
import { findNamed } from "../../engine/names.js";
import type { RuleSet } from "../../engine/ruleset.js";
import { keyIn } from "../../engine/sheet-fields.js";
import type { Character, Favorite } from "../../engine/state.js";
import { about } from "../../engine/telling.js";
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
  draft.report(about(character, `${character.name} saves this as ${quote(key)}.`));
}

export function favoriteMoves({ campaign: { moves } }: RuleSet): Record<string, Move> {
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
      const { favorites, name: owner } = request.target();
      const { id } = findNamed(
        "favorite",
        Object.keys(favorites).map((key) => ({ id: key })),
        name,
        "name",
      );
      delete favorites[id];
      draft.report(about(request.target(), `${owner} forgets ${quote(id)}.`));
    },
  });
  return { "edit-favorite": editFavorite };
}
