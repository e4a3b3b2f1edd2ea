import { useMemo } from "react";
import { findNamed, newId, type RuleSet } from "../../api/engine.js";
import { type Campaign, own, summarize, type TableView, tagOf } from "../../api/table.js";
import { rulesets } from "../../rulesets/index.js";
import { type Guessed, withGuesses } from "../play/guesses.js";
import type { GameScreen } from "../screen.js";
import { useDraft } from "../storage.js";
import type { Rights, Table } from "./context.js";

/** The table that the pages show, from a seat's view. `name` is what this device keeps its drafts under. */
export function useTableOf(name: string, view: TableView, screen: GameScreen, campaign?: Campaign): Table {
  const { state: told, you, people, log } = view;
  const hasGuests = people.length > 1;
  const last = campaign && log.at(-1)?.gm;
  const [guessed] = useDraft<Guessed>(`${name}/guesses`);
  return useMemo(() => {
    const ruleset = findNamed<RuleSet>("rule set", rulesets, told.ruleset);
    const isGm = you.role === "gm";
    const rights: Rights = {
      isGm,
      plays: (id = "") => isGm || (you.role === "player" && own(told.characters, id)?.player === you.id),
      knows: (id) => isGm || own(told.characters, id)?.shown === "open",
    };
    const state = guessed && !isGm ? withGuesses(ruleset, told, guessed) : told;
    const idTag = tagOf(you, hasGuests, newId());
    const local = campaign && last && { campaign, last };
    return { name, ruleset, screen, state, rights, idTag, local, ...summarize(ruleset, state) };
  }, [name, told, you, screen, guessed, hasGuests, campaign, last]);
}
