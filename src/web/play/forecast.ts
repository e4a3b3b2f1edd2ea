import { useEffect, useState } from "react";
import type { Command, PartialCommandOf, PerformedBy } from "../../campaign/commands.js";
import { type Decided, decide, type Undecided } from "../../campaign/decide.js";
import { findCampaignAction } from "../../campaign/moves/index.js";
import { prepareCommand } from "../../campaign/prospect.js";
import { LeylineError, orRefusal, unlessRefused } from "../../engine/basics/errors.js";
import type { WordedLine } from "../../engine/facts/working.js";
import { oddsOf } from "../../engine/library/odds.js";
import type { FiguresOf, SetupOf } from "../../engine/library/typing.js";
import type { RuleSet } from "../../engine/ruleset.js";
import { type Table, useTable } from "../table/context.js";
import { settlingMilliseconds } from "../ui/use-settled.js";

/** What can be told of a command before it is played. */
export interface Forecast<R extends RuleSet = RuleSet, Id = string> {
  /** The working that comes before any roll. */
  readonly working: readonly WordedLine[];
  /** For a command that performs one of the rule set's actions. */
  readonly odds?: FiguresOf<PerformedBy<R, Id>>;
  /** What that action's situation came to, such as its pool of dice. */
  readonly setup?: SetupOf<PerformedBy<R, Id>>;
  /** The flags of that action that the campaign has a value for. */
  readonly supplied?: readonly string[];
  /** For any other command: how it runs until it ends or needs an answer. */
  readonly preview?: Decided | Undecided;
  readonly refusal?: LeylineError;
}

export function previewOf({ ruleset, state }: Table, command: Command): Forecast {
  const preview = orRefusal(() => decide(ruleset, state, command, []));
  if (preview instanceof LeylineError) return { working: [], refusal: preview };
  return { preview, working: preview.working.filter((entry) => entry.kind === "note") };
}

export function forecastOf(table: Table, command: Command): Forecast {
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
}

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
    const queue = Object.entries<Command>(JSON.parse(wanted));
    const fresh: Record<string, Forecast> = {};
    const work = (): void => {
      const next = queue.shift();
      if (!next) {
        setFound(fresh);
        return;
      }
      fresh[next[0]] = forecastOf(table, next[1]);
      timer = setTimeout(work);
    };
    let timer = setTimeout(work, settlingMilliseconds);
    return () => clearTimeout(timer);
  }, [table, wanted]);
  return found as never;
}
