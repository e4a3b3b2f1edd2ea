import { useMemo } from "react";
import { findNamed, newId, type RuleSet } from "../../api/engine.js";
import { own, summarize, type TableView, tagOf } from "../../api/table.js";
import { rulesets } from "../../rulesets/index.js";
import { type Guessed, withGuesses } from "../play/guesses.js";
import type { GameScreen } from "../screen.js";
import { useDraft } from "../storage.js";
import type { Rights, Table } from "./context.js";

const allRights: Rights = { isGm: true, plays: () => true, knows: () => true };

/** The table that the pages show, from a seat's view. `name` is what this device keeps its drafts under. */
export function useTableOf(name: string, { state: told, you, people }: TableView, screen: GameScreen): Table {
  const { id: seat, role } = you;
  const hasGuests = people.length > 1;
  const [guessed] = useDraft<Guessed>(`${name}/guesses`);
  return useMemo(() => {
    const ruleset = findNamed<RuleSet>("rule set", rulesets, told.ruleset);
    const guest: Rights = {
      isGm: false,
      plays: (character = "") => role === "player" && own(told.characters, character)?.player === seat,
      knows: (character) => own(told.characters, character)?.shown === "open",
    };
    const state = guessed && role !== "gm" ? withGuesses(ruleset, told, guessed) : told;
    const rights = role === "gm" ? allRights : guest;
    return {
      name,
      ruleset,
      screen,
      state,
      rights,
      idTag: tagOf(you, hasGuests, newId()),
      ...summarize(ruleset, state),
    };
  }, [name, told, you, seat, role, screen, guessed, hasGuests]);
}
