import { useMemo, useState } from "react";
import { findNamed, newId, type RuleSet } from "../../api/engine.js";
import { type Campaign, own, type TableView, tagOf, turnOf } from "../../api/table.js";
import { rulesets } from "../../rulesets/index.js";
import { summaryOf } from "../play/forecast.js";
import { type Guessed, withGuesses } from "../play/guesses.js";
import type { GameScreen } from "../screen.js";
import { useDraft } from "../storage.js";
import type { Rights, Table } from "./context.js";

/** Has the pages show the table as it will be once the turn `from` has passed, or else the table as it is. */
export type ShowAhead = (change?: { readonly from: string; readonly to: Table["state"] }) => void;

/** The table that the pages show, from a seat's view. `name` is what this device keeps its drafts under. */
export function useTableOf(name: string, view: TableView, screen: GameScreen, campaign?: Campaign): [Table, ShowAhead] {
  const { you, people, log } = view;
  const [ahead, showAhead] = useState<Parameters<ShowAhead>[0]>();
  const told = ahead?.from === turnOf(view.state.clock) ? ahead.to : view.state;
  const hasGuests = people.length > 1;
  const last = campaign && log.at(-1)?.gm;
  const [guessed] = useDraft<Guessed>(`${name}/guesses`);
  const table = useMemo(() => {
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
    return { name, ruleset, screen, state, rights, idTag, local, ...summaryOf(ruleset)(state) };
  }, [name, told, you, screen, guessed, hasGuests, campaign, last]);
  return [table, showAhead];
}
