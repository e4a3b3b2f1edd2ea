import { useEffect, useState } from "react";
import { LeylineError, oddsOf, once, orRefusal, type RuleSet, unlessRefused } from "../../api/engine.js";
import {
  type Command,
  decide,
  findCampaignAction,
  orderedJson,
  type PartialCommandOf,
  prepareCommand,
  summarize,
  withSides,
} from "../../api/table.js";
import type { Forecast } from "../screen.js";
import { type Table, useTable } from "../table/context.js";
import { inSpareTime } from "../ui/spare-time.js";

const mostRemembered = 500;

type Foresight = (table: Table, command: Command) => Forecast;

/** Keeps answers until the table changes. A chip has been worked out for its label by the time that it is tapped. */
function remembered(foresee: Foresight): Foresight {
  const answersFor = once((_: Table["state"]) => new Map<string, Forecast>());
  return (table, command) => {
    const answers = answersFor(table.state);
    const given = Object.entries(command).filter(([, value]) => [value ?? []].flat().length > 0);
    const key = orderedJson(Object.fromEntries(given));
    if (answers.size > mostRemembered) answers.clear();
    if (!answers.has(key)) answers.set(key, foresee(table, command));
    return answers.get(key) as Forecast;
  };
}

export const previewOf = remembered(({ ruleset, state }, command) => {
  const preview = orRefusal(() => decide(ruleset, state, command, []));
  if (preview instanceof LeylineError) return { working: [], refusal: preview };
  return { preview, working: preview.working.filter((entry) => entry.kind === "note") };
});

export const summaryOf = once((ruleset: RuleSet) => once((state: Table["state"]) => summarize(ruleset, state)));

/** The table after a command that needs no dice and no choice. Only the GM knows enough to be sure of it. */
export function stateAfter(table: Table, command: Command): Table["state"] | undefined {
  const preview = table.rights.isGm ? previewOf(table, command).preview : undefined;
  return preview?.status === "finished" ? withSides(table.ruleset)(preview.state) : undefined;
}

export const forecastOf = remembered((table, command) => {
  const { ruleset, state } = table;
  if (!findCampaignAction(ruleset, command.action).move.action) return previewOf(table, command);
  const prepared = orRefusal(() => prepareCommand(ruleset, state, command));
  if (prepared instanceof LeylineError)
    return prepared.code === "illegal" ? { working: [], refusal: prepared } : previewOf(table, command);
  const { plan, supplied } = prepared;
  // A pool can be too large for its odds, and is rolled all the same.
  const report = unlessRefused(() => oddsOf(ruleset, prepared));
  return {
    ...(report ? { working: report.working, odds: report.odds } : previewOf(table, command)),
    setup: plan.setup,
    supplied,
  };
});

/**
 * The forecasts of several variations, such as one for each chip. They are worked out one at a time after the screen is
 * painted, so they never delay a tap. Until its turn comes, a variation keeps its earlier forecast.
 */
export function useForecasts<R extends RuleSet = RuleSet, Id = string>(
  commands: Readonly<Record<string, NoInfer<PartialCommandOf<R, Id>>>>,
): Readonly<Record<string, Forecast<R, Id> | undefined>> {
  const table = useTable();
  const [found, setFound] = useState<Record<string, Forecast>>({});
  const wanted = JSON.stringify(commands);
  useEffect(() => {
    const fresh: Record<string, Forecast> = {};
    const jobs = Object.entries<Command>(JSON.parse(wanted)).map(([key, command]) => () => {
      fresh[key] = forecastOf(table, command);
    });
    return inSpareTime(...jobs, () => setFound(fresh));
  }, [table, wanted]);
  return found as never;
}

const mostWorkedAhead = 6;

/** Works out ahead of time what the first few of a row of chips would make of `command`, so that a tap finds it at hand. */
export function useWorkingAhead<Item>(command: Command, items: readonly Item[], tapped: (item: Item) => Command): void {
  const table = useTable();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the chips follow from the table and the command.
  useEffect(
    () => inSpareTime(...items.slice(0, mostWorkedAhead).map((item) => () => forecastOf(table, tapped(item)))),
    [table, command],
  );
}
