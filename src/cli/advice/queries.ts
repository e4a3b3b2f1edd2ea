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
import {
  type CampaignState,
  type Fields,
  inertLines,
  type RuleSet,
  reject,
  toggle,
  type Unused,
} from "../../api/engine.js";
import { campaignActionsOf } from "../../api/table.js";
import { type ActionRequest, type Menu, unusedFlag, withActionFlags } from "../action-flags.js";
import { actionsOf, type Flagged, takeFlag } from "../flags.js";
import { makeJson, Page } from "../render/page.js";
import { showUnused } from "../render/working.js";
import type { Runtime } from "../runtime.js";
import type { Terminal } from "../terminal.js";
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

function print<Answer extends { unused: readonly Unused[] }>(
  terminal: Terminal,
  { json, exact, idle, fields }: ActionRequest,
  answer: Answer,
  show: (page: Page, answer: Answer) => void,
): void {
  const idleFlags = [...idle, ...(exact ? ["exact"] : [])].map((name): Unused => ({ kind: "input", name }));
  const unused = [...answer.unused, ...idleFlags];
  if (json) {
    terminal.out(makeJson({ ...answer, unused }));
    return;
  }
  const page = new Page(terminal);
  show(page, answer);
  showUnused(page, [...new Set(unused.map((entry) => unusedFlag(entry, fields)))]);
  terminal.out(String(page));
}

async function answer(
  terminal: Terminal,
  query: Query,
  ruleset: RuleSet,
  request: ActionRequest,
  state?: CampaignState,
): Promise<void> {
  const { input, json } = request;
  if (query === "advances")
    return print(terminal, request, finished(advancesInSteps(ruleset, input, state)), showAdvances);
  if (query === "advise") {
    const advice = finished(adviseInSteps(ruleset, json ? input : { top: shownOptions, ...input }, state));
    return print(terminal, request, advice, (page) => showAdvice(page, advice, ruleset, request.action));
  }
  if (input.csv && json) reject("Give one of --csv and --json.");
  const sweep = finished(sweepInSteps(ruleset, without(input, ["csv"]), state));
  if (!input.csv) return print(terminal, request, sweep, showSweep);
  terminal.out(inertLines(sweepCsv(sweep)));
}

async function stateOf(runtime: Runtime, name: string): Promise<CampaignState> {
  const { campaignsOf } = await import("../campaign/open.js");
  const campaign = await campaignsOf(runtime).open(name);
  try {
    return await campaign.state();
  } finally {
    await campaign.close();
  }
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

export async function runQuery(
  runtime: Runtime,
  query: Query,
  ruleset: RuleSet,
  words: readonly string[],
): Promise<void> {
  const [campaign, args] = takeFlag(words, "campaign");
  if (campaign === undefined && args.some((arg) => /^--a[st](=|$)/.test(arg))) {
    reject("--as and --at name characters, so they need --campaign NAME.");
  }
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
  return withActionFlags(runtime.terminal, menu, args, (request) =>
    answer(runtime.terminal, query, ruleset, request, state),
  );
}
