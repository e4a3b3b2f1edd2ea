import { useEffect, useState } from "react";
import { type Decided, decide, prepareCommand, type Undecided } from "../../campaign/decide.js";
import { findOffer } from "../../campaign/moves/index.js";
import type { Command } from "../../campaign/request.js";
import { LeylineError, orRefusal } from "../../engine/errors.js";
import { type Odds, oddsOf } from "../../engine/odds.js";
import type { Line } from "../../engine/working.js";
import { type Table, useTable } from "../table/context.js";
import { settlingMilliseconds } from "../ui/use-settled.js";

/** What can be told of a command before it is played. */
export interface Forecast {
  /** The working that comes before any roll. */
  readonly working: readonly Line[];
  /** For a command that performs one of the rule set's actions. */
  readonly odds?: Odds["odds"];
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
  if (!findOffer(ruleset, command.action).move.action) return previewOf(table, command);
  const report = orRefusal(() => oddsOf(ruleset, prepareCommand(ruleset, state, command)));
  if (!(report instanceof LeylineError)) return { working: report.working, odds: report.odds };
  return report.code === "illegal" ? { working: [], refusal: report } : previewOf(table, command);
}

/**
 * The forecasts of several variations, such as one for each chip. They are worked out one at a time after the screen is
 * painted, so they never delay a tap. Until its turn comes, a variation keeps its earlier forecast.
 */
export function useForecasts(
  commands: Readonly<Record<string, Command>>,
): Readonly<Record<string, Forecast | undefined>> {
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
  return found;
}
