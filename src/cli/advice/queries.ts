import {
  advancesInSteps,
  adviceFields,
  adviseInSteps,
  advisorOf,
  finished,
  goalField,
  sweepCsv,
  sweepFields,
  sweepInSteps,
  without,
} from "../../api/advice.js";
import { type CampaignState, type Fields, inertLines, type RuleSet, reject, toggle } from "../../api/engine.js";
import { campaignActionsOf } from "../../api/table.js";
import { type Menu, withActionFlags } from "../action-flags.js";
import { actionsOf, type Flagged, takeCampaign } from "../flags.js";
import { printAnswer } from "../report.js";
import type { Runtime } from "../runtime.js";
import { examples, type Query } from "./examples.js";
import { showAdvances, showAdvice, showSweep } from "./render.js";

const shownOptions = 10;

const ownFields: Readonly<Record<Query, Fields>> = {
  advise: {
    ...adviceFields,
    top: { ...adviceFields.top, fallback: `${shownOptions}, or ${adviceFields.top.fallback} with --json` },
  },
  advances: { goal: goalField },
  sweep: { ...sweepFields, csv: toggle({ label: "CSV", help: "Prints CSV, with one line to a cell." }) },
};

async function stateOf(runtime: Runtime, name: string): Promise<CampaignState> {
  const { inCampaign } = await import("../campaign/open.js");
  return inCampaign(runtime, name, (campaign) => campaign.state());
}

/** An action as a query takes it: with the query's own flags, and with no need for what the query settles. */
function withOwnFlags(action: Flagged, query: Query, ruleset: RuleSet): Flagged {
  const open = query === "advise" ? (advisorOf(ruleset).chooses[action.id] ?? []) : [];
  const fields = Object.entries(action.fields).map(([key, field]) => [
    key,
    open.includes(key) ? { ...field, required: false, fallback: undefined } : field,
  ]);
  const own = examples[query].filter(([, line]) => action.id === "spell" && line.includes(` ${ruleset.id} `));
  return {
    ...action,
    fields: { ...ownFields[query], ...Object.fromEntries(fields) },
    examples: own.map(([about, line]) => ({ about, input: { line } })),
  };
}

export async function runQuery(runtime: Runtime, query: Query, ruleset: RuleSet, words: string[]): Promise<void> {
  const { terminal } = runtime;
  const [campaign, args] = takeCampaign(words);
  const state = campaign === undefined ? undefined : await stateOf(runtime, campaign);
  if (state && state.ruleset !== ruleset.id) {
    reject(`"${campaign}" is a ${state.ruleset} campaign, not a ${ruleset.id} one.`, "--campaign");
  }
  const actions = state ? campaignActionsOf(ruleset).filter(({ move }) => move.action) : actionsOf(ruleset);
  const menu: Menu = {
    verb: "odds",
    ruleset,
    actions: actions.map((action) => withOwnFlags(action, query, ruleset)),
    prefix: `leyline ${query} ${ruleset.id}`,
    inCampaign: state !== undefined,
    footer: "With --campaign NAME --as CHARACTER --at CHARACTER, the sheets supply the numbers as they are now.",
    commandLine: (_, { input }) => String(input.line),
  };
  return withActionFlags(terminal, menu, args, async (request) => {
    const { input, json, idle, exact } = request;
    const asked = { ...request, idle: exact ? [...idle, "exact"] : idle };
    if (query === "advances") {
      const advances = finished(advancesInSteps(ruleset, input, state));
      return printAnswer(terminal, asked, advances, (page) => showAdvances(page, advances));
    }
    if (query === "advise") {
      const advice = finished(adviseInSteps(ruleset, json ? input : { top: shownOptions, ...input }, state));
      return printAnswer(terminal, asked, advice, (page) => showAdvice(page, advice, ruleset, request.action));
    }
    if (input.csv && json) reject("Give one of --csv and --json.");
    const sweep = finished(sweepInSteps(ruleset, without(input, ["csv"]), state));
    if (!input.csv) return printAnswer(terminal, asked, sweep, (page) => showSweep(page, sweep));
    terminal.out(inertLines(sweepCsv(sweep)));
  });
}
