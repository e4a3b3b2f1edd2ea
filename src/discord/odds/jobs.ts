// The bot's costly work. Only plain data goes in and out, so that another thread can do it.
import {
  type CampaignState,
  findNamed,
  LeylineError,
  oddsOf,
  orRefusal,
  type RuleSet,
  readBareRoll,
  unlessRefused,
  type WorkingEntry,
} from "../../api/engine.js";
import { type Command, decide, findCampaignAction, prepareCommand } from "../../api/table.js";
import { oddsLines } from "../messages/odds.js";
import { plain } from "../messages/text.js";

export interface Forecast {
  readonly title?: string;
  readonly lines: readonly string[];
  readonly working: readonly WorkingEntry[];
  /** The inputs that the campaign fills in. */
  readonly supplied: readonly string[];
  readonly refusal?: Pick<LeylineError, "problem" | "field">;
}

/** A command that is not given yet, or dice as they were typed. */
export type Job = { readonly game: string } & (
  | { readonly state: CampaignState; readonly command: Command }
  | { readonly dice: string }
);

const blank = { lines: [], working: [], supplied: [] };

function refusedWith({ problem, field }: LeylineError): Forecast {
  return { ...blank, refusal: { problem, field } };
}

function ofCommand(ruleset: RuleSet, state: CampaignState, command: Command): Forecast {
  const { move } = findCampaignAction(ruleset, command.action);
  const prepared = move.action && orRefusal(() => prepareCommand(ruleset, state, command));
  if (prepared instanceof LeylineError && prepared.code === "illegal") return refusedWith(prepared);
  const planned = prepared instanceof LeylineError ? undefined : prepared;
  const supplied = planned?.supplied ?? [];
  // A pool can be too large for its odds, and is rolled all the same.
  const report = planned && unlessRefused(() => oddsOf(ruleset, planned));
  const preview = report ?? decide(ruleset, state, command, []);
  const outcome = "outcome" in preview ? preview.outcome.map(plain) : [];
  const lines = report ? oddsLines(report.odds, planned.action.measures) : outcome;
  return { title: preview.title, lines, working: preview.working, supplied };
}

function ofDice(ruleset: RuleSet, dice: string): Forecast {
  const { odds, measures, title } = readBareRoll([ruleset], dice);
  return { ...blank, title, lines: oddsLines(odds(), measures) };
}

export function forecastOf(rulesets: readonly RuleSet[], job: Job): Forecast {
  const forecast = orRefusal(() => {
    const ruleset = findNamed("rule set", rulesets, job.game);
    return "dice" in job ? ofDice(ruleset, job.dice) : ofCommand(ruleset, job.state, job.command);
  });
  return forecast instanceof LeylineError ? refusedWith(forecast) : forecast;
}
