import { useMemo } from "react";
import { viewOf } from "../../../campaign/view.js";
import type { Character } from "../../../engine/campaigns/state.js";
import type { GurpsView, Person } from "../../../rulesets/gurps/campaign/shapes.js";
import { useTable } from "../../table/context.js";

// The app knows no game's shapes, and shows this screen for a GURPS campaign alone.

export function useView(): GurpsView {
  const { ruleset, state } = useTable();
  return useMemo(() => viewOf(ruleset, state) as unknown as GurpsView, [ruleset, state]);
}

export function personOf(character: Character): Person {
  return character as unknown as Person;
}

/** A repeatable input, which a command may hold as one value. */
export function listOf(value: unknown): string[] {
  return [value ?? []].flat().map(String);
}
